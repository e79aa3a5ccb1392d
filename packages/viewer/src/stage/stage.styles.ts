import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    display: block;
    contain: strict;
    background: radial-gradient(
      ellipse at center,
      color-mix(in srgb, var(--stage) 30%, var(--panel)),
      var(--stage) 85%
    );
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
  }
  text {
    fill: var(--text);
    stroke: var(--stage);
    stroke-width: 3px;
    stroke-linejoin: round;
    stroke-opacity: 0.8;
    paint-order: stroke;
    font-size: 11.5px;
    font-weight: 500;
    text-anchor: middle;
  }
  .remark,
  .scale text,
  .label:not(.active) text {
    fill: var(--muted);
    font-size: 10.5px;
    font-weight: 450;
  }
  .heading {
    position: absolute;
    inset: 10px 130px auto 14px;
    display: flex;
    align-items: baseline;
    gap: 8px;
    white-space: nowrap;
    pointer-events: none;
    b {
      margin-left: 2px;
      color: var(--text);
      font-size: 15px;
    }
    .tag {
      overflow: hidden;
      background: var(--panel);
      color: var(--accent);
      text-overflow: ellipsis;
    }
  }

  .grid {
    stroke: var(--line);
    opacity: 0.6;
  }
  .scale {
    stroke: var(--muted);
    text {
      text-anchor: end;
    }
  }
  .course {
    stroke: var(--side);
    opacity: 0.7;
    .wake {
      stroke-width: 2;
      stroke-dasharray: 0 6;
      stroke-linecap: round;
    }
    circle {
      fill: var(--side);
    }
  }
  .marker {
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .ship {
    cursor: pointer;
  }
  .aside {
    opacity: 0.4;
  }
  .reach {
    fill: transparent;
  }
  .picked .reach {
    fill: color-mix(in srgb, var(--side) 12%, transparent);
  }
  .shield:is(path) {
    stroke: var(--shield);
    stroke-linecap: round;
    opacity: 0.6;
    &.down {
      stroke: var(--edge);
      stroke-dasharray: 0.5 5;
      opacity: 1;
    }
  }
  .crackle {
    stroke: var(--ion);
    stroke-width: 1.4;
  }
  .track,
  .health {
    stroke: var(--line);
    stroke-width: 3;
  }
  .health {
    stroke: var(--side);
  }

  .action,
  .marker {
    pointer-events: none;
  }
  .shot {
    color: var(--side);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    &.ion {
      color: var(--ion);
    }
    .trace {
      stroke-width: 1.6;
    }
    .glow {
      stroke-width: 7;
      opacity: 0;
    }
    &.hit:not(.lock, .missile) .glow {
      opacity: 0.16;
    }
    &:is(.miss, .aimed, .lock) .trace {
      stroke-width: 1.2;
      stroke-dasharray: 5 6;
    }
    &.missile .trace {
      stroke-width: 2;
      stroke-dasharray: 0 6;
    }
  }
  .bolt {
    stroke-width: 3.5;
    opacity: 0;
  }
  .dart {
    fill: currentColor;
    offset-distance: 100%;
  }
  .spent:not(.missile) .dart {
    display: none;
  }
  .spent .dart {
    opacity: 0;
  }
  .wedge {
    fill: currentColor;
    fill-opacity: 0.05;
    stroke-opacity: 0.18;
  }
  .spark,
  .blast {
    fill: var(--highlight);
    stroke: light-dark(var(--accent), var(--stage));
    stroke-width: 1;
  }
  .flare {
    stroke: var(--shield);
    stroke-width: 4;
    stroke-linecap: round;
    &.halo {
      stroke-width: 12;
      opacity: 0.2;
    }
  }
  .shock {
    stroke: var(--accent);
    stroke-width: 2;
    opacity: 0;
  }
  .tether {
    stroke: var(--side);
    stroke-dasharray: 1 5;
    opacity: 0.8;
  }
  .brackets {
    stroke: var(--side);
    stroke-width: 2;
  }

  .call {
    position: absolute;
    display: grid;
    padding: 2px 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 12px;
    font-weight: 650;
    line-height: 18px;
    text-align: center;

    pointer-events: none;
    span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .shield {
      color: var(--shield);
    }
    .bad {
      color: var(--bad);
    }
    .ion {
      color: var(--ion);
    }
    .good {
      color: var(--good);
    }
  }
`;
