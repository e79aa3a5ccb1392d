import { css } from 'lit';

export const drawerStyles = css`
  .drawer {
    --label: 4.5rem;
    --box: 7rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: min(100vw, 32rem);
    max-height: 86dvh;
    margin-bottom: 0;
    padding: 0;
    border-bottom: 0;
    border-radius: 20px 20px 0 0;
    .top {
      flex-wrap: nowrap;
      padding: 6px 6px 2px var(--gutter);
    }
    h2 {
      font-size: 17px;
      line-height: 1.2;
    }
    h3 {
      margin-top: 8px;
    }
    .top .icon {
      width: 48px;
    }
    .chip,
    input {
      min-height: 44px;
      border-radius: 10px;
    }
    .chip {
      padding-inline: 11px;
      font-size: 14px;
    }
    summary {
      padding-block: 11px;
      font-size: 14px;
    }
    &.story {
      height: 86dvh;
    }
    &.replay {
      width: 100vw;
      height: 100dvh;
      max-height: none;
      border: 0;
      border-radius: 0;
    }
    &:is(.replay, .sheet) .contents {
      padding: 0;
    }
  }
  .contents {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 4px var(--gutter) var(--gutter);
    overflow: auto;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
  .foot:has(> :not([role='status']:empty)) {
    gap: 4px;
    padding: 8px var(--gutter) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  .big {
    font-size: 17px;
  }
  .button {
    align-content: center;
    padding: 4px 10px;
    border: 1px solid var(--edge);
    color: inherit;
    font-weight: 500;
    text-align: center;
    text-decoration: none;
  }

  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .tile {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 2px;
    padding: 10px 12px;
    line-height: 1.25;
    text-align: start;
  }

  .story .contents {
    gap: 0;
    > .link {
      padding-block: 14px;
    }
  }
  .drawer .step {
    border-bottom: 1px solid var(--line);
    summary {
      color: inherit;
      font-size: 15px;
      list-style: none;
    }
    button:not(.link, .chip) {
      align-self: start;
      min-height: 44px;
    }
    p {
      color: var(--muted);
      font-size: 14px;
    }
    &[open] {
      padding-bottom: 12px;
    }
  }
  .remark {
    flex-wrap: nowrap;
    align-items: stretch;
    button {
      flex: none;
    }
  }
  .receipt {
    user-select: all;
  }
  broadside-sheets {
    --next-hit: none;
    font-size: 14px;
  }

  @media (orientation: landscape) and (width >= 560px) {
    .drawer:not(.replay) {
      width: clamp(340px, 56vw, 30rem);
      height: 100dvh;
      max-height: none;
      margin-right: 0;
      border-radius: 0;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .drawer {
      animation: rise 200ms ease-out;
    }
  }
`;
