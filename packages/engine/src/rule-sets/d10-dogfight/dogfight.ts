import type { Plan, PossibleRoll } from '../../rules/order-kind';
import { type Procedure, sequence } from '../../rules/procedure';
import {
  applyHit,
  type Attack,
  ATTACK_FIELDS,
  ATTACK_ROLES,
  attackOf,
  type AttackRoll,
  attackWords,
  distanceOnMap,
  resolveAttack,
  rollsOnHit,
  statedRolls,
} from './attack';
import {
  bonus,
  type Check,
  checkOf,
  dogfightSkill,
  effortOn,
  needing,
  rollCheck,
  type RollContext,
  skillOf,
} from './checks';
import { isHelpless, pilotOf, useAction } from './crew';
import { adjustedTerms, BASE, calledTerms, type Term, totalOf } from './difficulty';
import { shotHeadline } from './headlines';
import { type Battle, order } from './sheet';
import { DOGFIGHT_KM, formatDistance } from './terms';
import { fire } from './weapons';

/** d10.dogfight */
export const Dogfight = order({
  do: 'dogfight',
  summary: 'Attack in a dogfight',
  givenBy: 'player',
  fields: { ...ATTACK_FIELDS, effort: effortOn('defence', 'attack') },
  rolls: () => ['defence', 'attack', 'location'],
  roles: ATTACK_ROLES,
  difficulty: true,
  check(battle, order) {
    const aim = attackOf({ battle, order }, order);
    if (order.result === undefined) return rolledPlan({ battle, order }, aim);
    return {
      rolls: () => statedRolls(aim, order),
      play: () => sequence(useAction(aim), settle(battle, aim, order.result === 'hit')),
    };
  },
  againstMap(battle, order) {
    const km = distanceOnMap(battle, order) ?? 0;
    return km > DOGFIGHT_KM
      ? `a dogfight from ${formatDistance(km)}, which is more than ${DOGFIGHT_KM} km`
      : undefined;
  },
  tell(order, say) {
    const { who, gun, aimedAt, forLock } = attackWords(order, say);
    const target = say.name(order.target);
    return forLock
      ? `${who} closes on ${target} for a missile lock.`
      : `${who} dogfights ${target} with ${gun}${aimedAt}.`;
  },
  headline: shotHeadline,
});

function rolledPlan(context: RollContext, aim: Attack): Plan {
  const { battle } = context;
  const { ship, target, weapon } = aim;
  const defender = pilotOf(target);
  const defence = checkOf(context, 'defence', defender, [
    skillOf(defender, 'piloting'),
    ...bonus('speed', target.speed),
  ]);
  const attack = checkOf(context, 'attack', aim, [
    dogfightSkill(aim, weapon),
    ...bonus('speed', ship.speed),
  ]);

  const helpless = isHelpless(target);
  const added = [...calledTerms(aim), ...adjustedTerms(context.order)];
  const contest = (): PossibleRoll[] =>
    helpless
      ? [{ ...attack.request, needs: toWin(battle, [BASE, ...added]) }]
      : [
          defence.request,
          { ...attack.request, needs: toWin(battle, added), against: { roll: 'defence' } },
        ];

  return {
    rolls: () => [...contest(), ...rollsOnHit(aim)],
    play: () => rollDogfight(battle, aim, helpless ? undefined : defence, attack, added),
  };
}

/** The least attack that wins against a DC of these terms. */
const toWin = ({ options }: Battle, terms: readonly Term[]): number =>
  totalOf(terms) + (options.dogfightTie === 'defender' ? 1 : 0);

/** A helpless target has no `defence`. */
function* rollDogfight(
  battle: Battle,
  aim: Attack,
  defence: Check | undefined,
  attack: Check,
  added: readonly Term[],
): Procedure {
  yield* useAction(aim);
  const first: Term = defence ? { term: 'defence', value: yield* rollCheck(defence) } : BASE;
  const terms = [first, ...added];
  const needs = toWin(battle, terms);
  const total = yield* rollCheck(needing(attack, needs));
  yield* settle(battle, aim, total >= needs, { total, difficulty: totalOf(terms), terms });
}

/** Only a dogfight that is won fires anything. */
function* settle(battle: Battle, aim: Attack, won: boolean, roll?: AttackRoll): Procedure {
  yield* resolveAttack(aim, 'dogfight', won, roll);
  if (!won) return;
  if (!aim.weapon.missile) yield* fire(battle, aim.ship, aim.weapon, aim.target.id);
  yield* applyHit(aim);
}
