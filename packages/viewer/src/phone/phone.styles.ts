import { css } from 'lit';

export const phoneStyles = css`
  :host {
    --round: 14px;
    --gutter: 14px;
    --beat: 900ms;
    display: grid;
    min-height: 0;
    font-size: 15px;
    -webkit-tap-highlight-color: transparent;
  }
  .phone {
    display: grid;
    grid-template: 'header' 'view' minmax(0, 1fr) 'results' 'deck' / minmax(0, 1fr);
    min-height: 0;
    overflow: hidden;
    background: var(--panel);
  }
  small {
    font-size: 12px;
  }

  header {
    grid-area: header;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    min-height: 58px;
    padding: 4px 4px 4px var(--gutter);
    border-bottom: 1px solid var(--line);
    h1 {
      font-size: 17px;
      font-weight: 650;
      line-height: 1.2;
      letter-spacing: -0.01em;
      overflow-wrap: anywhere;
    }
  }
  .mark {
    width: 48px;
    height: 48px;
    padding: 0;
    color: var(--good);
    &.bad {
      color: var(--bad);
    }
    .glyph {
      box-sizing: content-box;
      padding: 5px;
      border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
      border-radius: 50%;
    }
  }
  .yours header {
    border-color: transparent;
    background: var(--highlight);
    h1 {
      font-size: 20px;
    }
    &,
    .caption,
    .mark {
      color: var(--on-highlight);
      outline-color: currentColor;
    }
  }

  .view {
    grid-area: view;
    position: relative;
    display: grid;
    overflow: hidden;
  }
  .toasts {
    position: absolute;
    inset: 8px 10px auto;
    > * {
      border-radius: 8px;
      box-shadow: var(--shadow);
    }
  }

  .results,
  .condition {
    display: grid;
    justify-content: stretch;
    padding: 0 var(--gutter);
    border: 0;
    border-top: 1px solid var(--line);
    border-radius: 0;
    font-weight: 400;
    text-align: start;
    outline-offset: -2px;
    > .glyph {
      color: var(--muted);
    }
  }
  /* The latest is at the foot. Lines that do not fit wrap into a column that is out of sight. */
  .earlier {
    display: flex;
    flex-flow: column-reverse wrap;
    height: 100%;
    overflow: hidden;
    line-height: 20px;
    > * {
      width: 100%;
    }
  }
  .earlier > *,
  .lines > * {
    overflow: hidden;
    color: var(--muted);
    font-size: 13px;
  }
  .earlier > * {
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lines > *,
  .latest .words {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-wrap: pretty;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .results {
    --die: 15px;
    grid-area: results;
    grid-template: 20px 42px / minmax(0, 1fr) auto;
    gap: 0 8px;
    padding-block: 6px 4px;
    touch-action: none;
    &:not(:has(.earlier > *)) {
      grid-template-rows: minmax(62px, 1fr);
      .earlier {
        display: none;
      }
      .latest {
        grid-area: 1 / 1;
      }
    }
    .earlier .result {
      color: inherit;
      font-weight: inherit;
    }
  }
  .latest {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 10px;
    .words {
      flex: 1;
      font-weight: 550;
      line-height: 1.3;
    }
    .dice {
      justify-content: end;
      max-width: 40%;
      max-height: 36px;
      overflow: hidden;
      font-size: 12px;
    }
    small {
      display: none;
    }
  }

  @media (orientation: landscape) and (width >= 560px) {
    .phone {
      grid-template:
        'view header' 'view results' minmax(0, 1fr) 'view deck'
        / minmax(0, 1fr) clamp(320px, 48%, 400px);
    }
    .view {
      border-right: 1px solid var(--line);
    }
    .results {
      grid-template-rows: minmax(0, 1fr) 42px;
      align-items: end;
      overflow: hidden;
      border-top: 0;
    }
  }
  @media (height < 380px) {
    header {
      min-height: 48px;
      padding-block: 0;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    header {
      transition: background 250ms;
    }
    .latest .words {
      animation: rise 240ms ease-out;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
`;
