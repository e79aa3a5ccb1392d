import { Decimal } from '../../schema/values';
import { refuse } from '../../base/result';
import type { OrderWith, Plan } from '../../rules/order-kind';
import { type Procedure, sequence } from '../../rules/procedure';
import { measured } from '../../schema/rights';
import {
  applyHit,
  type Attack,
  ATTACK_FIELDS,
  ATTACK_ROLES,
  type AttackKind,
  attackOf,
  type AttackRoll,
  attackWords,
  distanceOnMap,
  resolveAttack,
  rollsOnHit,
  statedRolls,
} from './attack';
import {
  type Check,
  checkOf,
  effortOn,
  rollCheck,
  needing,
  type RollContext,
  gunnerySkill,
} from './checks';
import { type Actor, useAction } from './crew';
import {
  type DefenceOptions,
  defenceOptionsOf,
  defenceRolls,
  Defend,
  defend,
  denyDefence,
} from './defence';
import { adjustedTerms, BASE, calledTerms, flyingTerms, rangeTerm, totalOf } from './difficulty';
import { shotHeadline } from './headlines';
import { conditionOf } from './modules';
import { type Battle, order } from './sheet';
import { distanceBetween, roundedUp } from './terms';
import { ballisticsOf, checkReach, fire } from './weapons';

export const RANGED_FIELDS = {
  ...ATTACK_FIELDS,
  defend: Defend,
  effort: effortOn('attack', 'dodge', 'intercept'),
};
export type RangedOrder = OrderWith<typeof RANGED_FIELDS>;

const Distance = measured(Decimal.min(0), (battle: Battle, order: RangedOrder) => {
  const km = distanceOnMap(battle, order);
  return km && roundedUp(km);
});

/** d10.long-range */
export const LongRange = order({
  do: 'long-range',
  summary: 'Attack at long range',
  givenBy: 'player',
  fields: { ...RANGED_FIELDS, distance: Distance.optional() },
  rolls: () => ['attack', 'dodge', 'intercept', 'location'],
  roles: ATTACK_ROLES,
  difficulty: true,
  check(battle, order, { asked }) {
    const aim = attackOf({ battle, order }, order);
    const { ship, target, weapon } = aim;
    if (conditionOf(ship, 'sensors') === 'destroyed') {
      const cause = 'cannot attack at long range: its sensors are destroyed';
      refuse('d10.long-range', `${ship.spec.name} ${cause}`);
    }
    const ranged = { battle, order, aim, manner: 'long-range' } as const;
    if (order.result !== undefined) return statedPlan(ranged);

    const distance =
      order.distance ??
      distanceBetween(ship, target) ??
      refuse('d10.long-range', 'give the "distance" in km, or a position to both vessels');
    checkReach('d10.long-range', weapon, target, distance);
    return rolledPlan(ranged, asked, distance);
  },
  tell(order, say) {
    const { who, gun, aimedAt, forLock } = attackWords(order, say);
    const target = say.name(order.target);
    return forLock
      ? `${who} tries for a missile lock on ${target} from afar.`
      : `${who} fires ${gun} at ${target}${aimedAt}.`;
  },
  headline: shotHeadline,
});

/** A long-range attack, or point defence against a vessel, which is one with no range modifier. */
interface RangedAttack {
  readonly battle: Battle;
  readonly order: RangedOrder;
  readonly aim: Attack;
  readonly manner: AttackKind;
}

export const gunneryCheck = (context: RollContext, actor: Actor): Check =>
  checkOf(context, 'attack', actor, [gunnerySkill(actor)]);

/** The weapon fires, hit or miss. A launcher only looks for a lock. */
function* openFire({ battle, aim }: RangedAttack): Procedure {
  yield* useAction(aim);
  if (!aim.weapon.missile) yield* fire(battle, aim.ship, aim.weapon, aim.target.id);
}

export function statedPlan(ranged: RangedAttack): Plan {
  const { order, aim, manner } = ranged;
  const hit = order.result === 'hit';
  return {
    rolls: () => statedRolls(aim, order),
    play: () =>
      sequence(openFire(ranged), resolveAttack(aim, manner, hit), ...(hit ? [applyHit(aim)] : [])),
  };
}

export function rolledPlan(ranged: RangedAttack, asked: boolean, distance?: number): Plan {
  const { order, aim } = ranged;
  const { weapon, target } = aim;
  const terms = [
    BASE,
    ...(distance === undefined ? [] : [rangeTerm(distance, ballisticsOf(weapon).range)]),
    ...flyingTerms(target),
    ...calledTerms(aim),
    ...adjustedTerms(order),
  ];
  const difficulty = totalOf(terms);
  const attack = needing(gunneryCheck(ranged, aim), difficulty);
  const defences = defenceOptionsOf(ranged, aim, order.defend);

  return {
    rolls: () => [
      attack.request,
      ...(weapon.missile ? [] : defenceRolls(defences, asked)),
      ...rollsOnHit(aim),
    ],
    play: () => rollRanged(ranged, attack, defences, { difficulty, terms, distance }),
  };
}

function* rollRanged(
  ranged: RangedAttack,
  attack: Check,
  defences: DefenceOptions,
  { difficulty, terms, distance }: Omit<AttackRoll, 'total'>,
): Procedure {
  const { order, aim, manner } = ranged;
  yield* openFire(ranged);
  const total = yield* rollCheck(attack);
  const hit = total >= difficulty;
  yield* resolveAttack(aim, manner, hit, { total, difficulty, terms, distance });
  if (!hit) return;
  if (aim.weapon.missile) yield* denyDefence(aim.ship, aim.target.id, order.defend);
  else if (yield* defend(defences, total)) return;
  yield* applyHit(aim);
}
