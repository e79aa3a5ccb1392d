import { css } from 'lit';

export const appStyles = css`
  :host {
    display: block;
    min-height: 100dvh;
    background: var(--page);
  }
  main:has(broadside-replay) {
    height: 100dvh;
  }
  nav {
    display: flex;
    gap: 6px;
  }
  @media (width < 640px) {
    nav .glyph + span {
      position: absolute;
      clip-path: inset(50%);
      right: 100%;
    }
    nav button:has(.glyph) {
      padding-inline: 7px;
    }
  }
  main:has(broadside-setup) .alerts {
    bottom: 76px;
  }
  .alerts {
    position: fixed;
    inset: auto 12px 12px;
    z-index: 9;
    max-width: 44rem;
    max-height: 50dvh;
    margin: auto;
    overflow: auto;
    box-shadow: var(--shadow);
  }
`;
