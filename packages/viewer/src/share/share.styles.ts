import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: 220px minmax(0, 1fr);
    gap: 16px 20px;
    font-size: 13px;
  }
  .formats {
    display: grid;
    align-content: start;
    label {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 8px;
      border-radius: var(--radius);
      line-height: 1.3;
      cursor: pointer;
      &:has(:checked) {
        background: var(--wash);
      }
    }
    input {
      flex: none;
      margin: 0;
    }
  }
  .result {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: 260px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    gap: 8px;
    > label {
      display: grid;
      gap: 2px;
      color: var(--muted);
      font-size: 12px;
      > * {
        width: 100%;
        color: var(--text);
      }
    }
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 4px 14px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 2px;
    color: var(--muted);
    font-size: 12px;
  }
  img {
    width: 100%;
    border-radius: var(--radius);
  }
  textarea,
  .file {
    flex: 1;
    min-height: 120px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }
  textarea {
    font: 11.5px/1.5 var(--mono);
    resize: none;
  }
  .file {
    display: grid;
    place-content: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
  }
  @media (width < 640px) {
    :host {
      grid-template-columns: minmax(0, 1fr);
    }
    .formats {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
