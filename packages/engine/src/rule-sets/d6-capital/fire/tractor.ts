import * as z from 'zod';
import { refuse } from '../../../base/result';
import { sentences } from '../../../base/words';
import { headline } from '../../../rules/headline';
import type { Procedure } from '../../../rules/procedure';
import { Figure, Id } from '../../../schema/values';
import { AttackResolved, GunsFired, gunsInWords, tellNoReaction } from '../attack';
import type { Hit } from '../damage';
import { alter } from '../derive';
import { briefSubjectOf, subjectOf } from '../duties';
import { aimGuns, type Battery, facingArc } from '../guns';
import { withPointNames } from '../rolling';
import { type Battle, type Hold, Now, order, outcome } from '../sheet';
import { rolledPlan } from './rolled';
import { ATTACK_FIELDS } from './salvo';
import { damageRoll, resistanceRoll } from './shot';

const RULE = 'd6.tractor';

export const BeamResolved = outcome({
  type: 'beam-resolved',
  fields: { ship: Id, by: Id, damage: Figure, resistance: Figure, held: z.boolean(), now: Now },
  tell: ({ ship, damage, resistance, held }, say) =>
    sentences(
      `The beam’s strength is ${say.roll('damage', damage)} against ${say.roll('resistance', resistance)}.`,
      held ? `${say.name(ship)} is held.` : 'It does not hold.',
    ),
});

export const Tractor = order({
  do: 'tractor',
  summary: 'Catch a ship in a tractor beam',
  givenBy: 'player',
  fields: ATTACK_FIELDS,
  rolls: () => [
    ...withPointNames('evasion'),
    'scale',
    ...withPointNames('attack'),
    ...['damage', 'resistance'],
  ],
  unadjustable: ['evasion-points', 'scale', 'attack-points'],
  roles: { attack: 'hit', damage: 'harm', resistance: 'resistance' },
  difficulty: true,
  check(battle, order, options) {
    const leader = aimGuns(battle, order, order);
    const { ship, target } = leader;
    if (target.kind === 'squadron')
      refuse(RULE, `${target.spec.name} is a squadron, which a tractor beam cannot hold`);
    const actor = { battle, ship, order };
    const salvo = { actor, order, leader, others: [], arc: facingArc(target, ship) };
    return rolledPlan(salvo, options, (hit) => seize(battle, leader, hit));
  },
  tell(order, say) {
    const { ship, weapon, target, guns } = order;
    const { who, its } = subjectOf(say, order);
    const beams = gunsInWords(say.ship(ship), weapon, say.outcome(GunsFired)?.guns ?? guns, its);
    return sentences(`${who} reaches for ${say.name(target)} with ${beams}.`, tellNoReaction(say));
  },
  headline(order, say) {
    const [who, whom] = [briefSubjectOf(say, order).who, say.short(order.target)];
    const held = say.outcome(BeamResolved)?.held;
    if (held) return headline(`${who} catches ${whom} in a tractor beam`, 'success');
    const text = `${who} reaches for ${whom} with a tractor beam`;
    if (say.outcome(AttackResolved)?.hit === false) return headline(text, 'miss', 'missed');
    return held === false ? headline(text, 'miss', 'it does not hold') : headline(text);
  },
});

function seize(battle: Battle, battery: Battery, { arc, damage, resistance }: Hit): Procedure {
  const { ship, target, weapon, guns } = battery;
  // A forced order can come from a ship that is already destroyed, and a wreck holds nothing.
  const held = damage >= resistance && ship.status === 'active';
  const unadjusted = { battle, ship, order: {} };
  const hold: Hold = {
    by: ship.id,
    beam: damageRoll(unadjusted, weapon, target, guns).request.parts,
    resistance: resistanceRoll(unadjusted, weapon, target, arc).request.parts,
  };
  const data = { by: ship.id, damage, resistance, held };
  return alter(RULE, BeamResolved, target, held ? { hold } : {}, data);
}
