import { sentences } from '../../../base/words';
import type { Procedure } from '../../../rules/procedure';
import { GunsFired, gunsInWords, tellNoReaction } from '../attack';
import { damageCraft } from '../craft';
import { type Hit, resolveDamage } from '../damage';
import { has } from '../features';
import { aimGuns, facingArc } from '../guns';
import { withPointNames } from '../rolling';
import { type Battle, order, type Ship } from '../sheet';
import { checkJoining } from './coordination';
import { rolledPlan } from './rolled';
import { FIRE_FIELDS } from './salvo';
import { statedPlan } from './stated';

/** The rolls of `fire` that come up only against a craft or a squadron. */
const SMALL_TARGET_ROLLS = ['scale', 'effect', 'weapon', 'fuse'];

export const Fire = order(FIRE_FIELDS, {
  do: 'fire',
  summary: 'Fire a weapon',
  givenBy: 'player',
  rolls: (battle) =>
    [
      ...withPointNames('coordination', 'evasion'),
      'scale',
      ...withPointNames('attack'),
      ...['damage', 'resistance', 'effect', 'weapon', 'fuse'],
    ].filter((name) => has(battle, 'smallCraft') || !SMALL_TARGET_ROLLS.includes(name)),
  unadjustable: ['coordination-points', 'evasion-points', 'attack-points', ...SMALL_TARGET_ROLLS],
  roles: {
    coordination: 'prerequisite',
    attack: 'hit',
    damage: 'harm',
    resistance: 'resistance',
    effect: 'table',
    weapon: 'table',
    fuse: 'table',
  },
  difficulty: true,
  check(battle, order, options) {
    const leader = aimGuns(battle, order, order);
    const { ship, target } = leader;
    const others = order.with?.map((aim) => aimGuns(battle, aim, order)) ?? [];
    const actor = { battle, ship, order };
    checkJoining(actor, leader, others);
    const salvo = { actor, order, leader, others, arc: order.arc ?? facingArc(target, ship) };
    return order.result === undefined
      ? rolledPlan(salvo, options, (hit) => harm(battle, target, hit))
      : statedPlan(salvo, order.result);
  },
  tell({ ship, weapon, target, guns }, say) {
    const fired = gunsInWords(say.ship(ship), weapon, say.outcome(GunsFired)?.guns ?? guns);
    return sentences(
      `${say.name(ship)} fires ${fired} at ${say.name(target)}.`,
      tellNoReaction(say),
    );
  },
});

function harm({ options }: Battle, target: Ship, hit: Hit): Procedure {
  if (target.kind !== 'craft') return resolveDamage(options, target, hit);
  const { weapon, arc, damage, resistance } = hit;
  const roll = { damage, resistance };
  return damageCraft(target, { weapon, arc, margin: damage - resistance, roll });
}
