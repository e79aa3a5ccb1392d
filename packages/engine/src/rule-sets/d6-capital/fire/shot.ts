import type { Part } from '../../../dice/pool';
import type { RollRequest } from '../../../rules/procedure';
import { type Battery, gunsModifier, measuredRange } from '../guns';
import { startingShield } from '../hull';
import {
  type Actor,
  atLeastOneDie,
  codeOfPips,
  commandEffect,
  dicePart,
  part,
  plainDice,
  poolRoll,
  powerPart,
  type ShipRoll,
  skillRoll,
  systemParts,
} from '../pools';
import { isImmobile } from '../readiness';
import type { Ship } from '../sheet';
import { type Blow, type Options, pipsOf, type Weapon } from '../spec';
import { firingStation } from '../stations';
import { type Arc, type Range, RANGES } from '../terms';
import type { Salvo } from './salvo';

/** The pools of an attack, and what is added to its difficulty. */

/** A shot by one battery, or by several that fire as one. */
export interface Shot {
  /** The leader's comes first. */
  readonly batteries: readonly Battery[];
  readonly guns: number;
  /** The weapon whose damage is rolled. */
  readonly weakest: Weapon;
  readonly range: Range;
  readonly attack: ShipRoll;
}

/** d6.coordination: the lowest damage and the farthest range count, and all else is the leader's. */
export function shotOf({ actor, order, leader }: Salvo, others: readonly Battery[]): Shot {
  let { guns, weapon: weakest } = leader;
  let range = order.range ?? measuredRange(leader);
  for (const other of others) {
    const reach = order.range ?? measuredRange(other);
    guns += other.guns;
    if (pipsOf(other.weapon.damage) < pipsOf(weakest.damage)) weakest = other.weapon;
    if (RANGES.indexOf(reach) > RANGES.indexOf(range)) range = reach;
  }
  const attack = attackRoll(actor, leader.weapon, leader.target, guns);
  return { batteries: [leader, ...others], guns, weakest, range, attack };
}

const SCALE_DICE = 6;

const isSmallAtLarge = (weapon: Blow, target: Ship): boolean =>
  weapon.scale === 'starfighter' && target.kind === 'capital';

const isLargeAtSmall = (weapon: Blow, target: Ship): boolean =>
  weapon.scale === 'capital' && target.kind !== 'capital';

const scalePart = (applies: boolean): Part[] => dicePart('scale', applies ? SCALE_DICE : 0);

export const scaleDamage = (blow: Blow, target: Ship): Part[] =>
  scalePart(isLargeAtSmall(blow, target));

/** d6.scale: the dice that a small target adds to the difficulty for a capital-scale weapon. */
export const scaleRoll = (weapon: Weapon, target: Ship): RollRequest | undefined =>
  isLargeAtSmall(weapon, target) && !isImmobile(target)
    ? plainDice(target, 'scale', SCALE_DICE)
    : undefined;

/** d6.missile: 5 more difficulty for each point of the target's Move above 2, up to 20. */
export const missileModifier = (weapon: Weapon, target: Ship): number =>
  weapon.kind === 'missile' && !isImmobile(target)
    ? Math.min(20, Math.max(0, 5 * (target.spec.move - 2)))
    : 0;

/** d6.attack */
export function attackRoll(actor: Actor, weapon: Weapon, target: Ship, guns: number): ShipRoll {
  const parts = [
    ...systemParts(actor.ship, 'fire-control', weapon.fireControl),
    ...part('guns', gunsModifier(actor.battle.options, guns)),
    ...scalePart(isSmallAtLarge(weapon, target)),
    ...commandEffect(actor, 'gunnery'),
  ];
  return skillRoll(actor, 'attack', 'gunnery', parts, firingStation(weapon), weapon);
}

/** d6.damage */
export function damageRoll(actor: Actor, weapon: Weapon, target: Ship, guns: number): ShipRoll {
  const parts = [
    ...systemParts(actor.ship, 'weapon-damage', weapon.damage),
    ...part('guns', gunsModifier(actor.battle.options, guns)),
    ...powerPart(actor.ship, 'weapons'),
    ...scaleDamage(weapon, target),
  ];
  return atLeastOneDie(poolRoll(actor, 'damage', parts));
}

/** d6.damage. Shields do nothing against ion, a tractor beam, or a hazard with no arc. */
export function resistanceRoll(
  { battle, order }: Omit<Actor, 'ship'>,
  weapon: Blow,
  target: Ship,
  arc: Arc | undefined,
): ShipRoll {
  const shielded = weapon.kind !== 'ion' && weapon.kind !== 'tractor';
  const parts = [
    ...part('hull', target.spec.hull),
    ...(shielded && arc ? shieldParts(battle.options, target, arc) : []),
    ...scalePart(isSmallAtLarge(weapon, target)),
  ];
  return atLeastOneDie(poolRoll({ battle, ship: target, order }, 'resistance', parts));
}

/** d6.shield-dice. A squadron has all its shield dice on every arc. */
function shieldParts({ shieldDice }: Options, ship: Ship, arc: Arc): Part[] {
  if (ship.kind === 'squadron') return part('shield-dice', ship.spec.shields);
  if (ship.kind === 'craft') return systemParts(ship, 'shield-dice', codeOfPips(ship.shields[arc]));
  const points = shieldDice === 'full' ? startingShield(ship.spec, arc) : ship.shields[arc];
  const powered = points > 0 ? Math.max(0, points + 3 * ship.power.shields) : 0;
  return part('shield-dice', codeOfPips(powered));
}
