import type { Plan } from '../../../rules/order-kind';
import type { Procedure } from '../../../rules/procedure';
import { damageCraft, effectRolls } from '../craft';
import { type Hit, resolveDamage } from '../damage';
import type { Actor, ShipRoll } from '../pools';
import { settleWildDie } from '../rolling';
import type { Battle, Ship } from '../sheet';
import { resistanceRoll } from './shot';

/** What a hit does to any kind of ship. With no arc, a craft's front counts as struck. */
export function harm({ options }: Battle, target: Ship, hit: Hit): Procedure {
  if (target.kind !== 'craft') return resolveDamage(options, target, hit);
  const { weapon, arc = 'front', damage, resistance } = hit;
  const roll = { damage, resistance };
  return damageCraft(target, { weapon, arc, margin: damage - resistance, roll });
}

/** A hit that needs no attack roll, from its damage on. */
export function planDamage(
  actor: Actor,
  target: Ship,
  blow: ShipRoll,
  hit: Omit<Hit, 'damage' | 'resistance'>,
): Required<Plan> {
  const resisting = resistanceRoll(actor, hit.weapon, target, hit.arc);
  return {
    rolls: () => [
      blow.request,
      resisting.request,
      ...(target.kind === 'craft' ? effectRolls(target, hit.weapon) : []),
    ],
    *play() {
      const damage = yield* settleWildDie(blow);
      const resistance = yield* settleWildDie(resisting);
      yield* harm(actor.battle, target, { ...hit, damage, resistance });
    },
  };
}
