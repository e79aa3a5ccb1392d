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
  section > .row:not(.folds) {
    gap: 4px 3px;
  }
  section .chip {
    padding-inline: 6px;
  }
  h2 {
    font-size: 15px;
  }

  section > .row.round {
    flex-wrap: nowrap;
    gap: 8px;
    font-size: 13px;
  }
  .round b {
    display: block;
    font-size: 17px;
    font-weight: 650;
    line-height: 1.25;
  }
  .round button {
    flex: none;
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
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .matter {
    padding-block: 4px;
    font-size: 13px;
  }
  .reserves .glyph {
    width: 14px;
  }
  :is(.ships, .reserves) .chip {
    border-left: 4px solid var(--side);
  }
  .order {
    padding-top: 8px;
    border-top: 1px solid var(--line);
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
    gap: 4px;
    padding-block: 4px;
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
  .outlook {
    gap: 0 12px;
    line-height: 1.25;
  }
  .outlook p:not(.whole) small {
    display: block;
  }
  .harm {
    margin-bottom: 2px;
    font-size: 12px;
  }
  .outlook strong {
    color: var(--accent);
    font-size: 18px;
  }
`;
