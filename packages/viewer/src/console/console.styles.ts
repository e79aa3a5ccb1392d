import { css } from 'lit';

export const consoleStyles = css`
  :host {
    --label: 3.6rem;
    --box: 5.5rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
  }
  section {
    padding: 10px 12px 0;
    scroll-margin-top: 5.25rem;
    background: var(--panel);
  }
  section:focus-visible {
    outline: none;
  }
  .chip {
    padding-inline: 7px;
  }
  h2 {
    font-size: 17px;
  }

  .round {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 8px;
    overflow-wrap: anywhere;
    p {
      display: contents;
    }
    b {
      font-size: 17px;
      font-weight: 650;
      line-height: 1.2;
    }
    span {
      grid-area: 2 / 1 / 3 / 3;
      color: var(--muted);
      font-size: 12px;
    }
  }
  /* What is seldom needed is words alone, so that the order at hand stands out. */
  .toolbar {
    gap: 0 2px;
  }
  section > .toolbar {
    margin: -4px -7px;
    > :not(button) {
      margin-inline: 7px;
    }
  }
  .toolbar .chip:not([aria-pressed='true']),
  .more {
    border-color: transparent;
    color: var(--muted);
  }
  :is(.toolbar, .menu) .barred {
    font-style: italic;
  }
  .acting {
    justify-content: space-between;
    margin: -2px -7px -6px 0;
    h3 {
      font-size: 15px;
      overflow-wrap: anywhere;
    }
  }
  .ships {
    gap: 4px;
  }
  .menu {
    gap: 0;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--raised);
    .chip:not([aria-pressed='true']) {
      border-color: transparent;
      background: none;
    }
    .chip:hover {
      border-color: var(--edge);
    }
  }
  .field .chip[aria-disabled='true'] small {
    display: none;
  }
  .behind {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  .consequences {
    max-height: 22vh;
    overflow: auto;
    font-size: 13px;
  }
  @media (width >= 1160px) and (height >= 800px) {
    .recap {
      display: none;
    }
  }
  .barred {
    border-style: dashed;
    color: var(--muted);
  }
  .tools > * {
    font-size: 13px;
  }
  .ships {
    margin-inline: -12px;
    padding: 10px 12px;
    border-block: 1px solid var(--line);
    background: var(--page);
  }
  .asking {
    margin: 4px -12px 0;
    padding: 10px 12px 14px;
    border-top: 2px solid var(--highlight);
    border-bottom: 1px solid var(--line);
    background: var(--page);
    overflow-wrap: anywhere;
  }
  .matter {
    padding-block: 4px;
    font-size: 12px;
  }
  .reserves .glyph {
    width: 14px;
  }
  :is(.ships, .reserves) .chip {
    border-left: 4px solid var(--side);
  }
  /* Its foot then sticks within the whole console, and is never pushed out of sight. */
  .order {
    display: contents;
  }
  details {
    --label: 6rem;
  }
  .give,
  .foot {
    position: sticky;
    bottom: 0;
    background: var(--panel);
  }
  .give {
    bottom: 30px;
    gap: 6px;
    margin-inline: -12px;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
  }
  .give .answers > * {
    min-height: 44px;
    font-size: 15px;
  }
  .foot {
    margin-top: auto;
  }
  .foot > p {
    flex-wrap: nowrap;
    height: 30px;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
  .foot code {
    user-select: all;
  }
`;
