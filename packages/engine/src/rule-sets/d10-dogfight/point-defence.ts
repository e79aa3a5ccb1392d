import * as z from 'zod';
import { didYouMean } from '../../base/keywords';
import { headline } from '../../rules/headline';
import { Id } from '../../schema/values';
import { refuse } from '../../base/result';
import type { Plan } from '../../rules/order-kind';
import { conclude, type Procedure, sequence } from '../../rules/procedure';
import { ATTACK_ROLES, attackInWords, attackOf, AttackRoll, attackWords } from './attack';
import { type Check, needing, rollCheck } from './checks';
import { attackingShip, readyActor, useAction } from './crew';
import { denyDefence } from './defence';
import { adjustedTerms, type Term, totalOf } from './difficulty';
import { endFlight, missileCheck, MissileEnded } from './flight';
import { shotHeadline, whoInBrief } from './headlines';
import {
  gunneryCheck,
  RANGED_FIELDS,
  type RangedOrder,
  rolledPlan,
  statedPlan,
} from './long-range';
import { type Battle, type Missile, order, outcome, type Ship } from './sheet';
import type { Weapon } from './spec';
import { distanceBetween } from './terms';
import { checkCanFire, checkReach, fire, weaponIn } from './weapons';

const RULE = 'd10.point-defence';

export const MissileFiredOn = outcome({
  type: 'missile-fired-on',
  /** `roll` is absent where the result was stated. */
  fields: { ship: Id, missile: Id, weapon: Id, hit: z.boolean(), roll: AttackRoll.optional() },
  tell({ hit, roll }, say) {
    if (!roll) return hit ? '' : 'It misses.';
    return `${attackInWords(say, roll, true)}, a ${hit ? 'hit' : 'miss'}.`;
  },
});

/** Where a vessel has the name of a missile in flight, the missile is meant. */
const missileAimedAt = ({ field }: Battle, target: string): Missile | undefined =>
  field.missiles.find(({ id }) => id === target);

export const PointDefence = order({
  do: 'point-defence',
  summary: 'Fire point defence',
  givenBy: 'player',
  fields: RANGED_FIELDS,
  rolls: () => ['missile', 'attack', 'dodge', 'intercept', 'location'],
  roles: ATTACK_ROLES,
  difficulty: true,
  check(battle, order, { asked }) {
    const { name, kind } = weaponIn(attackingShip(battle, order), order.weapon);
    if (kind !== 'point-defence') refuse(RULE, `the ${name} is a ${kind}, not point defence`);
    const missile = missileAimedAt(battle, order.target);
    if (missile) return missilePlan(battle, order, missile);

    const known = [...battle.field.missiles, ...battle.ships].map(({ id }) => id);
    if (!known.includes(order.target)) {
      const cause = `there is no vessel or missile in flight called "${order.target}"`;
      refuse(RULE, cause + didYouMean(order.target, known));
    }
    const aim = attackOf({ battle, order }, order);
    const { spec } = aim.target;
    if (spec.size !== 'small')
      refuse(RULE, `point defence hits only small vessels, and ${spec.name} is ${spec.size}`);

    const ranged = { battle, order, aim, manner: 'point-defence' } as const;
    if (order.result !== undefined) return statedPlan(ranged);
    checkReach(RULE, aim.weapon, aim.target, distanceBetween(aim.ship, aim.target));
    return rolledPlan(ranged, asked);
  },
  tell(order, say) {
    const { who, gun, aimedAt } = attackWords(order, say);
    const { target } = order;
    const name = missileAimedAt(say.before, target) ? `missile ${target}` : say.name(target);
    return `${who} turns ${gun} on ${name}${aimedAt}.`;
  },
  headline(order, say) {
    if (!missileAimedAt(say.before, order.target)) return shotHeadline(order, say);
    const does = (verb: string): string =>
      `${whoInBrief(order, say)} ${verb} missile ${order.target}`;
    if (say.outcome(MissileEnded)) return headline(does('shoots down'), 'success');
    return say.outcome(MissileFiredOn)?.hit === false
      ? headline(does('misses'), 'miss')
      : headline(does('fires at'));
  },
});

function missilePlan(battle: Battle, order: RangedOrder, missile: Missile): Plan {
  const context = { battle, order };
  const ship = attackingShip(battle, order);
  const weapon = weaponIn(ship, order.weapon);
  const actor = readyActor(ship, order);
  checkCanFire(context, ship, weapon);
  if (order.module !== undefined) refuse(RULE, 'a missile has no module to aim for');

  const missileRoll = missileCheck(context, 'missile', missile);
  const attack = gunneryCheck(context, actor);
  const added = adjustedTerms(order);

  const shot = { ship, weapon, missile, defend: order.defend };
  const aimed = { ...attack.request, needs: totalOf(added), against: { roll: 'missile' } };
  return {
    rolls: () => (order.result === undefined ? [missileRoll.request, aimed] : []),
    play: () =>
      sequence(
        useAction(actor),
        fire(battle, ship, weapon, missile.id),
        order.result === undefined
          ? rollAtMissile(shot, missileRoll, attack, added)
          : settle(shot, order.result === 'hit'),
      ),
  };
}

interface ShotAtMissile {
  readonly ship: Ship;
  readonly weapon: Weapon;
  readonly missile: Missile;
  readonly defend: RangedOrder['defend'];
}

function* rollAtMissile(
  shot: ShotAtMissile,
  missileRoll: Check,
  attack: Check,
  added: readonly Term[],
): Procedure {
  const terms: Term[] = [{ term: 'missile', value: yield* rollCheck(missileRoll) }, ...added];
  const difficulty = totalOf(terms);
  const total = yield* rollCheck(needing(attack, difficulty));
  yield* settle(shot, total >= difficulty, { total, difficulty, terms });
}

/** `roll` is absent where the result was stated. */
function* settle(
  { ship, weapon, missile, defend }: ShotAtMissile,
  hit: boolean,
  roll?: AttackRoll,
): Procedure {
  const firedOn = { ship: ship.id, missile: missile.id, weapon: weapon.id, hit, roll };
  yield* conclude(roll ? RULE : 'common.stated', MissileFiredOn, firedOn);
  if (hit && roll) yield* denyDefence(ship, missile.id, defend);
  if (hit) yield* endFlight(RULE, missile, 'shot-down');
}
