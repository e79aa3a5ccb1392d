import { css } from 'lit';

export const whoPlaysStyles = css`
  :host {
    --label: 4.6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  section,
  form {
    padding: 10px 12px 12px 14px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--panel);
  }
  h2 {
    font-size: 17px;
  }
  .add {
    min-height: 44px;
    border-style: dashed;
    background: none;
  }
  .here {
    color: var(--good);
  }
  @media (width < 480px) {
    .field[role='group'] {
      flex-direction: column;
      align-items: stretch;
      gap: 4px;
    }
  }
`;

/** The code takes whatever room the words leave: under them on a phone, and beside them on a wide screen. */
export const codesStyles = css`
  :host {
    --label: auto;
    display: grid;
    grid-template: 'names' 'who' 'code' 1fr 'help' 'onward' / minmax(0, 1fr);
    gap: 12px;
    box-sizing: border-box;
    padding: 16px;
  }
  .names {
    grid-area: names;
  }
  :is(.names, .joined) .glyph,
  .here {
    color: var(--good);
  }
  header {
    grid-area: who;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: clamp(28px, 7vmin, 60px);
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
  .about {
    font-size: clamp(16px, 2.6vmin, 22px);
  }
  .joined {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-top: 4px;
    font-size: 15px;
  }
  img {
    grid-area: code;
    place-self: center;
    width: min(100%, 55dvh);
    aspect-ratio: 1;
    border-radius: calc(var(--radius) * 2);
    outline: 1px solid var(--line);
  }
  .help {
    grid-area: help;
    font-size: 13px;
  }
  code {
    user-select: all;
  }
  .onward {
    grid-area: onward;
    position: sticky;
    bottom: 0;
    gap: 8px;
    margin-block: -8px;
    padding-block: 8px;
    background: var(--page);
    button {
      flex: 1;
      min-height: 48px;
      font-size: 16px;
    }
  }
  @media (orientation: landscape) {
    :host {
      grid-template:
        'code names' 'code who' 1fr 'code help' 'code onward'
        / auto minmax(16rem, 28rem);
      justify-content: center;
      align-content: center;
      gap: 14px min(4vw, 56px);
      padding: min(4dvh, 40px) 24px;
    }
    header {
      align-self: center;
    }
    img {
      width: min(100dvh - 120px, 50vw);
    }
  }
`;
