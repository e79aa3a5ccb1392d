import { DieCode } from '../../../dice/code';
import { Whole } from '../../../schema/values';
import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { difficultyAdjustment } from '../../../rules/order-kind';
import { gameMaster, player } from '../../../schema/rights';
import {
  namedOfficer,
  withDifficulty,
  part,
  penalties,
  requireWholeDie,
  skillRoll,
  poolRoll,
} from '../pools';
import {
  rollAgainstDifficulty,
  checkSpending,
  CREW_FIELDS,
  rollsOf,
  withPointNames,
} from '../rolling';
import { order } from '../sheet';
import { Skill } from '../terms';

export const Check = order(
  {
    ...CREW_FIELDS,
    skill: player(Skill).optional(),
    pool: gameMaster(DieCode).optional(),
    difficulty: gameMaster(Whole).optional(),
  },
  {
    do: 'check',
    summary: 'Make any other roll',
    givenBy: 'player',
    rolls: () => withPointNames('check'),
    unadjustable: ['check-points'],
    difficulty: true,
    check(battle, order) {
      const { skill, pool, difficulty, characterPoints } = order;
      const actor = { battle, ship: shipInPlay(battle, order.ship), order };
      if (order.why === undefined) refuse('d6.check', 'a check needs a "why"');
      if ((skill === undefined) === (pool === undefined))
        refuse('d6.check', 'a check has either a "skill" or a "pool"');
      if (difficulty === undefined && order.adjust?.difficulty)
        refuse('d6.check', 'this check has no difficulty to adjust');

      const base = skill
        ? skillRoll(actor, 'check', skill)
        : poolRoll(
            actor,
            'check',
            [...part('stated', pool ?? '0D'), ...penalties(actor)],
            namedOfficer(actor),
          );
      const shipRoll = withDifficulty(
        requireWholeDie(base),
        difficulty === undefined ? undefined : difficulty + difficultyAdjustment(order),
      );
      checkSpending([shipRoll], characterPoints);
      return {
        rolls: () => rollsOf(shipRoll, characterPoints),
        *play() {
          yield* rollAgainstDifficulty('d6.check', shipRoll, characterPoints);
        },
      };
    },
    tell: ({ ship, skill }, say) =>
      `${say.name(ship)} makes a check${skill ? ` of ${skill}` : ''}.`,
  },
);
