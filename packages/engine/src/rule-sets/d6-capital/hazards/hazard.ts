import * as z from 'zod';
import { refuse } from '../../../base/result';
import { DieCode } from '../../../dice/code';
import type { Part } from '../../../dice/pool';
import { shipInPlay } from '../../../rules/battle';
import type { Plan } from '../../../rules/order-kind';
import { Id } from '../../../schema/values';
import { HIT_ROLES } from '../craft';
import { harmHeadline, planDamage, scaleDamage } from '../fire';
import { type Actor, atLeastOneDie, part, poolRoll } from '../pools';
import { order } from '../sheet';
import type { Blow } from '../spec';
import { Arc, Scale } from '../terms';

const RULE = 'd6.hazard';

/** A hit by one gun that is on no ship, so nothing is added to its damage but scale. */
export function planHazard(
  actor: Actor,
  parts: readonly Part[],
  blow: Blow,
  arc?: Arc,
): Required<Plan> {
  const damage = atLeastOneDie(
    poolRoll(actor, 'damage', [...parts, ...scaleDamage(blow, actor.ship)]),
  );
  return planDamage(actor, actor.ship, damage, { weapon: blow, guns: 1, arc });
}

export const Hazard = order({
  do: 'hazard',
  summary: 'Harm a ship with no attack roll',
  givenBy: 'gm',
  fields: {
    ship: Id,
    damage: DieCode,
    scale: Scale.optional(),
    kind: z.enum(['normal', 'ion']).optional(),
    arc: Arc.optional(),
  },
  rolls: () => Object.keys(HIT_ROLES),
  roles: HIT_ROLES,
  check(battle, order) {
    const ship = shipInPlay(battle, order.ship);
    const { damage, scale = ship.spec.scale, kind = 'normal', arc, why } = order;
    if (why === undefined) refuse(RULE, 'a hazard needs a "why", which says what it is');
    return planHazard({ battle, ship, order }, part('hazard', damage), { scale, kind }, arc);
  },
  tell: ({ ship, damage, kind, arc }, say) =>
    `${say.name(ship)} is struck${arc ? ` on its ${arc} arc` : ''}, for ${damage}${kind === 'ion' ? ' of ion' : ''}.`,
  headline: ({ ship }, say) => harmHeadline(`${say.short(ship)} is struck`, say),
});
