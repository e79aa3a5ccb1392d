import type { History } from '../log/history';
import { aimsAt } from '../log/verdict';
import type { BattleState } from '../rules/battle';
import type { Aim } from '../rules/goals/aims';
import { namesOf } from '../rules/goals/words';

/** By side, what its chance is the chance of, under the log's latest goals: `Heron escapes`. */
export type Questions = Readonly<Record<string, string>>;

export function questionsOf(history: History): Questions {
  const aims = aimsAt(history);
  return Object.fromEntries(
    aims.map((aim) => [aim.side, questionOf(aim, aims, history.fold.battle)]),
  );
}

function questionOf(aim: Aim, aims: readonly Aim[], battle: BattleState): string {
  const { side, kind, ships, atLeast, rounds, stated } = aim;
  const which = `${atLeast < ships.length ? `${atLeast} of ` : ''}${namesOf(battle, ships)}`;
  const s = atLeast === 1 ? 's' : '';
  // A side may be called `Empire` or `Raiders`.
  const does = (verb: string): string => `${side} ${verb}${/[^isu]s$/.test(side) ? '' : 's'}`;
  switch (kind) {
    case 'escape':
      return `${which} escape${s}`;
    case 'protect':
      return `${which} last${s} through round ${rounds}`;
    case 'destroy':
    case 'capture':
      return `${does(kind)} ${which}`;
    case 'defeat':
      if (stated) return does('win');
      // A side whose quarry gets away is left holding the field, and has lost.
      return aims.every((other) => other === aim || other.kind === 'escape')
        ? `${does('stop')} the escape`
        : `${does('hold')} the field`;
  }
}
