import { css } from 'lit';

export const styles = css`
  .header {
    display: flex;
    align-items: center;
    gap: 4px 10px;
    padding: 8px 12px 8px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .title {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
    .glyph {
      width: 22px;
      height: 22px;
      color: var(--accent);
    }
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 1px 10px;
    }
    [role='heading'] {
      font-size: 16px;
      font-weight: 640;
      letter-spacing: -0.01em;
    }
    .tag {
      color: var(--accent);
    }
    small {
      color: var(--muted);
      font-size: 12px;
    }
  }
  .tools {
    display: flex;
    gap: 2px;
  }
  .share {
    margin-left: 6px;
    font-size: 13px;
  }
  .verdict {
    flex: none;
    padding-block: 0;
    border-color: transparent;
    background: color-mix(in srgb, currentColor 9%, var(--panel));
    color: var(--muted);
    font-size: 12.5px;
    &.good {
      color: var(--good);
    }
    &.bad {
      color: var(--bad);
    }
    b {
      font-weight: 620;
    }
    small {
      margin-left: 4px;
      color: var(--muted);
      font-size: 11.5px;
    }
  }
  .notices {
    display: grid;
    font-size: 12.5px;
    .notice {
      padding-block: 5px;
      border-bottom: 1px solid var(--line);
    }
  }

  /* Room for most captions keeps the stage still. A long note scrolls, and nothing is cut. */
  .now {
    min-height: calc(2lh + 15px);
    max-height: calc(6lh + 15px);
    padding: 7px 14px;
    overflow: hidden auto;
    border-top: 1px solid var(--line);
    font-size: 13px;
    overflow-wrap: anywhere;
    .deed {
      font-weight: 600;
    }
    .tag {
      color: var(--accent);
    }
    .detail {
      display: block;
      color: var(--muted);
    }
    em {
      color: var(--accent);
      font-style: normal;
    }
  }

  .transport {
    display: grid;
    grid-template:
      'buttons buttons scrubber' auto
      'position speed scrubber' auto
      'review review scrubber' 1fr
      / auto auto minmax(0, 1fr);
    gap: 2px 14px;
    align-items: center;
    padding: 10px 12px 8px;
    border-top: 1px solid var(--line);
  }
  .buttons {
    grid-area: buttons;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .play {
    flex: none;
    width: 40px;
    height: 40px;
    margin-inline: 4px;
    padding: 0;
    border-radius: 50%;
    path {
      fill: currentColor;
      stroke-width: 3;
    }
  }
  .position {
    grid-area: position;
    padding-left: 8px;
    color: var(--muted);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    b {
      color: var(--text);
    }
  }
  .speed {
    grid-area: speed;
    justify-self: end;
    min-height: 26px;
    padding: 0 2px;
    border-color: var(--line);
    font-size: 12px;
  }
  .review {
    grid-area: review;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-self: start;
    gap: 2px 10px;
    /* It takes the width of the buttons above it, whatever it has to say. */
    contain: inline-size;
    padding: 2px 0 0 8px;
    color: var(--muted);
    font-size: 12px;
    > button {
      min-height: 28px;
      padding-block: 0;
      color: var(--text);
    }
  }
  broadside-scrubber {
    grid-area: scrubber;
    min-height: 64px;
  }
  .in-play .transport {
    grid-template:
      'buttons buttons speed scrubber' auto
      'position review review scrubber' 1fr
      / 124px auto auto minmax(0, 1fr);
    column-gap: 8px;
    padding-block: 8px 4px;
    .review {
      align-self: center;
      padding: 0;
    }
    .review > [aria-disabled='true'] {
      display: none;
    }
  }

  .tabs {
    display: flex;
    padding-inline: 6px;
    border-bottom: 1px solid var(--line);
    button {
      flex: auto;
      height: 40px;
      padding: 0 4px;
      border: 0;
      border-radius: 0;
      color: var(--muted);
      font-size: 13px;
      outline-offset: -2px;
    }
    [aria-selected='true'] {
      color: var(--text);
      box-shadow: inset 0 -2px var(--accent);
    }
  }
  broadside-sheets {
    outline-offset: -2px;
  }

  .medium .verdict span,
  .narrow .verdict span {
    display: grid;
    line-height: 1.2;
    text-align: start;
    small {
      margin: 0;
      font-size: 10.5px;
    }
  }
  .narrow {
    .header {
      flex-wrap: wrap;
      gap: 2px 6px;
      padding: 2px 10px 6px;
      font-size: 12.5px;
    }
    .title {
      flex-basis: calc(100% - 130px);
      gap: 8px;
      order: -2;
      [role='heading'] {
        font-size: 15px;
      }
    }
    .tools {
      order: -1;
      margin-right: -4px;
    }
    .title small span,
    .share span {
      display: none;
    }
    .verdict {
      flex: 1 0 auto;
      justify-content: start;
      min-height: 34px;
      padding-inline: 8px;
    }
    .share {
      width: 38px;
      margin: 0;
      padding: 0;
      border-color: transparent;
    }
    .now {
      padding-top: 2px;
      border: 0;
    }
    .buttons {
      padding: 4px 6px 0 8px;
    }
    .position {
      padding-left: 14px;
    }
    .speed {
      align-self: center;
      min-height: 36px;
      margin: 4px 8px 0 0;
    }
    broadside-scrubber {
      margin: 8px;
    }
    .review {
      padding-bottom: 8px;
    }
  }
  .sideways {
    .header {
      flex-wrap: nowrap;
      padding-block: 2px;
    }
    .tools {
      order: 0;
    }
    .verdict {
      flex: none;
    }
  }
  @media (pointer: coarse) {
    .narrow .help {
      display: none;
    }
  }
`;
