import type { Ship } from '../rules/battle';
import type { Spot } from '../rules/field-spec';
import type { FormValues } from '../rules/form-values';

type OnTheMap = Ship & { readonly position: Spot; readonly heading?: number };

const isOnTheMap = (ship: Ship): ship is OnTheMap =>
  'position' in ship && ship.position !== null && ship.status === 'active';

const distance = ({ position: a }: OnTheMap, { position: b }: OnTheMap): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** The ships of a row are this share of the battle's width apart. */
const SPACING = 1 / 8;

/**
 * Where so many reinforcements come onto the map: in a row beside the ship of their side that is furthest
 * from any enemy, and facing as it does. A side with no ship there starts from the one that is most out of the way.
 */
export function arrivalPlaces(ships: readonly Ship[], side: string, count: number): FormValues[] {
  const placed = ships.filter(isOnTheMap);
  const clearance = (ship: OnTheMap): number =>
    Math.min(
      Number.MAX_VALUE,
      ...placed
        .filter(({ spec }) => spec.side !== ship.spec.side)
        .map((foe) => distance(ship, foe)),
    );
  const allies = placed.filter(({ spec }) => spec.side === side);
  const [guide] = (allies.length > 0 ? allies : placed).toSorted(
    (one, other) => clearance(other) - clearance(one),
  );
  if (!guide) return [];

  const { position, heading } = guide;
  const width = Math.max(...placed.map((ship) => distance(ship, guide)));
  const outwards = placed.reduce((sum, ship) => sum + position.x - ship.position.x, 0) < 0 ? -1 : 1;
  const step = outwards * Math.max(1, Math.round(width * SPACING));
  return Array.from({ length: count + placed.length }, (_, index) => ({
    x: Math.round(position.x) + step * (index + 1),
    y: Math.round(position.y),
  }))
    .filter(({ x, y }) => !placed.some((ship) => ship.position.x === x && ship.position.y === y))
    .slice(0, count)
    .map((place) => ({ position: place, ...(heading !== undefined && { heading }) }));
}
