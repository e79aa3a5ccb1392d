import { refuse } from '../../base/result';
import { sentences, stopped } from '../../base/words';
import { Goals } from '../../events/goal';
import { gameMaster } from '../../schema/rights';
import type { BattleState } from '../battle';
import { ordersOf } from '../order-kind';
import { outcomesOf } from '../outcome-kind';
import { conclude } from '../procedure';
import { aimOf, checkedGoals } from './aims';
import { goalInWords } from './words';

/** `Rebel means to escape with Heron.` */
export const goalsInWords = (goals: Goals, battle: BattleState): string =>
  sentences(
    ...Object.entries(goals).map(([side, goal]) =>
      stopped(`${side} means to ${goalInWords(aimOf(side, goal, true), battle)}`),
    ),
  );

export const GoalsSet = outcomesOf<BattleState>()(
  'goals-set',
  { goals: Goals },
  {
    tell: ({ goals }, say) => goalsInWords(goals, say.before),
    evolve: (battle, { goals }) => ({ goals: { ...battle.goals, ...goals } }),
  },
);

export const SetGoals = ordersOf<BattleState>()(
  { set: gameMaster(Goals) },
  {
    do: 'goals',
    summary: 'Say what a side is trying to do',
    givenBy: 'gm',
    afterEnd: true,
    check({ ships }, { set }) {
      if (Object.keys(set).length === 0) refuse('common.goals', 'say which side has which goal');
      const specs = ships.map(({ spec }) => spec);
      const goals = checkedGoals(specs, set, ['set']);
      return { play: () => conclude('common.goals', GoalsSet, { goals }) };
    },
    tell: () => 'The game master sets goals.',
  },
);
