import { memoisedBy, sum } from '@broadside/engine';
import { type Box, type Circle, distance, type Line, type Size } from '../drawing/geometry';
import { AWKWARD, type Placed, placeNear, type Wish } from './placement';

/** A ship, and the box that is to go near it. */
type Request<T extends Size> = Circle & Wish<T> & { readonly id: string };

type Layout<T> = ReadonlyMap<string, Placed<T>>;

/** How many orders of choosing are tried before the best is taken. */
const ATTEMPTS = 5;
/** With more ships than this, trying again would make stepping slow. */
const MOST_TO_RETRY = 30;

/** Most steps move nothing, and a crowd's layout is the dearest part of a frame, so recent ones are kept. */

const MOST_RECENT = 32;

/** Gives each ship's box a place, by the ship's id. */
export const placeAll: typeof bestLayout = memoisedBy(
  (...given) => JSON.stringify(given),
  bestLayout,
  MOST_RECENT,
);

/**
 * The ships that are most hemmed in choose first. If one still ends up badly placed, it goes to the
 * front of the queue and all choose again.
 */
function bestLayout<T extends Size>(
  ships: readonly Request<T>[],
  field: Box,
  lines: readonly Line[],
): Layout<T> {
  let queue = ships
    .map((ship) => ({
      ship,
      near: ships.filter((other) => distance(ship, other) < 5 * ship.radius),
    }))
    .sort((a, b) => b.near.length - a.near.length)
    .map(({ ship }) => ship);
  let best = { layout: new Map<string, Placed<T>>(), cost: Infinity };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const around = { field, ships, taken: [] as Box[], lines: [...lines] };
    const layout = new Map<string, Placed<T>>();
    for (const ship of queue) {
      const placed = placeNear(ship, ship, around);
      layout.set(ship.id, placed);
      around.taken.push(placed.box);
      if (placed.leader) around.lines.push(placed.leader);
    }
    const cost = sum([...layout.values()].map((placed) => placed.cost));
    if (cost < best.cost) best = { layout, cost };
    const awkward = queue.filter(({ id }) => (layout.get(id)?.cost ?? 0) > AWKWARD);
    if (awkward.length === 0 || ships.length > MOST_TO_RETRY) break;
    queue = [...new Set([...awkward, ...queue])];
  }
  return best.layout;
}
