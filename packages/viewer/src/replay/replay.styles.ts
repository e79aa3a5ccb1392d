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
    white-space: nowrap;
    .glyph {
      width: 22px;
      height: 22px;
      color: var(--accent);
    }
    > * {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    span {
      font-size: 16px;
      font-weight: 640;
      letter-spacing: -0.01em;
    }
    .tag {
      flex: none;
      color: var(--accent);
    }
    small {
      flex-shrink: 999;
      padding-top: 2px;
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
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .now {
    padding: 9px 14px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 13px;
    overflow-wrap: anywhere;
    b {
      color: var(--text);
      font-weight: 600;
    }
    em {
      color: var(--accent);
      font-style: normal;
    }
  }
  /* A fixed height keeps the stage still. The story has whatever is cut. */
  .now span {
    display: -webkit-box;
    height: 3lh;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  .transport {
    display: grid;
    grid-template:
      'buttons buttons scrubber' auto
      'position speed scrubber' auto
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
  broadside-scrubber {
    grid-area: scrubber;
    height: 74px;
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
      position: sticky;
      top: 0;
      z-index: 1;
      flex-wrap: wrap;
      gap: 2px 6px;
      padding: 4px 10px 8px;
      font-size: 12.5px;
    }
    .title {
      flex-basis: calc(100% - 130px);
      gap: 8px;
      order: -2;
      span {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
        font-size: 15px;
        line-height: 1.2;
        white-space: normal;
        overflow-wrap: anywhere;
      }
    }
    .tools {
      order: -1;
      margin-right: -4px;
    }
    .title small,
    .share span {
      display: none;
    }
    .verdict {
      flex: 1 0 auto;
      justify-content: start;
      padding-inline: 8px;
    }
    .share {
      width: 38px;
      margin: 0;
      padding: 0;
      border-color: transparent;
    }
    &:not(.with-console) .now span {
      display: block;
      height: auto;
      min-height: 4lh;
    }
    .transport {
      grid-template:
        'scrubber scrubber' auto
        'buttons speed' auto
        / minmax(0, 1fr) auto;
      gap: 6px;
      padding-inline: 8px;
    }
    .position {
      display: none;
    }
    .speed {
      min-height: 36px;
    }
    broadside-scrubber {
      height: 52px;
    }
  }
  @media (pointer: coarse) {
    .narrow .help {
      display: none;
    }
  }
`;
