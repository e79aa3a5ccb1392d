import { columnOf, conditionAfter } from '../craft/damage';
import { mostPointsFrom, pointsFor } from '../damage';
import { difficultyAgainst, evasionRoll, whyNoEvasion } from '../evasion';
import { attackRoll, damageRoll, missileModifier, resistanceRoll, scaleRoll } from '../fire/shot';
import { gunsModifier } from '../guns';
import type { Actor } from '../pools';
import { isImmobile } from '../readiness';
import type { Battle, Craft, Ship } from '../sheet';
import type { Options, Weapon } from '../spec';
import { type Arc, CONDITIONS, type Range } from '../terms';
import { bestArc, gunsBearing } from './bearings';
import { averageOf, chanceOfMargin, type Dice } from './chances';
import { actorOf, isAtHand } from './situation';

/** What a shot is likely to achieve. The pools are the rules' own; only the weights are the autopilot's. */

/** One weapon trained on one target, with all the guns that are ready. */
export interface Shot {
  readonly weapon: Weapon;
  readonly target: Ship;
  readonly guns: number;
  readonly from: Arc;
  readonly arc: Arc;
  readonly range: Range;
  readonly attack: Dice;
  readonly difficulty: Dice;
  readonly damage: Dice;
  readonly resistance: Dice;
}

/** Undefined if the attack pool has no whole die. The weapon's `last` shot may have the same pools. */
export function shotAt(
  turn: Actor,
  weapon: Weapon,
  target: Ship,
  { guns, from, arc, range }: Pick<Shot, 'guns' | 'from' | 'arc' | 'range'>,
  last?: Shot,
): Shot | undefined {
  const like = last?.guns === guns && last.target.kind === target.kind ? last : undefined;
  const attack = like?.attack ?? attackRoll(turn, weapon, target, guns).request;
  if (attack.dice < 1) return undefined;
  return {
    weapon,
    target,
    guns,
    from,
    arc,
    range,
    attack,
    difficulty: difficultyOf(turn, weapon, target, range),
    damage: like?.damage ?? damageRoll(turn, weapon, target, guns).request,
    resistance: resistanceRoll(turn, weapon, target, arc).request,
  };
}

/** It expects a target to evade if that would help. */
function difficultyOf({ battle }: Actor, weapon: Weapon, target: Ship, range: Range): Dice {
  const { options } = battle;
  const dice = scaleRoll(weapon, target)?.dice ?? 0;
  const modifier = missileModifier(weapon, target);
  const standing = difficultyAgainst(options, target.evasion, options.difficulties[range]);
  const evasion = target.evasion ? undefined : reactionOf(battle, target);
  return evasion && averageOf(evasion) > standing
    ? { dice: dice + evasion.dice, modifier: modifier + evasion.modifier }
    : { dice, modifier: modifier + standing };
}

function reactionOf(battle: Battle, ship: Ship): Dice | undefined {
  const evasion = evasionRoll(actorOf(battle, ship));
  return whyNoEvasion(evasion) ? undefined : evasion.request;
}

/** The same shot with fewer of its guns, or undefined if its attack pool would have no whole die. */
export function withGuns(options: Options, shot: Shot, guns: number): Shot | undefined {
  const [all, some] = [gunsModifier(options, shot.guns), gunsModifier(options, guns)];
  const less = ({ dice, modifier }: Dice): Dice => ({
    dice: Math.max(1, dice - all.dice + some.dice),
    modifier: modifier - all.pips + some.pips,
  });
  // The margin of a die allows for pips that were carried into dice.
  if (shot.attack.dice - all.dice + some.dice < 2) return undefined;
  const { weapon, target, from, arc, range, difficulty, resistance } = shot;
  const [attack, damage] = [less(shot.attack), less(shot.damage)];
  return { weapon, target, guns, from, arc, range, attack, difficulty, damage, resistance };
}

export function chanceToHit({ attack, difficulty }: Shot, diceLost = 0): number {
  if (diceLost === 0) return chanceOfMargin(attack, difficulty);
  const dice = attack.dice - diceLost;
  return dice < 1 ? 0 : chanceOfMargin({ dice, modifier: attack.modifier }, difficulty);
}

/** The share of putting its target out of the fight that a shot can expect to do. */
export const effectOf = (options: Options, shot: Shot): number =>
  chanceToHit(shot) * shareOfKill(options, shot);

/** The same for all of a ship's weapons together, from its best arc. */
export function effectOfRound(
  battle: Battle,
  ship: Ship,
  target: Ship,
  arc: Arc,
  rangeFor: (weapon: Weapon) => Range | undefined,
): number {
  const from = bestArc(ship);
  let effect = 0;
  for (const weapon of ship.spec.weapons) {
    const guns = gunsBearing(ship, weapon, from);
    const range = isAtHand(ship, weapon) && rangeFor(weapon);
    const shot =
      range &&
      guns > 0 &&
      shotAt(actorOf(battle, ship), weapon, target, { guns, from, arc, range });
    if (shot) effect += effectOf(battle.options, shot);
  }
  return effect;
}

/** What these count for, as shares of a kill. A ship that stays held for two rounds is captured. */
const SHARE = { ionDie: 0.04, ionOnCraft: 0.2, held: 0.5, shieldsBlown: 0.08 };

function shareOfKill(options: Options, shot: Shot): number {
  const { weapon, target, damage, resistance } = shot;
  if (weapon.kind === 'tractor')
    return target.hold || target.kind === 'squadron'
      ? 0
      : SHARE.held * chanceOfMargin(damage, resistance);
  if (target.kind === 'craft') return shareOfCraft(shot, target);
  if (weapon.kind === 'ion') {
    const dice = expectedPoints(options, shot, 4);
    return (SHARE.ionDie * dice) / (1 + target.ion / 4);
  }
  const left = target.hull.points + (target.kind === 'capital' ? target.shields[shot.arc] : 0);
  const most =
    target.kind === 'squadron' ? Math.min(left, mostPointsFrom(shot.guns, target)) : left;
  return expectedPoints(options, shot, most) / left;
}

/** The points, or dice of ion, that a hit does on average, if no more than `most` count. */
function expectedPoints(
  options: Options,
  { weapon, damage, resistance }: Shot,
  most: number,
): number {
  const ion = weapon.kind === 'ion';
  const step = ion ? 10 : options.damageDivisor;
  let expected = 0;
  for (let margin = ion ? 1 : step; pointsFor(options, weapon, margin) <= most; margin += step) {
    const chance = chanceOfMargin(damage, resistance, margin);
    expected += chance;
    if (chance <= 0.02 * expected) break;
  }
  return expected;
}

/** The least margin of each column of a craft's damage chart. */
const COLUMNS = Array.from({ length: 30 }, (_, margin) => margin).filter(
  (margin) => columnOf(margin) > columnOf(margin - 1),
);

const NEARNESS_TO_KILL = { sound: 0, light: 0.2, heavy: 0.45, severe: 0.7, destroyed: 1 };

function shareOfCraft({ weapon, damage, resistance }: Shot, target: Craft): number {
  const before = NEARNESS_TO_KILL[target.condition];
  let share = 0;
  let previous = 0;
  COLUMNS.forEach((margin, column) => {
    const after = NEARNESS_TO_KILL[conditionAfter(target.condition, CONDITIONS[column] ?? 'sound')];
    const harm = column === 0 ? SHARE.shieldsBlown : (after - before) / (1 - before);
    const ion = (SHARE.ionOnCraft * (column + 1)) / (isImmobile(target) ? 10 : 1);
    const worth = weapon.kind === 'ion' ? ion : harm;
    share += chanceOfMargin(damage, resistance, margin) * (worth - previous);
    previous = worth;
  });
  return share;
}
