import { matchKeyword } from '../../../base/keywords';
import { memoisedByText } from '../../../base/memoised';
import { reject } from '../../../base/result';
import { listed, quoted } from '../../../base/words';
import type { Order } from '../../../events/order';
import { type Briefing, ByPair } from '../../../rules/autopilot';
import { arcToward, offset, rangeAt } from '../geometry';
import { gunsOn, mountsOf } from '../guns';
import { isImmobile } from '../readiness';
import type { Battle, Ship } from '../sheet';
import type { Weapon } from '../spec';
import { type Arc, ARCS, arcsOf, bearsOn, type Range, RANGES } from '../terms';
import { isAtHand, punchOf, type Turn } from './situation';

/** How far apart ships are and how they face each other, with a map or without. */

export interface AttackOrder extends Order {
  readonly ship?: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly range?: Range;
  readonly with?: readonly { readonly ship?: string }[];
}

export const usualRange = ({ range = 'medium' }: Briefing): Range =>
  matchKeyword(range, RANGES) ??
  reject(`the range must be ${listed(RANGES, 'or')}, not ${quoted(range)}`);

/** The range of the last attack between each two ships. */
export function rangesIn(past: readonly AttackOrder[]): ByPair<Range> {
  const ranges = new ByPair<Range>();
  for (const attack of past) {
    const { target, range } = attack;
    if (target === undefined || range === undefined) continue;
    for (const { ship = '' } of [attack, ...(attack.with ?? [])]) {
      ranges.setOnce(ship, target, range);
      ranges.setOnce(target, ship, range);
    }
  }
  return ranges;
}

/** Whether the rules can work a shot's range out, so that the order need not state it. */
export const isMeasured = (ship: Ship, weapon: Weapon, target: Ship): boolean =>
  ship.position !== null && target.position !== null && weapon.range !== undefined;

/** Undefined if the target is out of range. */
export function rangeOf(
  { rangeBetween }: Pick<Turn, 'rangeBetween'>,
  ship: Ship,
  weapon: Weapon,
  target: Ship,
): Range | undefined {
  const apart = offset(ship, target);
  return apart && weapon.range !== undefined
    ? rangeAt(weapon.range, apart)
    : rangeBetween(ship, target);
}

/** Whether or not they have fired. */
export function gunsBearing(ship: Ship, weapon: Weapon, from: Arc): number {
  let guns = 0;
  for (const mount of mountsOf(ship, weapon.id))
    if (bearsOn(mount.bearing, from)) guns += gunsOn(ship, mount);
  return guns;
}

const arcsCovered = memoisedByText(arcsOf);

/** How good each arc is to show the enemy: by its guns, and between like guns by its shield. */
export function meritsOf(ship: Ship): Record<Arc, number> {
  const merits = { front: 1, left: 1, right: 1, rear: 1 };
  for (const weapon of ship.spec.weapons) {
    if (!isAtHand(ship, weapon)) continue;
    for (const mount of mountsOf(ship, weapon.id)) {
      const punch = punchOf(weapon) * gunsOn(ship, mount);
      for (const arc of arcsCovered(mount.bearing)) merits[arc] += punch;
    }
  }
  if (ship.kind !== 'squadron') for (const arc of ARCS) merits[arc] *= 1 + ship.shields[arc] / 20;
  return merits;
}

export function bestArc(ship: Ship): Arc {
  if (isImmobile(ship)) return 'front';
  const merits = meritsOf(ship);
  return ARCS.reduce((best, arc) => (merits[arc] > merits[best] ? arc : best));
}

/** Every shot asks for these, so the latest round's are kept. */
let shown: { readonly opening: Battle; readonly arcs: (Arc | undefined)[] } | undefined;

/** With no map, a ship turns its best arc to the enemy as each round opens. */
function arcShown(opening: Battle, ship: Ship): Arc {
  if (shown?.opening !== opening) shown = { opening, arcs: [] };
  const index = opening.ships.findIndex(({ id }) => id === ship.id);
  const then = opening.ships[index];
  return then ? (shown.arcs[index] ??= bestArc(then)) : bestArc(ship);
}

/** The same, unless someone has already fired its guns from another arc in this round. */
function facingOf(opening: Battle, ship: Ship): Arc {
  const arc = arcShown(opening, ship);
  for (const { id } of ship.spec.weapons)
    for (const { bearing, fired } of mountsOf(ship, id))
      if (fired > 0 && !bearsOn(bearing, arc)) return arcsOf(bearing)[0] ?? arc;
  return arc;
}

/** The arc of the ship in turn that faces an enemy. */
export function ownArc(turn: Turn, enemy: Ship): Arc {
  const { ship, strategy } = turn;
  const apart = offset(ship, enemy);
  return apart ? arcToward(ship, apart) : (turn.facing ??= facingOf(strategy.opening, ship));
}

/** The arc of an enemy that faces the ship in turn. */
export function enemyArc({ ship, strategy }: Turn, enemy: Ship): Arc {
  const apart = offset(enemy, ship);
  return apart ? arcToward(enemy, apart) : arcShown(strategy.opening, enemy);
}
