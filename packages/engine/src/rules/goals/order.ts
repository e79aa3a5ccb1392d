import { refuse } from '../../base/result';
import { sentences, stopped } from '../../base/words';
import { Goals } from '../../events/goal';
import { own } from '../../schema/input-hints';
import { gameMaster } from '../../schema/rights';
import { type BattleState, sidesOf } from '../battle';
import { headline } from '../headline';
import { ordersOf } from '../order-kind';
import { outcomesOf } from '../outcome-kind';
import { conclude } from '../procedure';
import { type Aim, aimOf, checkedGoals } from './aims';
import { goalInWords } from './words';

/** In the order of the sides, since a log does not keep the order of a record's keys. */
const statedAims = (goals: Goals, { ships }: BattleState): Aim[] =>
  sidesOf(ships).flatMap((side) => {
    const goal = own(goals, side);
    return goal ? aimOf(side, goal, true) : [];
  });

/** `Rebel means to escape with Heron.` */
export const goalsInWords = (goals: Goals, battle: BattleState): string =>
  sentences(
    ...statedAims(goals, battle).map((aim) =>
      stopped(`${aim.side} means to ${goalInWords(aim, battle)}`),
    ),
  );

export const GoalsSet = outcomesOf<BattleState>()({
  type: 'goals-set',
  fields: { goals: Goals },
  tell: ({ goals }, say) => goalsInWords(goals, say.before),
  evolve: (battle, { goals }) => ({ goals: { ...battle.goals, ...goals } }),
});

export const SetGoals = ordersOf<BattleState>()({
  do: 'goals',
  summary: 'Set a side’s goal',
  givenBy: 'gm',
  fields: { set: gameMaster(Goals) },
  afterEnd: true,
  check({ ships }, { set }) {
    if (Object.keys(set).length === 0) refuse('common.goals', 'say which side has which goal');
    const specs = ships.map(({ spec }) => spec);
    const goals = checkedGoals(specs, set, ['set']);
    return { play: () => conclude('common.goals', GoalsSet, { goals }) };
  },
  tell: () => 'The game master sets goals.',
  headline(_order, say) {
    const goals = statedAims(say.outcome(GoalsSet)?.goals ?? {}, say.before).map(
      (aim) => `${aim.side} to ${goalInWords(aim, say.before)}`,
    );
    return headline('New goals', 'plain', ...goals);
  },
});
