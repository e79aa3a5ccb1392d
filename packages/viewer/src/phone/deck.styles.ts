import { css } from 'lit';

/** The foot of a player's page: their ship's line, and then the order, a question or the verdict. */
export const deckStyles = css`
  .deck {
    grid-area: deck;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }
  .condition {
    position: relative;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    min-height: 54px;
    padding-block: 4px;
    > .glyph {
      position: absolute;
      inset: 8px var(--gutter) auto auto;
    }
    &:not(:has(.lines > :nth-child(2))) > .glyph {
      top: 18px;
    }
    .lines > :first-child {
      margin-right: 20px;
    }
    b {
      margin-right: 2px;
      color: var(--text);
      font-size: 14px;
    }
    .fact {
      white-space: nowrap;
    }
    .hurt {
      color: var(--bad);
    }
  }
  .lines {
    display: grid;
    line-height: 1.35;
  }
  /* A ring around the ship, as full as the ship is whole. */
  .gauge {
    --fill: var(--side);
    display: grid;
    place-content: center;
    width: 38px;
    height: 38px;
    border: 3px solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--panel) 0 0) padding-box,
      conic-gradient(var(--fill) calc(var(--health) * 100%), var(--line) 0) border-box;
    &.low {
      --fill: var(--bad);
    }
  }

  .bar,
  .question {
    padding: 10px 10px max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  :is(.bar, .question, .drawer) :is(button, .button):not(.link, .chip) {
    min-height: 48px;
    border-radius: var(--round);
  }
  .main,
  .others {
    flex-wrap: nowrap;
    align-items: stretch;
    gap: 8px;
  }
  .main {
    height: 60px;
  }
  .others > * {
    flex: 1;
    line-height: 1.15;
  }
  .assumption {
    position: relative;
    flex-grow: 1.4;
    display: grid;
    small {
      position: absolute;
      inset: 5px auto auto 11px;
      pointer-events: none;
    }
    select {
      width: 100%;
      padding: 16px 0 0 6px;
      border-radius: var(--round);
    }
  }
  .give {
    flex: 1;
    gap: 8px;
    padding-inline: 14px 12px;
    text-align: start;
    .what {
      flex: 1;
      display: grid;
      line-height: 1.25;
    }
    .what > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    b {
      font-size: 17px;
      font-weight: 650;
    }
    &.primary small {
      color: inherit;
    }
    &.early {
      border-color: var(--accent);
    }
    &.unready {
      border-style: dashed;
      /* The reason why it cannot be given needs a second line. */
      small {
        max-height: 2lh;
        line-height: 1.1;
        white-space: normal;
      }
    }
  }
  .chance {
    font-size: 20px;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  .adjust {
    flex: none;
    width: 52px;
    .glyph {
      width: 22px;
      height: 22px;
    }
  }
  .resting {
    flex: 1;
    align-content: center;
    overflow: hidden;
    color: var(--muted);
    line-height: 1.3;
    text-align: center;
  }
  [aria-busy='true'] :is(.bar, .question) button {
    opacity: 0.6;
  }
  .condition + .bar {
    min-height: 137px;
  }
  .bar:not(:has(*))::before {
    content: 'Rolling…';
    margin: auto;
    color: var(--muted);
  }

  /* A long question takes the place of the ship's line too. */
  .condition:has(+ .question :is(.parts, .call)) {
    display: none;
    + .question {
      min-height: 191px;
    }
  }
  /* As high as what it covers, so that the stage keeps still. */
  .question {
    justify-content: safe end;
    min-height: 137px;
    max-height: 62dvh;
    overflow: auto;
    border-top: 2px solid var(--highlight);
    > .caption {
      display: none;
    }
    > p {
      padding-inline: 4px;
    }
    .prompt {
      margin-block: auto;
      font-size: 16px;
    }
    .call {
      color: var(--accent);
      font-size: 13px;
      font-weight: 600;
    }
    .parts {
      font-size: 13px;
    }
    .options {
      gap: 8px;
    }
    .options > button:not(.link, .chip) {
      flex: 1 0 0;
      min-height: 60px;
      padding-inline: 4px;
    }
    /* Many answers, such as points of effort, are small keys. The first says what their odds are of. */
    .options:has(> :nth-child(5)) {
      display: grid;
      grid-template-columns: repeat(6, minmax(0, 1fr));
      gap: 5px;
      > button:not(.link, .chip) {
        min-width: 0;
        min-height: 48px;
        padding-inline: 0;
        border-radius: 10px;
        white-space: normal;
      }
      > :first-child {
        grid-column: span 2;
      }
      > :not(:first-child) span {
        position: absolute;
        clip-path: inset(50%);
        width: 1px;
        height: 1px;
        overflow: hidden;
      }
      b {
        font-size: 16px;
      }
    }
    .options b {
      font-size: 18px;
    }
    summary {
      padding: 8px 4px;
      color: var(--accent);
      font-size: 14px;
    }
    .throw :is(input, button) {
      height: 48px;
      border-radius: var(--round);
    }
  }

  .verdict {
    display: grid;
    align-content: center;
    min-height: 60px;
    padding-inline: 4px;
    text-align: center;
    overflow-wrap: anywhere;
    h2 {
      font-size: 24px;
      line-height: 1.2;
      letter-spacing: -0.01em;
    }
    &.won h2 {
      color: var(--good);
    }
    &.lost h2 {
      color: var(--bad);
    }
  }

  @media (orientation: landscape) and (width >= 560px) {
    .deck > .condition + .question {
      min-height: 0;
    }
    .question {
      min-height: 0;
      max-height: calc(100dvh - 58px);
    }
  }
  @media (height < 380px) {
    .condition + .bar {
      gap: 6px;
      min-height: 121px;
      padding-block: 6px;
    }
    .main {
      height: 54px;
    }
    .question {
      gap: 4px;
      padding-block: 6px;
      .prompt {
        font-size: 15px;
      }
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .question,
    .verdict {
      animation: rise 240ms ease-out;
    }
    .deck button:active {
      scale: 0.98;
    }
  }
`;
