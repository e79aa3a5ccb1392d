import { isGone } from '@broadside/engine';
import { arcPath, linePath, ORIGIN, polar } from '../drawing/geometry';
import { colourOfNumber } from '../drawing/sides';
import { drawHull } from '../drawing/silhouettes';
import { type Drawing, el, ink, path, placedAt } from '../drawing/svg';
import type { Token } from './token';

/** A ship with its shields. A picked one is ringed. */
export function drawShip(token: Token, picked: boolean): Drawing {
  const { ship, appearance, side, radius, angle, x, y } = token;
  const present = !isGone(ship);
  const colour = colourOfNumber(side);
  const hasShields = appearance.shields.length > 0;
  return placedAt(
    { x, y },
    el('title', {}, ship.spec.name),
    // Unless the ship is picked this circle is invisible, and only makes it easier to click.
    el('circle', {
      class: 'reach',
      r: radius + 5,
      fill: colour,
      'fill-opacity': picked ? 0.16 : 0,
      stroke: picked ? colour : undefined,
    }),
    el(
      'g',
      { class: 'turning' },
      placedAt(
        { ...ORIGIN, angle },
        present && appearance.shields.map((share, index) => drawShield(token, index, share)),
        drawHull(appearance, side, ship.status, radius * (hasShields ? 0.76 : 0.9)),
      ),
    ),
    present && appearance.ionised && drawIon(radius * 0.8),
  );
}

/** The outline of one of a token's shields, about its middle. Shields that were just blown flare all round. */
export function shieldPath({ appearance, radius }: Token, index: number): string {
  const each = 360 / Math.max(1, appearance.shields.length);
  return arcPath(radius, each * index, each === 360 ? 180 : each / 2 - 7);
}

/** A shield is as thick as it is strong, and dotted when it is down. */
const drawShield = (token: Token, index: number, share: number): Drawing =>
  path(shieldPath(token, index), {
    'stroke-linecap': 'round',
    'stroke-opacity': 0.6,
    ...(share > 0
      ? { stroke: ink('shield'), 'stroke-width': 0.6 + share * Math.min(2, token.radius / 14) }
      : { stroke: ink('muted'), 'stroke-dasharray': '0.5 5' }),
  });

function drawIon(radius: number): Drawing {
  const spark = (start: number): string =>
    linePath(
      ...[1, 0.7, 1.02, 0.66, 0.95].map((out, index) =>
        polar(ORIGIN, start + 13 * index, radius * out),
      ),
    );
  const style = { class: 'crackle', stroke: ink('ion'), 'stroke-width': 1.4 };
  return path([20, 140, 260].map(spark).join(''), style);
}
