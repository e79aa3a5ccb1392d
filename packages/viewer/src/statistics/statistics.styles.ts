import { css } from 'lit';

export const styles = css`
  .small {
    font-size: 12px;
  }
  .group {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    font-size: 14px;
    font-weight: 620;
  }
  .tag {
    flex: none;
    color: var(--muted);
    &.unusual {
      color: var(--bad);
    }
  }
  .course {
    max-width: 380px;
    .band {
      fill: var(--side);
      opacity: 0.13;
    }
    .even {
      stroke: var(--edge);
      stroke-dasharray: 2 3;
    }
    .line {
      fill: none;
      stroke: var(--side);
      stroke-width: 1.8;
      stroke-linejoin: round;
    }
    text {
      fill: var(--side);
      font-size: 11px;
      font-weight: 650;
    }
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  th {
    padding: 4px 0;
    font-weight: inherit;
    text-align: start;
    div {
      display: flex;
      align-items: center;
      gap: 8px;
      line-height: 1.25;
    }
    small {
      display: block;
      color: var(--muted);
    }
  }
  td,
  th + th {
    width: 66px;
    padding: 4px 0 4px 10px;
  }
  td::after {
    content: '';
    display: block;
    height: 3px;
    background: linear-gradient(to right, var(--side) var(--share), var(--line) 0);
  }
  td button.link {
    min-width: 24px;
    min-height: 24px;
    color: inherit;
    font-weight: 620;
    text-decoration-color: var(--edge);
  }
  .record {
    gap: 3px;
    button.link {
      font-weight: inherit;
    }
  }
`;
