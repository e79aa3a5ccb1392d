import { memoised } from '../../../base/memoised';
import type { AnyOrder, Lot } from '../../../rules/autopilot';
import type { Stance, Strategy } from '../../../rules/strategy';
import { canFight, isUsable } from '../fitness';
import { isOut, mountsOf } from '../guns';
import type { Actor } from '../pools';
import type { Battle, Ship } from '../sheet';
import { pipsOf, type Weapon } from '../spec';
import type { Arc, Range } from '../terms';

/** What a captain knows, and how dangerous each ship is. */

/** A ship whose turn it is. It also serves as the `Actor` of its rolls. */
export interface Turn<S extends Ship = Ship> extends Actor {
  readonly ship: S;
  readonly enemies: readonly Ship[];
  readonly strategy: Strategy<Battle>;
  readonly stance: Stance;
  /** Between two ships without positions. */
  readonly rangeBetween: (ship: Ship, other: Ship) => Range;
  /** The arc that this ship shows to enemies that no map places, once `ownArc` has worked it out. */
  facing: Arc | undefined;
  /** Whether it may fire a battery in several salvos, which people seldom do. */
  readonly splits: boolean;
  /** Gives back an order unless it is that of a character whom the autopilot does not play. */
  readonly ifMine: (order: AnyOrder | undefined) => AnyOrder | undefined;
  readonly lot: Lot;
}

/** A weapon that could be used on an enemy, whether to harm it or to hold it. */
export const isAtHand = (ship: Ship, weapon: Weapon): boolean =>
  weapon.kind === 'tractor' ? !isOut(ship, weapon) : isUsable(ship, weapon);

export const hasFired = (ship: Ship): boolean =>
  ship.spec.weapons.some(({ id }) => mountsOf(ship, id).some(({ fired }) => fired > 0));

/** A rough measure of one gun. Ion and tractor beams only hamper, so they count for less. */
export const punchOf = memoised(({ damage, kind, scale }: Weapon): number => {
  const dice = pipsOf(damage) / 3 + (scale === 'capital' ? 3 : 0);
  return dice * dice * { normal: 1, missile: 0.5, ion: 0.3, tractor: 0.3 }[kind];
});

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
