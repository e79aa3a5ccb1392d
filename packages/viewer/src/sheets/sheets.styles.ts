import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    grid-auto-rows: max-content;
    overflow: hidden auto;
    contain: content;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .goals {
    grid-column: 1 / -1;
    padding: 8px 14px;
    box-shadow: 0 1px var(--line);
    overflow-wrap: anywhere;
  }
  article {
    --dial: 102px;
    contain: layout style;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 10px 14px 12px;
    box-shadow:
      1px 0 var(--line),
      0 1px var(--line);
  }
  article:is(.touched, .picked)::before {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: 2px;
    background: var(--side);
  }
  .picked {
    background: var(--raised);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 34px;
    line-height: 1.25;
    overflow-wrap: anywhere;
    div {
      flex: 1;
    }
    button {
      display: var(--next-hit, inline-flex);
      margin-right: -6px;
      color: var(--muted);
    }
  }
  h2 {
    font-size: 13.5px;
    font-weight: 620;
  }
  .tag {
    flex: none;
    color: var(--bad);
    text-transform: capitalize;
  }
  .withdrawn .tag {
    color: var(--muted);
  }

  .total {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 3px;
  }
  .figure {
    white-space: nowrap;
    b {
      font-weight: 650;
    }
    small {
      color: var(--muted);
      font-size: 11px;
    }
  }
  .total .figure {
    font-size: 14px;
  }
  article :is(b, li).changed {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--highlight);
    color: var(--on-highlight);
  }
  .bar {
    display: block;
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(
      to right,
      var(--fill, var(--side)) var(--kept),
      var(--highlight) 0 var(--changed),
      var(--line) 0
    );
  }

  dt,
  dd {
    display: inline;
    unicode-bidi: isolate;
    overflow-wrap: anywhere;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 11.5px;
    div {
      padding: 1px 6px;
      border-radius: 4px;
      background: var(--raised);
    }
    dt {
      color: var(--muted);
    }
    .changed {
      background: var(--wash);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }
  .lines {
    font-size: 11.5px;
    dd {
      color: var(--muted);
    }
    .changed dt {
      color: var(--accent);
      font-weight: 650;
    }
  }

  :host([compact]) {
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  }
  :host([compact]) article {
    --dial: 84px;
    gap: 3px;
    padding-block: 6px;
    header {
      min-height: 24px;
    }
    header :is(button, .muted),
    dl > :not(.changed),
    dl:not(:has(.changed)) {
      display: none;
    }
    &:not(:only-of-type) {
      --dial: 74px;
      padding-inline: 8px;
      .band {
        display: none;
      }
      .total {
        flex-wrap: wrap;
        gap: 0 8px;
      }
      .total small {
        display: none;
      }
    }
  }
`;
