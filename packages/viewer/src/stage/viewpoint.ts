import { isGone } from '@broadside/engine';
import { arcPath, bearing, linePath, ORIGIN, type Point, polar, xy } from '../drawing/geometry';
import { type Drawing, el, ink, path, placedAt } from '../drawing/svg';
import type { Reach } from '../rule-sets/rule-set-view';
import type { Scene } from './scene';
import type { Token } from './token';

/** The stage as one person sees it, with the order that they are about to give. */
export interface Viewpoint {
  /** The ids of a player's ships. The game master has none, and no enemies. */
  readonly own?: readonly string[];
  /** The ship that the order is for, and the one that it is aimed at. */
  readonly ship?: string | undefined;
  readonly target?: string | undefined;
  readonly reach?: Reach | undefined;
}

/** In pixels, the radius of the least that a thumb can be sure to hit. */
const THUMB = 24;

/** What the order reaches, shaded more deeply where it is nearer. */
export function drawReach({ camera }: Scene, { reach }: Viewpoint): Drawing {
  if (!reach || !camera) return undefined;
  const { centre, distances, sectors = [{ middle: 0, spread: 180 }] } = reach;
  const outline = (radius: number): string =>
    sectors
      .map(({ middle, spread }) => {
        const arc = arcPath(radius, middle, spread);
        return spread < 180 ? `${arc}L${xy(ORIGIN)}Z` : arc;
      })
      .join('');
  const style = { fill: ink('highlight'), 'fill-opacity': 0.07, stroke: ink('highlight') };
  return el(
    'g',
    { class: 'in-reach', ...style, 'stroke-opacity': 0.35 },
    placedAt(
      camera.toStage(centre),
      distances.map((distance) => path(outline(distance * camera.scale))),
    ),
  );
}

/** Brackets around each enemy, bold around the target, with a line to it. */
export function drawSights({ tokens }: Scene, { own = [], ship, target }: Viewpoint): Drawing {
  const friendly = own.map((id) => tokens.get(id)?.side);
  const enemies = [...tokens.values()].filter(
    (token) =>
      token.ship.id === target ||
      (own.length > 0 && !friendly.includes(token.side) && !isGone(token.ship)),
  );
  const [from, to] = [tokens.get(ship ?? ''), tokens.get(target ?? '')];
  return [
    from && to && from !== to && lineOfSight(from, to),
    enemies.map((token) => brackets(token, token === to)),
  ];
}

function lineOfSight(from: Token, to: Token): Drawing {
  const edge = (of: Token, toward: Point): Point => polar(of, bearing(of, toward), of.radius + 10);
  return path(linePath(edge(from, to), edge(to, from)), {
    class: 'marker',
    stroke: ink('accent'),
    'stroke-width': 1.5,
    'stroke-dasharray': '2 6',
    'stroke-linecap': 'round',
  });
}

function brackets(token: Token, aimedAt: boolean): Drawing {
  const half = Math.round(token.radius + 3);
  const arm = Math.max(4, Math.round(half / (aimedAt ? 2.5 : 4)));
  const corner = path(`M${-half} ${arm - half}v${-arm}h${arm}`);
  const style = aimedAt
    ? { class: 'ship enemy target', stroke: ink('accent'), 'stroke-width': 2.5 }
    : { class: 'ship enemy', stroke: ink('bad'), 'stroke-width': 1.2, 'stroke-opacity': 0.75 };
  return el(
    'g',
    { ...style, 'data-ship': token.ship.id, 'stroke-linecap': 'round' },
    placedAt(
      { x: token.x, y: token.y },
      el('circle', { r: Math.max(THUMB, half), fill: 'transparent', stroke: 'none' }),
      [0, 90, 180, 270].map((angle) => placedAt({ ...ORIGIN, angle }, corner)),
    ),
  );
}
