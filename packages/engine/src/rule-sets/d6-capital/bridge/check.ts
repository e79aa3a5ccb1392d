import { DieCode } from '../../../dice/code';
import { checkHeadline } from '../../../rules/headline';
import { sequence } from '../../../rules/procedure';
import { Whole } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { difficultyAdjustment } from '../../../rules/order-kind';
import { gameMaster, player } from '../../../schema/rights';
import { briefSubjectOf, subjectOf } from '../duties';
import { handlingParts } from '../evasion';
import { has } from '../features';
import {
  type Actor,
  hurtParts,
  namedOfficer,
  ownCode,
  part,
  penalties,
  poolRoll,
  requireWholeDie,
  type ShipRoll,
  skillRoll,
  withDifficulty,
} from '../pools';
import { checkSpending, CREW_FIELDS, crewRolls, rollAgainstDifficulty, rollsOf } from '../rolling';
import { order } from '../sheet';
import { Skill } from '../terms';

/** d6.check: a skill that is rolled as no station's action. */
export function checkRoll(actor: Actor, name: string, skill: Skill): ShipRoll {
  const flies = skill === 'piloting' && has(actor.battle, 'hazards');
  return skillRoll(actor, name, skill, flies ? handlingParts(actor) : []);
}

/** A pool that is stated for a character is theirs, so a Force Point doubles it and their wounds come off it. */
function statedRoll(actor: Actor, pool: string): ShipRoll {
  const { battle, ship } = actor;
  const officer = namedOfficer(actor);
  const own =
    officer && has(battle, 'characters')
      ? [...ownCode(ship, officer, 'stated', pool), ...hurtParts(ship, officer)]
      : part('stated', pool);
  return poolRoll(actor, 'check', [...own, ...penalties(actor)], officer);
}

export const Check = order({
  do: 'check',
  summary: 'Make any other roll',
  givenBy: 'player',
  fields: {
    ...CREW_FIELDS,
    skill: player(Skill).optional(),
    pool: gameMaster(DieCode).optional(),
    difficulty: gameMaster(Whole).optional(),
  },
  ...crewRolls('check'),
  difficulty: true,
  check(battle, order) {
    const { skill, pool, difficulty } = order;
    const actor = { battle, ship: shipInPlay(battle, order.ship), order };
    if (order.why === undefined) refuse('d6.check', 'a check needs a "why"');
    if ((skill === undefined) === (pool === undefined))
      refuse('d6.check', 'a check has either a "skill" or a "pool"');
    if (difficulty === undefined && order.adjust?.difficulty)
      refuse('d6.check', 'this check has no difficulty to adjust');

    const base = skill ? checkRoll(actor, 'check', skill) : statedRoll(actor, pool ?? '0D');
    const shipRoll = withDifficulty(
      requireWholeDie(base),
      difficulty === undefined ? undefined : difficulty + difficultyAdjustment(order),
    );
    checkSpending([shipRoll], order);
    return {
      rolls: () => rollsOf(shipRoll),
      play: () => sequence(rollAgainstDifficulty('d6.check', shipRoll)),
    };
  },
  tell(order, say) {
    const { who, ship, person } = subjectOf(say, order);
    return `${who} makes a check${order.skill ? ` of ${order.skill}` : ''}${person ? ` aboard ${ship}` : ''}.`;
  },
  headline(order, say) {
    const { who } = briefSubjectOf(say, order);
    return checkHeadline(`${who} ${order.skill ? `rolls ${order.skill}` : 'makes a check'}`, say);
  },
});
