import {
  type CheckOptions,
  difficultyAdjustment,
  type Plan,
  type PossibleRoll,
} from '../../../rules/order-kind';
import { conclude, type Procedure, roll } from '../../../rules/procedure';
import { AttackResolved, spendGuns } from '../attack';
import { effectRolls } from '../craft';
import type { Hit } from '../damage';
import { difficultyAgainst, evasionRoll, react, whyNoEvasion } from '../evasion';
import { requireWholeDie, type ShipRoll, withDifficulty } from '../pools';
import {
  checkSpending,
  foreseenTotal,
  makeRoll,
  rollAgainstDifficulty,
  rollsOf,
  settleWildDie,
} from '../rolling';
import { coordinationRoll } from './coordination';
import type { Salvo } from './salvo';
import {
  attackRoll,
  damageRoll,
  missileModifier,
  resistanceRoll,
  scaleRoll,
  type Shot,
  shotOf,
} from './shot';

/** An attack that is decided by dice, from coordination to resistance. */

/** What a hit does, once damage and resistance are rolled. */
type OnHit = (hit: Hit) => Procedure;

export function rolledPlan(salvo: Salvo, options: CheckOptions, onHit: OnHit): Plan {
  const { actor, order, leader, others } = salvo;
  const { battle } = actor;
  const { adjust, characterPoints } = order;

  const alone = shotOf(salvo, []);
  requireWholeDie(alone.attack);
  for (const { ship, weapon, target, guns } of others)
    requireWholeDie(attackRoll({ battle, ship, order: {} }, weapon, target, guns));
  const together = others.length > 0 ? shotOf(salvo, others) : alone;
  const coordination = others.length > 0 ? coordinationRoll(actor, others.length) : undefined;
  const evasion = evasionRoll({ battle, ship: leader.target, order: { adjust, characterPoints } });
  checkSpending([alone.attack, evasion, ...(coordination ? [coordination] : [])], order);

  return {
    rolls() {
      if (!coordination) return possibleRolls(salvo, alone, evasion, options);
      // The attack and damage pools depend on whether the coordination succeeds.
      const leading = rollsOf(coordination);
      const total = foreseenTotal(coordination, options);
      const awaits = total === undefined ? leading.map(({ name }) => name) : undefined;
      const fails = total !== undefined && total < (coordination.request.needs ?? 0);
      return [
        ...leading,
        ...possibleRolls(salvo, fails ? alone : together, evasion, options, awaits),
      ];
    },
    play: () =>
      coordination
        ? coordinateAndShoot(salvo, coordination, { alone, together }, evasion, onHit)
        : shoot(salvo, alone, evasion, onHit),
  };
}

function* coordinateAndShoot(
  salvo: Salvo,
  coordination: ShipRoll,
  { alone, together }: Record<'alone' | 'together', Shot>,
  evasion: ShipRoll,
  onHit: OnHit,
): Procedure {
  const joined = yield* rollAgainstDifficulty('d6.coordination', coordination);
  yield* shoot(salvo, joined ? together : alone, evasion, onHit);
}

function* shoot(salvo: Salvo, shot: Shot, evasion: ShipRoll, onHit: OnHit): Procedure {
  const { actor, order, leader, arc } = salvo;
  const { weapon, target } = leader;
  const { options } = actor.battle;
  const { guns, range, weakest } = shot;
  yield* spendGuns(shot.batteries);
  const evading = yield* react(evasion, order.evade);

  const scaleDice = scaleRoll(weapon, target);
  const scale = scaleDice && (yield* roll(scaleDice)).total;
  const speed = missileModifier(weapon, target);
  const difficulty =
    difficultyAgainst(options, evading, options.difficulties[range]) +
    (scale ?? 0) +
    speed +
    difficultyAdjustment(order);
  const total = yield* makeRoll(withDifficulty(shot.attack, difficulty));
  const hit = total >= difficulty;
  yield* conclude('d6.attack', AttackResolved, {
    ship: leader.ship.id,
    target: target.id,
    arc,
    hit,
    roll: { range, total, difficulty, evading: evading !== null },
    scale,
    speed: speed > 0 ? speed : undefined,
  });
  if (!hit) return;

  const damage = yield* settleWildDie(damageRoll(actor, weakest, target, guns));
  const resistance = yield* settleWildDie(resistanceRoll(actor, weapon, target, arc));
  yield* onHit({ weapon, guns, arc, damage, resistance });
}

/** Every roll from the evasion on, for checking typed dice and for showing the odds. */
function possibleRolls(
  { actor, order, leader: { weapon, target }, arc }: Salvo,
  { attack, range, weakest, guns }: Shot,
  evasion: ShipRoll,
  { asked }: CheckOptions,
  awaits?: string[],
): PossibleRoll[] {
  const { options } = actor.battle;
  const mayEvade = (order.evade ?? asked) && !whyNoEvasion(evasion);
  const scale = scaleRoll(weapon, target);
  const forRange = options.difficulties[range];
  const added = missileModifier(weapon, target) + difficultyAdjustment(order);
  const atLeast = options.evasion === 'higher' ? { atLeast: forRange } : {};
  const difficulty =
    mayEvade && order.evade
      ? { needs: added, against: { roll: 'evasion', ...atLeast } }
      : { needs: difficultyAgainst(options, target.evasion, forRange) + added };
  const harmsCraft = target.kind === 'craft' && weapon.kind !== 'tractor';
  return [
    ...(mayEvade ? rollsOf(evasion) : []),
    ...(scale ? [scale] : []),
    ...rollsOf(attack, { ...difficulty, ...(scale && { plus: scale.name }), awaits }),
    { ...damageRoll(actor, weakest, target, guns).request, awaits },
    resistanceRoll(actor, weapon, target, arc).request,
    ...(harmsCraft ? effectRolls(target, weapon) : []),
  ];
}
