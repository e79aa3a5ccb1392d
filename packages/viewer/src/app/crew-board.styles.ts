import { css } from 'lit';

export const crewStyles = css`
  :host {
    display: grid;
    justify-items: start;
    gap: 6px;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
    gap: 6px;
    width: 100%;
  }
  .seat {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    padding: 6px 10px;
    border-color: var(--side);
    background: color-mix(in srgb, var(--side) 9%, var(--panel));
    line-height: 1.3;
    text-align: start;
    overflow-wrap: anywhere;
    &[draggable='true'] {
      cursor: grab;
    }
    &[aria-pressed='true'] {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
  .free {
    border: 1px dashed var(--edge);
    background: none;
    b {
      color: var(--muted);
      font-weight: 400;
    }
  }
  .open {
    border-color: var(--accent);
  }
  small {
    color: var(--muted);
    font-size: 11.5px;
    font-weight: 400;
  }
  .add {
    margin-left: -8px;
    padding-inline: 8px;
    color: var(--accent);
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    width: 100%;
    p {
      flex: 1 1 10rem;
      font-size: 12px;
    }
  }
`;
