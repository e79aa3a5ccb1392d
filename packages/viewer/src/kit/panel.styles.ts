import { css } from 'lit';

/** For the panels behind the tabs, which are columns of sections. */
export const panelStyles = css`
  :host {
    display: block;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--line);
    &:last-child {
      border: 0;
    }
  }
  .headline {
    font-size: 16px;
    font-weight: 620;
    line-height: 1.3;
    &.good {
      color: var(--good);
    }
    &.bad {
      color: var(--bad);
    }
  }
  ul {
    padding-left: 12px;
  }
  li {
    padding-left: 6px;
  }
  li + li {
    margin-top: 5px;
  }
  .checked {
    list-style: '✓';
    ::marker {
      color: var(--good);
    }
  }
  .open {
    list-style: '?';
    ::marker {
      color: var(--accent);
      font-weight: 700;
    }
  }
  .faults {
    list-style: '✕';
    ::marker {
      color: var(--bad);
    }
  }
  .whole {
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--raised);
    user-select: all;
  }
  form {
    display: flex;
    gap: 6px;
    align-items: start;
    textarea {
      flex: 1;
      resize: none;
    }
    button {
      flex: none;
    }
  }
  svg text {
    fill: var(--muted);
    font-size: 10px;
  }
`;
