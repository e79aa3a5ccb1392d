import { capitalised, listed, sentences, stopped } from '../base/words';
import type { History } from '../log/history';
import { aimsAt, verdictAt } from '../log/verdict';
import type { Ship } from '../rules/battle';
import type { Sight } from '../rules/sight';
import { type GoalProgress, progressOf } from '../rules/goals/progress';
import { formatVerdict, type Verdict } from '../rules/goals/verdict';
import { shortName } from '../rules/short-names';
import { notDone, shipInTurn, yetToSay } from '../rules/turns';

/** Goals, the verdict and turns, in the words that every front end shows. */

/** How far each side had got by the event `seq`, toward the goal that it has at the end of the log. */
export const progressAt = (
  history: History,
  seq = history.length - 1,
  side?: Sight,
): GoalProgress[] => progressOf(history.rules, aimsAt(history), history.foldAt(seq).battle, side);

/** `Escape with Heron. Heron: jump plotted 1 of 2 rounds.` */
export const formatProgress = ({ goal, status, progress }: GoalProgress): string =>
  sentences(
    stopped(`${capitalised(goal)}${status === 'open' ? '' : `: ${status}`}`),
    stopped(progress),
  );

/** What a verdict adds to a battle's result: why it ended so or, if it has not ended, the verdict so far. */
export const reasonInWords = (battle: { ended: boolean; verdict: Verdict | null }): string =>
  !battle.verdict
    ? ''
    : battle.ended
      ? battle.verdict.why
      : `Verdict: ${formatVerdict(battle.verdict)}`;

/** A verdict that the game master has yet to act on. */
export interface OpenVerdict {
  /** `Rebel wins. Heron has escaped.` */
  readonly text: string;
  /** The order that would end the battle so. */
  readonly ending: { readonly do: 'end-battle'; readonly winner?: string };
}

export function openVerdict(history: History, seq = history.length - 1): OpenVerdict | undefined {
  const verdict = !history.foldAt(seq).battle.ended && verdictAt(history, seq);
  if (!verdict) return undefined;
  const { winner } = verdict;
  return {
    text: formatVerdict(verdict),
    ending: { do: 'end-battle', ...(winner !== null && { winner }) },
  };
}

/** `Heron’s turn`; undefined if it is nobody's. */
export function whoseTurn(history: History, seq = history.length - 1): string | undefined {
  const { battle } = history.foldAt(seq);
  const ship = shipInTurn(history.rules, battle);
  return ship && `${shortName(ship, battle)}’s turn`;
}

const MOST_NAMED = 8;

/** `Heron (Vex and Bo) and Kite`: the ships that are not done, with who aboard is not. Empty if all are. */
export function notDoneInWords(history: History, except: readonly string[] = []): string {
  const { rules, fold } = history;
  const named = (ship: Ship): string => {
    const begun = fold.battle.done.some((one) => one.ship === ship.id);
    const people = yetToSay(rules, fold.battle, ship).map(({ name }) => name);
    const who = people.length > (begun ? 0 : 1) ? ` (${listed(people)})` : '';
    return `${shortName(ship, fold.battle)}${who}`;
  };
  const ships = notDone(rules, fold.battle).filter(({ id }) => !except.includes(id));
  const more = ships.length > MOST_NAMED ? [`${ships.length - MOST_NAMED} more`] : [];
  return listed([...ships.slice(0, MOST_NAMED).map(named), ...more]);
}

/** `Round 2: Heron’s turn.` and `Yet to act: Heron and Kite.` */
export function roundInWords(history: History): [turn: string, rest: string] {
  const { round } = history.fold.battle;
  const [turn, left] = [whoseTurn(history), notDoneInWords(history)];
  const rest = left ? stopped(`Yet to act: ${left}`) : 'Every ship is done.';
  return [`Round ${round}${turn ? `: ${turn}` : ''}.`, rest];
}
