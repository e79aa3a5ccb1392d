import type { History } from '../log/history';
import type { Fold } from '../log/step';

/** Every passage asks, so the answer is kept for each state. */
const FOUGHT = new WeakMap<Fold, number>();

/**
 * How many rounds had been fought by the event `seq`. A table often ends a round and then the battle,
 * which leaves the state in a round where nothing happened. That one does not count.
 */
export function roundsFought(history: History, seq = history.length - 1): number {
  const fold = history.foldAt(seq);
  const { ended, round } = fold.battle;
  if (!ended || round === 1) return round;
  const rounds = FOUGHT.get(fold) ?? (anyFightingIn(history, fold) ? round : round - 1);
  FOUGHT.set(fold, rounds);
  return rounds;
}

/** Next round rolls initiative, whether or not anyone then plays. */
const NO_FIGHTING = ['initiative', 'done', 'end-battle'];

function anyFightingIn(history: History, { battle, earlier }: Fold): boolean {
  for (
    let standing = earlier;
    standing?.battle.round === battle.round;
    standing = standing.earlier
  ) {
    const order = history.orderAt(standing.seq);
    if (!NO_FIGHTING.includes(order.do) && !history.rules.orders.get(order.do)?.afterEnd)
      return true;
  }
  return false;
}

/** The round under which the story tells the event `seq`. */
export function roundOf(history: History, seq: number): number {
  const { round } = history.foldAt(seq).battle;
  return round === history.fold.battle.round ? roundsFought(history) : round;
}

/** `Round 3`, or how the battle ended, as of the event `seq`. */
export function stageAt(history: History, seq = history.length - 1): string {
  const { ended, winner } = history.foldAt(seq).battle;
  const round = roundsFought(history, seq);
  if (!ended) return `Round ${round}`;
  return `Ended in round ${round}${winner === null ? '' : `, won by ${winner}`}`;
}
