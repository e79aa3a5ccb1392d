import { refuse } from '../../../base/result';
import type { Plan } from '../../../rules/order-kind';
import { conclude, type Procedure, sequence } from '../../../rules/procedure';
import { AttackResolved, spendGuns } from '../attack';
import { damageCraft, effectRolls } from '../craft';
import { takePoints } from '../damage';
import { ionise } from '../ion';
import { namedOfficer } from '../pools';
import { planDamage } from './hit';
import type { FireOrder, Salvo } from './salvo';
import { damageRoll } from './shot';

type Result = NonNullable<FireOrder['result']>;

/** common.stated: an attack whose result is given in place of its dice. */
export function statedPlan(salvo: Salvo, result: Result): Plan {
  const { actor, leader, others, arc } = salvo;
  const { ship, target, weapon } = leader;
  // No pool is built, so nothing else would notice an officer who is not aboard.
  namedOfficer(actor);
  if (result === 'hit') return hitPlan(salvo);
  const harm = result === 'miss' ? undefined : statedHarm(salvo, result);
  const hit = harm !== undefined;
  return {
    rolls: () => (hit && target.kind === 'craft' ? effectRolls(target, weapon) : []),
    *play() {
      yield* spendGuns([leader, ...others]);
      yield* conclude('common.stated', AttackResolved, {
        ship: ship.id,
        target: target.id,
        arc,
        hit,
      });
      if (harm) yield* harm();
    },
  };
}

/** d6.stated-hit: the attack roll is skipped, and the damage is rolled. */
function hitPlan({ actor, leader, others, arc }: Salvo): Plan {
  const rule = 'd6.stated-hit';
  const { ship, target, weapon, guns } = leader;
  if (others.length > 0) refuse(rule, 'a stated hit is one ship’s, so it has no "with"');
  const damage = planDamage(actor, target, damageRoll(actor, weapon, target, guns), {
    weapon,
    guns,
    arc,
  });
  const resolved = { ship: ship.id, target: target.id, arc, hit: true };
  return {
    rolls: damage.rolls,
    play: () =>
      sequence(spendGuns([leader]), conclude(rule, AttackResolved, resolved), damage.play()),
  };
}

/** What a stated hit does. It refuses a result whose form does not fit the weapon and the target. */
function statedHarm(
  { leader: { target, weapon }, arc }: Salvo,
  result: Exclude<Result, string>,
): () => Procedure {
  const expected = (shot: string, form: string): never =>
    refuse('common.stated', `the result of a shot ${shot} is "miss" or ${form}`);
  if (target.kind === 'craft') {
    if (!('margin' in result))
      return expected('at a craft', '{margin: N}, by which damage beat resistance');
    return () => damageCraft(target, { weapon, arc, margin: result.margin });
  }
  if (weapon.kind === 'ion') {
    if (!('ion' in result)) return expected(`with the ${weapon.name}`, '{ion: N}');
    return () => ionise(target, result.ion);
  }
  if (!('points' in result)) return expected(`with the ${weapon.name}`, '{points: N}');
  return () => takePoints(target, arc, result.points);
}
