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
  switch (kind) {
    case 'escape':
      return `${which} escape${s}`;
    case 'protect':
      return `${which} last${s} through round ${rounds}`;
    case 'destroy':
    case 'capture':
      return `${side} ${kind}s ${which}`;
    case 'defeat':
      if (stated) return `${side} wins`;
      // A side whose quarry gets away is left holding the field, and has lost.
      return aims.every((other) => other === aim || other.kind === 'escape')
        ? `${side} stops the escape`
        : `${side} holds the field`;
  }
}
