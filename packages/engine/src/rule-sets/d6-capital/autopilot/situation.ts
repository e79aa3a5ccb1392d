import { matchKeyword } from '../../../base/keywords';
import { reject } from '../../../base/result';
import { listed, quoted } from '../../../base/words';
import type { Order } from '../../../events/order';
import { type Briefing, ByPair, type Lot } from '../../../rules/autopilot';
import { memoised } from '../../../base/memoised';
import { own } from '../../../schema/input-hints';
import { arcToward, offset, rangeAt } from '../geometry';
import { isOut, mountsOf } from '../guns';
import type { Actor } from '../pools';
import type { Battle, Ship } from '../sheet';
import { pipsOf, type Weapon } from '../spec';
import { type Arc, type Range, RANGES } from '../terms';

/** How the ships face each other, and how dangerous each one is. */

/** What stands in for positions: the range and arcs of the last attack between two ships. */
export interface Bearings {
  readonly usualRange: Range;
  readonly ranges: ByPair<Range>;
  /** The first ship's arc that faces the second. */
  readonly arcs: ByPair<Arc>;
}

/** A ship whose turn it is, and what its captain knows. It also serves as the `Actor` of its rolls. */
export interface Turn<S extends Ship = Ship> extends Actor {
  readonly ship: S;
  /** Those that are still active. */
  readonly enemies: readonly Ship[];
  readonly bearings: Bearings;
  readonly lot: Lot;
}

interface Gunner {
  readonly ship?: string;
  readonly from?: Arc;
}

export interface AttackOrder extends Order, Gunner {
  readonly target?: string;
  readonly weapon?: string;
  readonly arc?: Arc;
  readonly range?: Range;
  readonly with?: readonly Gunner[];
}

export function bearingsFrom({ past, range: typed = 'medium' }: Briefing): Bearings {
  const usualRange =
    matchKeyword(typed, RANGES) ??
    reject(`the range must be ${listed(RANGES, 'or')}, not ${quoted(typed)}`);
  const [ranges, arcs] = [new ByPair<Range>(), new ByPair<Arc>()];
  for (const attack of past as readonly AttackOrder[]) {
    const { target, range, arc = 'front' } = attack;
    if (target === undefined || attack.weapon === undefined) continue;
    for (const { ship = '', from = 'front' } of [attack, ...(attack.with ?? [])]) {
      arcs.setOnce(ship, target, from);
      if (attack.do === 'fire') arcs.setOnce(target, ship, arc);
      if (range === undefined) continue;
      ranges.setOnce(ship, target, range);
      ranges.setOnce(target, ship, range);
    }
  }
  return { usualRange, ranges, arcs };
}

/** The arc of `ship` that faces `other`. */
export function arcFacing({ arcs }: Bearings, ship: Ship, other: Ship): Arc {
  const apart = offset(ship, other);
  return apart ? arcToward(ship, apart) : (arcs.get(ship.id, other.id) ?? 'front');
}

/** Whether the rules can work a shot's range out, so that the order need not state it. */
export const isMeasured = (ship: Ship, weapon: Weapon, target: Ship): boolean =>
  ship.position !== null && target.position !== null && weapon.range !== undefined;

/** Undefined if the target is out of range. */
export function rangeOf(
  bearings: Bearings,
  ship: Ship,
  weapon: Weapon,
  target: Ship,
): Range | undefined {
  const apart = offset(ship, target);
  if (apart && weapon.range !== undefined) return rangeAt(weapon.range, apart);
  return bearings.ranges.get(ship.id, target.id) ?? bearings.usualRange;
}

/** It can do harm, and is neither knocked out nor empty. */
export const isUsable = (ship: Ship, weapon: Weapon): boolean =>
  weapon.kind !== 'tractor' &&
  !isOut(ship, weapon) &&
  own(ship.ammo, weapon.id) !== 0 &&
  mountsOf(ship, weapon.id).some(({ guns }) => guns > 0);

export function canFight(ship: Ship): boolean {
  if (ship.status !== 'active') return false;
  if (ship.kind === 'craft' && ship.frozenUntil === 'ruling') return false;
  for (const weapon of ship.spec.weapons) if (isUsable(ship, weapon)) return true;
  return false;
}

/** A rough measure of one gun. Ion only hampers, so it counts for less. */
export function punchOf({ damage, kind, scale }: Weapon): number {
  const dice = pipsOf(damage) / 3 + (scale === 'capital' ? 3 : 0);
  return dice * dice * { normal: 1, missile: 0.5, ion: 0.3, tractor: 0 }[kind];
}

/** Twice the guns are far less than twice as deadly. */
const firepowerOf = memoised(({ weapons }: Ship['spec']) => {
  let firepower = 0;
  for (const weapon of weapons)
    firepower += punchOf(weapon) * Math.sqrt(weapon.arcs.reduce((all, { guns }) => all + guns, 0));
  return firepower;
});

/** What it is worth to put a ship out of the fight. */
export function threatOf(ship: Ship): number {
  if (!canFight(ship)) return 0.01;
  return 1 + firepowerOf(ship.spec) * (ship.kind === 'squadron' ? Math.sqrt(ship.fighters) : 1);
}

/** A ship's rolls as they would be with no officer named and no adjustment. */
export const actorOf = (battle: Battle, ship: Ship): Actor => ({
  battle,
  ship,
  order: PLAIN_ORDER,
});

export const PLAIN_ORDER = {};
