import { css } from 'lit';

export const seatPageStyles = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  .banners {
    max-height: 60dvh;
    overflow: auto;
  }
  .witness {
    max-height: 28dvh;
    overflow: auto;
  }
  .alarm {
    align-items: start;
    padding: 16px;
    background: #a3160c;
    color: #fff;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .alarm button {
    background: #fff;
    color: #a3160c;
  }
`;

export const seatConsoleStyles = css`
  .players {
    flex: 1;
    gap: 0 10px;
    padding: 0;
    font-size: 13px;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .toolbar .chip.screen {
    border-color: transparent;
    background: none;
    color: var(--muted);
    small {
      color: var(--text);
      font-size: inherit;
    }
  }
  .dot {
    display: inline-block;
    width: 8px;
    height: 8px;
    border: 1px solid var(--muted);
    border-radius: 50%;
  }
  .dot.online {
    border-color: var(--good);
    background: var(--good);
  }
  .asked,
  .asked small {
    color: var(--accent);
    font-weight: 600;
  }
  .question details :is(.caption, .prompt) {
    display: none;
  }
  .turn {
    font-size: 18px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;

export const seatsPanelStyles = css`
  :host {
    --label: 3.6rem;
  }
  h2 {
    font-size: 18px;
  }
  section {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .codes {
    width: 100vw;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: var(--page);
  }
  broadside-codes {
    min-height: 100%;
  }
  .problems {
    position: sticky;
    bottom: 0;
  }
`;
