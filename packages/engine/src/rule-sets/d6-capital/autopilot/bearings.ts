import { matchKeyword } from '../../../base/keywords';
import { memoised } from '../../../base/memoised';
import { reject } from '../../../base/result';
import { listed, quoted } from '../../../base/words';
import type { Order } from '../../../events/order';
import { type Briefing, ByPair } from '../../../rules/autopilot';
import { isUsable } from '../fitness';
import { arcToward, offset, rangeAt } from '../geometry';
import { gunsOn, mountsOf } from '../guns';
import { isImmobile } from '../readiness';
import type { Battle, Ship } from '../sheet';
import type { Weapon } from '../spec';
import { type Arc, ARCS, arcsOf, bearsOn, type Range, RANGES } from '../terms';
import { punchOf, type Turn } from './situation';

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

/** How good an arc is to show the enemy: by its guns, and between like guns by its shield. */
export function meritOf(ship: Ship, arc: Arc): number {
  let firepower = 1;
  for (const weapon of ship.spec.weapons)
    if (weapon.kind === 'tractor' || isUsable(ship, weapon))
      firepower += punchOf(weapon) * gunsBearing(ship, weapon, arc);
  return ship.kind === 'squadron' ? firepower : firepower * (1 + ship.shields[arc] / 20);
}

export function bestArc(ship: Ship): Arc {
  let [best, most]: [Arc, number] = ['front', 0];
  if (isImmobile(ship)) return best;
  for (const arc of ARCS) {
    const merit = meritOf(ship, arc);
    if (merit > most) [best, most] = [arc, merit];
  }
  return best;
}

const arcsShown = memoised((_opening: Battle) => new Map<string, Arc>());

/** With no map, a ship turns its best arc to the enemy as each round opens. */
function arcShown(opening: Battle, ship: Ship): Arc {
  const arcs = arcsShown(opening);
  let arc = arcs.get(ship.id);
  if (!arc)
    arcs.set(ship.id, (arc = bestArc(opening.ships.find(({ id }) => id === ship.id) ?? ship)));
  return arc;
}

/** The same, unless someone has already fired its guns from another arc in this round. */
export function facingOf(opening: Battle, ship: Ship): Arc {
  const arc = arcShown(opening, ship);
  for (const { id } of ship.spec.weapons)
    for (const { bearing, fired } of mountsOf(ship, id))
      if (fired > 0 && !bearsOn(bearing, arc)) return arcsOf(bearing)[0] ?? arc;
  return arc;
}

/** The arc of the ship in turn that faces an enemy. */
export function ownArc({ ship, facing }: Turn, enemy: Ship): Arc {
  const apart = offset(ship, enemy);
  return apart ? arcToward(ship, apart) : facing;
}

/** The arc of an enemy that faces the ship in turn. */
export function enemyArc({ ship, strategy }: Turn, enemy: Ship): Arc {
  const apart = offset(enemy, ship);
  return apart ? arcToward(enemy, apart) : arcShown(strategy.opening, enemy);
}
