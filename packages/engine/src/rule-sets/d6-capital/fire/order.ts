import { sentences } from '../../../base/words';
import { GunsFired, gunsInWords, tellNoReaction } from '../attack';
import { HIT_ROLES, TABLE_ROLLS } from '../craft';
import { subjectOf } from '../duties';
import { has } from '../features';
import { aimGuns, facingArc } from '../guns';
import { withPointNames } from '../rolling';
import { order } from '../sheet';
import { checkJoining } from './coordination';
import { shotHeadline } from './headlines';
import { harm } from './hit';
import { rolledPlan } from './rolled';
import { FIRE_FIELDS } from './salvo';
import { statedPlan } from './stated';

/** The rolls of `fire` that come up only against a craft or a squadron. */
const SMALL_TARGET_ROLLS = ['scale', ...TABLE_ROLLS];

export const Fire = order({
  do: 'fire',
  summary: 'Fire a weapon',
  givenBy: 'player',
  fields: FIRE_FIELDS,
  rolls: (battle) =>
    [
      ...withPointNames('coordination', 'evasion'),
      'scale',
      ...withPointNames('attack'),
      ...['damage', 'resistance', 'effect', 'weapon', 'fuse'],
    ].filter((name) => has(battle, 'smallCraft') || !SMALL_TARGET_ROLLS.includes(name)),
  unadjustable: ['coordination-points', 'evasion-points', 'attack-points', 'scale'],
  roles: { coordination: 'prerequisite', attack: 'hit', ...HIT_ROLES },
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
  tell(order, say) {
    const { ship, weapon, target, guns } = order;
    const { who, its } = subjectOf(say, order);
    const fired = gunsInWords(say.ship(ship), weapon, say.outcome(GunsFired)?.guns ?? guns, its);
    return sentences(`${who} fires ${fired} at ${say.name(target)}.`, tellNoReaction(say));
  },
  headline: shotHeadline,
});
