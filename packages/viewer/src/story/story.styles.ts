import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    font-size: 13px;
  }
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 10px 12px;
    border-bottom: 1px solid var(--line);
    input {
      flex: 1 0 100%;
    }
    select {
      flex: 1 1 0;
      padding-inline: 4px 0;
      border-color: var(--line);
      font-size: 12px;
      text-overflow: ellipsis;
    }
    /* "Any person" is the longest of the three. */
    select:nth-of-type(2) {
      flex-grow: 1.2;
    }
  }
  .found:not(:empty) {
    padding: 6px 14px 0;
    font-size: 12px;
  }
  .rows {
    flex: 1;
    contain: strict;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  .window {
    position: absolute;
    width: 100%;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 14px 14px 4px;
    &::after {
      content: '';
      flex: 1;
      border-top: 1px solid var(--line);
    }
  }
  .step {
    > button {
      display: grid;
      grid-template-columns: 44px minmax(0, 1fr);
      gap: 0;
      align-items: start;
      width: 100%;
      padding: 7px 12px 7px 0;
      border: 0;
      border-radius: 0;
      background: none;
      font-weight: 400;
      text-align: start;
      user-select: text;
    }
    &:hover {
      background: var(--raised);
    }
    &.current {
      background: var(--wash);
      box-shadow: inset 3px 0 var(--accent);
    }
    p {
      margin-top: -4px;
      padding: 0 12px 7px 44px;
      color: var(--muted);
      font-size: 12px;
      overflow-wrap: anywhere;
    }
  }
  .margin {
    display: grid;
    align-content: start;
    justify-items: center;
    margin-bottom: -6px;
    color: var(--muted);
    font-size: 10px;
    font-variant-numeric: tabular-nums;
    line-height: 13px;
    padding-top: 2px;
  }
  .badge {
    width: 17px;
    height: 17px;
  }
  .words {
    color: var(--muted);
    overflow-wrap: anywhere;
    b {
      color: var(--text);
      font-weight: 500;
    }
  }
  small {
    display: inline-block;
    padding: 0 6px;
    border-radius: 8px;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    font-size: 11px;
  }
  .current .words {
    color: var(--text);
  }
  .ahead {
    b {
      color: inherit;
    }
    .badge {
      opacity: 0.5;
    }
  }
  .tag {
    color: var(--accent);
  }
`;
