import { css } from 'lit';

export const styles = css`
  .entry {
    border-bottom: 1px solid var(--line);
    > button {
      display: grid;
      grid-template-columns: 38px minmax(0, 1fr) auto;
      gap: 6px 0;
      align-items: baseline;
      width: 100%;
      padding: 8px 16px 8px 0;
      border: 0;
      border-radius: 0;
      background: none;
      font-weight: 400;
      text-align: start;
      outline-offset: -2px;
    }
    &:not(.open):hover {
      background: var(--raised);
    }
    &.open {
      box-shadow: inset 3px 0 var(--accent);
    }
    > .notice {
      margin: 0 16px 8px 38px;
    }
  }
  .seq {
    color: var(--muted);
    font-size: 10px;
    text-align: center;
  }
  .order > button {
    padding-block: 12px;
    font-size: 14px;
    font-weight: 600;
    line-height: 1.35;
  }
  .outcome:not(.open) .text {
    color: var(--muted);
  }
  .text {
    b {
      margin-right: 4px;
      font-weight: 620;
    }
    .muted {
      display: block;
      font-size: 11.5px;
      line-height: 1.2;
    }
  }
  .total {
    grid-area: 1 / 3;
    align-self: center;
    padding-left: 10px;
    font-size: 24px;
    font-weight: 620;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .open .total {
    color: var(--accent);
  }
  .total + * {
    grid-area: 2 / 2 / 3 / 4;
  }
  .hint {
    padding: 14px 16px 14px 38px;
  }

  .detail {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 0 16px 0 38px;
    font-size: 12px;
    > :last-child {
      margin-bottom: 14px;
    }
  }
  .parts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    dt {
      padding-right: 10px;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
      text-align: right;
    }
    dd:not(.sum) {
      color: var(--muted);
    }
    .sum {
      margin-top: 3px;
      padding-top: 3px;
      border-top: 1px solid var(--line);
    }
  }
  .odds {
    max-width: 340px;
    overflow: visible;
    .bars {
      fill: color-mix(in srgb, var(--edge) 45%, var(--panel));
    }
    .enough {
      fill: var(--edge);
    }
    .rolled {
      fill: var(--accent);
      font-size: 11px;
      font-weight: 650;
    }
    path.rolled {
      fill: var(--highlight);
    }
    .needed {
      stroke: var(--text);
      stroke-dasharray: 2 2;
    }
  }
  .figures {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    dt {
      color: var(--muted);
      font-size: 11px;
    }
    dd {
      font-size: 13px;
      font-weight: 620;
    }
  }
  .impact .link {
    justify-self: start;
  }
  .provenance {
    color: var(--muted);
    &.wrong {
      color: var(--bad);
    }
  }
  .impact,
  .rule {
    display: grid;
    gap: 4px;
    padding: 9px 11px;
    border-radius: var(--radius);
    background: var(--raised);
    h2 {
      font-size: inherit;
      font-weight: 620;
    }
    h2 code {
      margin-left: 4px;
      color: var(--muted);
    }
  }
`;
