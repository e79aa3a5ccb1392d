import { css } from 'lit';

export const hangarStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  :host([shipsOnly]) {
    flex: none;
    max-height: 22rem;
  }
  .tools,
  .counter,
  .buttons,
  .foot,
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  input {
    flex: 1;
  }
  .counter {
    gap: 0;
    output {
      min-width: 2.4em;
      font-weight: 600;
      text-align: center;
    }
  }
  .list {
    min-height: 0;
    overflow: auto;
    > * + h3,
    > p {
      margin-top: 12px;
    }
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 7px 2px;
    + li {
      border-top: 1px solid var(--line);
    }
    p {
      flex: 1 1 7.5rem;
      min-width: 0;
      line-height: 1.3;
      overflow-wrap: anywhere;
    }
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 12px;
  }
  .picture {
    display: flex;
    filter: grayscale(1);
  }
  .buttons {
    flex-wrap: wrap;
    gap: 4px;
    margin-left: auto;
  }
  .take {
    gap: 3px;
    padding-inline: 8px;
    border-color: color-mix(in srgb, currentColor 50%, var(--panel));
    color: var(--side, inherit);
    font-size: 13px;
    font-weight: 600;
    bdi {
      max-width: 6.5rem;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .foot {
    justify-content: space-between;
    min-height: 1.5em;
    font-size: 13px;
    > button {
      flex: none;
    }
  }
`;
