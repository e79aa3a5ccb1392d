import { DieCode } from '../../dice/code';
import { Count, Id, list, Whole } from '../../log/values';
import { refuse } from '../../result';
import { shipInPlay } from '../../rules/battle';
import { rankShips } from '../../rules/initiative';
import { difficultyAdjustment } from '../../rules/order-kind';
import { counted, listed } from '../../story/words';
import { alter } from './hull';
import { once } from './once-a-round';
import {
  canRoll,
  commandActions,
  namedOfficer,
  needing,
  part,
  penalties,
  rollable,
  skillTest,
  testOf,
} from './pools';
import {
  attemptTest,
  checkSpending,
  CREW_FIELDS,
  rollsOf,
  settleWildDie,
  withPointNames,
} from './rolling';
import { Now, order, outcome } from './sheet';
import { Department, DEPARTMENTS, Skill } from './terms';

export const Initiative = order(
  { characterPoints: CREW_FIELDS.characterPoints },
  {
    do: 'initiative',
    summary: 'Roll initiative',
    rolls: ({ ships }) => ships.map(({ id }) => id),
    check(battle, order) {
      if (order.characterPoints)
        refuse('d6.character-points', 'Character Points cannot be spent on initiative');
      const active = battle.ships.filter(({ status }) => status === 'active');
      const tests = active.map((ship) => skillTest({ battle, ship, order }, ship.id, 'tactics'));
      return {
        rolls: tests.filter(canRoll).map(({ request }) => request),
        *play() {
          const scores = [];
          for (const test of tests)
            scores.push({
              ship: test.ship.id,
              total: canRoll(test) ? yield* settleWildDie(test) : 0,
            });
          yield* rankShips('d6.initiative', scores);
        },
      };
    },
    tell: () => 'The ships roll initiative.',
  },
);

export const PrioritiesSet = outcome(
  'priorities-set',
  { ship: Id, actions: Count, now: Now },
  {
    tell: ({ ship, actions }, say) =>
      say.aside(ship, `Its captain has ${counted(actions, 'action')} to spend on them.`),
  },
);

export const Command = order(
  { ship: Id, priorities: list(Department) },
  {
    do: 'command',
    summary: 'Set the captain’s priorities',
    check(battle, order) {
      const { priorities } = order;
      if (!battle.options.departments)
        refuse(
          'd6.command',
          'every department is commanded, unless the option "departments" is on',
        );
      const ship = shipInPlay(battle, order.ship);
      const used = once('d6.command', ship, order, 'command');
      const nagged = DEPARTMENTS.find(
        (department) => priorities.filter((mention) => mention === department).length > 2,
      );
      if (nagged)
        refuse(
          'd6.command',
          `${nagged} is named more than twice: once commands it, and twice boosts it`,
        );
      const actions = commandActions({ battle, ship });
      return {
        play: () => alter('d6.command', PrioritiesSet, ship, { ...used, priorities }, { actions }),
      };
    },
    tell: ({ ship, priorities }, say) =>
      `${say.name(ship)} sets its priorities${say.aside(ship, `: ${listed(priorities) || 'none'}`)}.`,
  },
);

export const Check = order(
  {
    ...CREW_FIELDS,
    skill: Skill.optional(),
    pool: DieCode.optional(),
    difficulty: Whole.optional(),
  },
  {
    do: 'check',
    summary: 'Make any other roll',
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

      const rolled = skill
        ? skillTest(actor, 'check', skill)
        : testOf(
            actor,
            'check',
            [...part('stated', pool ?? '0D'), ...penalties(actor)],
            namedOfficer(actor)[0],
          );
      const test = needing(
        rollable(rolled),
        difficulty === undefined ? undefined : difficulty + difficultyAdjustment(order),
      );
      checkSpending([test], characterPoints);
      return {
        rolls: rollsOf(test, characterPoints),
        *play() {
          yield* attemptTest('d6.check', test, characterPoints);
        },
      };
    },
    tell: ({ ship, skill }, say) =>
      `${say.name(ship)} makes a check${skill ? ` of ${skill}` : ''}.`,
  },
);
