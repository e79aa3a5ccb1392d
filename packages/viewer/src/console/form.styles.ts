import { css } from 'lit';

export const formStyles = css`
  .row,
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .whole,
  details[open] {
    width: 100%;
  }
  .fields {
    gap: 6px 12px;
  }
  .fields:not(:has(*)) {
    display: none;
  }
  .field {
    display: flex;
    align-items: baseline;
    gap: 8px;
    max-width: 100%;
  }
  .field > label {
    display: contents;
  }
  .field > button {
    align-self: center;
  }
  .field > span,
  .field > label > span {
    flex: none;
    width: var(--label, 6.5rem);
    min-width: min-content;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.2;
  }
  .field > .row {
    position: relative;
    flex: 1;
    gap: 4px;
    min-width: 0;
  }
  .field input {
    width: var(--box, 10rem);
  }
  .field.whole input {
    flex: 1;
  }
  .card > .field {
    --label: auto;
    --box: 4.75rem;
    gap: 4px;
  }
  .suggested::placeholder {
    color: var(--text);
  }
  .chip {
    flex-wrap: wrap;
    gap: 0 5px;
    padding-inline: 8px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .field .chip {
    flex-direction: column;
    padding-block: 2px;
    line-height: 1.15;
  }
  .chip.usual {
    border-color: var(--accent);
    border-style: dotted;
  }
  small {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
  /* The reason floats above the row, so that nothing moves under the pointer when it disappears. */
  .why {
    display: none;
    position: absolute;
    inset: auto 0 100%;
    z-index: 2;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--panel);
    pointer-events: none;
  }
  :focus + .why {
    display: block;
  }
  .folds {
    gap: 0 12px;
  }
  summary {
    padding-block: 4px;
    color: var(--muted);
    font-size: 12px;
    cursor: pointer;
  }
  details[open] {
    padding-bottom: 6px;
  }
  .outlook {
    display: grid;
    gap: 3px;
    color: var(--muted);
    font-size: 12px;
    line-height: 1.3;
    b,
    strong {
      color: var(--text);
    }
  }
  .figures {
    display: flex;
    gap: 20px;
    strong {
      display: block;
      font-size: 18px;
      line-height: 1.15;
    }
    > :first-child strong {
      color: var(--accent);
    }
  }
  .pools {
    gap: 0 10px;
  }
  a {
    color: var(--accent);
  }
`;
