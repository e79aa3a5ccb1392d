import { type Battle, type Ship, sidesOf } from '@broadside/engine';
import { css, html, svg, type TemplateResult } from 'lit';

/**
 * Each side has its own silhouette as well as its own colour. These are the starboard halves, fore
 * and aft, nose up, within a circle of radius 10: a wedge, a hammerhead, a trident and a kite.
 */
const SILHOUETTES = [
  ['M0-10L3.3 1 0 2z', 'M0 2L3.3 1 5.6 7.5 2.6 6.4 2 8.2H0z'],
  ['M0-9.5L3-8.6 4-5.6 1.7-4.4V0L0 1z', 'M0 1L1.7 0 4.6 2.6V8L2.4 6.6 1.6 9H0z'],
  ['M0-9.5L1.9-4V1H0zM3.8 1V-5.5L6 1z', 'M0 1H6L4.4 6.5 2 5.4 0 8.5z'],
  ['M0-9.5L2-3 7 1H0z', 'M0 1H7V3.4L2 4 3 8.4 0 7z'],
] as const;

const sideIndex = ({ spec }: Ship, { ships }: Battle): number => sidesOf(ships).indexOf(spec.side);

/** The colour of the side with this place in the order of sides, as a `style`. */
export const colourAt = (side: number): string => `--side:var(--side-${(side % 4) + 1})`;

export const sideColour = (ship: Ship, battle: Battle): string => colourAt(sideIndex(ship, battle));

/** A ship about the origin, in four shards so that it can break up. */
export function hull(ship: Ship, battle: Battle, radius: number): TemplateResult {
  const side = sideIndex(ship, battle);
  // A fifth side has the first one's colour, so it takes another silhouette.
  const [fore, aft] = SILHOUETTES[(side + (side >> 2)) % 4] ?? SILHOUETTES[0];
  const half = svg`<path class="fore" d=${fore} /><path class="aft" d=${aft} />`;
  return svg`<g class="hull ${ship.status}" transform="scale(${radius / 10})">
    <g class="starboard">${half}</g><g transform="scale(-1 1)">${half}</g>
  </g>`;
}

/** A ship's silhouette, to go beside its name. */
export function badge(ship: Ship, battle: Battle): TemplateResult {
  return html`<svg
    class="badge"
    viewBox="-10 -10 20 20"
    style=${sideColour(ship, battle)}
    aria-hidden="true"
  >
    ${hull({ ...ship, status: 'active' }, battle, 10)}
  </svg>`;
}

export const hullStyles = css`
  .badge {
    flex: none;
    width: 20px;
    height: 20px;
  }
  .hull {
    color: var(--side);
    path {
      fill: currentColor;
      stroke: currentColor;
      stroke-width: 0.8px;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .starboard {
      color: color-mix(in srgb, currentColor 62%, var(--stage));
    }
    &:is(.destroyed, .disabled) {
      color: var(--edge);
    }
    &.destroyed .fore {
      translate: 1px -1.2px;
      rotate: 14deg;
    }
    &.destroyed .aft {
      translate: 1.2px 1.4px;
      rotate: -9deg;
    }
    &.destroyed .starboard {
      translate: 0.6px 1px;
      rotate: 9deg;
    }
    &.withdrawn path {
      fill: none;
      stroke-dasharray: 2 3;
    }
  }
`;
