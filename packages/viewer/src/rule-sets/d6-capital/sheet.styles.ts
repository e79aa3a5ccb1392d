import { css } from 'lit';

export const styles = css`
  .d6 {
    display: grid;
    grid-template-columns: var(--dial) minmax(0, 1fr);
    gap: min(14px, 4%);
    align-items: center;
  }
  .arcs {
    position: relative;
    height: var(--dial);
    path.track,
    path.left {
      fill: none;
      stroke: var(--line);
      stroke-width: 4;
    }
    path.left {
      stroke: var(--shield);
    }
    ul {
      padding: 0;
      list-style: none;
    }
    li {
      position: absolute;
      min-width: 17px;
      transform: translate(-50%, -50%);
      color: var(--shield);
      font-weight: 650;
      line-height: 17px;
      text-align: center;
    }
    .dice {
      font-size: 10.5px;
    }
    .down:not(.changed) {
      color: var(--muted);
    }
  }
  .craft {
    display: grid;
    gap: 5px;
    .condition {
      font-size: 13px;
    }
    .boxes i {
      flex-basis: 26px;
      height: 8px;
    }
  }
  .fighters {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    span:has(svg) {
      width: 22px;
    }
    svg {
      display: block;
      margin-bottom: 2px;
    }
    .bar {
      height: 3px;
    }
  }
  .band {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 6.8em minmax(0, 1fr);
    gap: 6px;
    align-items: center;
    color: var(--muted);
    font-size: 11px;
    line-height: calc(var(--dial) / 6);
    white-space: nowrap;
  }
  .boxes {
    display: flex;
    gap: 2px;
    i {
      flex: 0 1 11px;
      height: 11px;
      border-radius: 2px;
      background: var(--side);
    }
    .lost {
      --ink: var(--edge);
      background: linear-gradient(to top left, #0000 44%, var(--ink) 0 56%, #0000 0);
      box-shadow: inset 0 0 0 1px var(--ink);
    }
    .changed {
      --ink: var(--accent);
    }
    .changed:not(.lost) {
      background: var(--highlight);
    }
  }
  .roster {
    display: grid;
    gap: 2px;
    padding: 0;
    font-size: 12px;
    list-style: none;
    > * {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 6px;
      padding: 1px 6px;
      border-left: 2px solid var(--side);
      overflow-wrap: anywhere;
    }
    .down {
      border-color: var(--line);
      b {
        color: var(--muted);
        text-decoration: line-through;
      }
    }
    .fresh {
      background: var(--wash);
    }
    .hurt {
      color: var(--bad);
    }
    .doubled {
      color: var(--accent);
    }
    small {
      margin-left: auto;
      color: var(--muted);
      font-size: 11px;
    }
  }
`;
