import { type Drawing, el, ink, path } from '../drawing/svg';
import type { Token } from './token';

/** What is drawn around a ship when no other ship is the cause. */

/** Each rock's bearing in degrees, its distance in ship radii, and its size. */
const ROCKS = [
  [-38, 1.7, 6],
  [24, 2.1, 9],
  [75, 1.6, 4],
  [-100, 1.9, 8],
  [150, 1.7, 5],
] as const;

export const drawRocks = ({ radius }: Token): Drawing =>
  ROCKS.map(([bearing, distance, size]) =>
    path('M-1 -.3L-.4 -1L.6 -.8L1 .1L.4 .9L-.6 .8z', {
      transform: `rotate(${bearing}) translate(0 ${-(radius * distance + size)}) scale(${size})`,
      fill: ink('muted'),
      'fill-opacity': 0.55,
    }),
  );

export const drawGlow = ({ radius }: Token): Drawing =>
  [1.25, 1.55, 1.9].map((reach, ring) =>
    el('circle', {
      r: radius * reach,
      fill: 'none',
      stroke: ink('highlight'),
      'stroke-width': 3 - ring,
      'stroke-opacity': 0.9 - 0.25 * ring,
    }),
  );

/** Two arrows that chase each other around the ship. */
export function drawSpin({ radius }: Token): Drawing {
  const r = radius * 1.3;
  const style = { fill: 'none', stroke: ink('bad'), 'stroke-width': 2, 'stroke-linecap': 'round' };
  return [0, 180].map((turn) =>
    path(`M0 ${-r}A${r} ${r} 0 0 1 ${r} 0m-5 -6l5 6l5 -6`, {
      ...style,
      transform: `rotate(${turn})`,
    }),
  );
}
