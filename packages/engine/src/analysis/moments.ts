import { sum } from '../dice/pool';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import { aimsAt, verdictAt } from '../log/verdict';
import type { BattleState } from '../rules/battle';
import type { Verdict } from '../rules/goals/verdict';

/** A stretch of a battle over which the chances are the same. */
export interface Moment {
  /** The order that brought it about; 0 for the start. */
  readonly order: number;
  /** The last event of that order, and of each one after it that changed nothing. */
  readonly seqs: [number, ...number[]];
  readonly verdict: Verdict | null;
  /** A guess at how much its order did, in ships lost. It only says where to look first. */
  readonly weight: number;
  /** The winner of each run from here. A verdict needs no runs, and has them all from the start. */
  winners: readonly (string | null)[];
  /** What those runs took. */
  work: number;
}

/** The moments of a log's standing orders, under its latest goals. */
export function momentsOf(history: History, mostRuns: number): Moment[] {
  const aims = aimsAt(history);
  const moments: Moment[] = [];
  let before = history.foldAt(0).battle;
  for (const order of [0, ...standingSince(history.fold).map(({ seq }) => seq)]) {
    const seq = order && history.endOf(order);
    const { battle } = history.foldAt(seq);
    const verdict = verdictAt(history, seq, aims);
    const last = moments.at(-1);
    if (last && last.verdict?.winner === verdict?.winner && (verdict || isSame(before, battle)))
      last.seqs.push(seq);
    else {
      const winners = verdict ? Array<string | null>(mostRuns).fill(verdict.winner) : [];
      const weight = weightOf(history, before, battle);
      moments.push({ order, seqs: [seq], verdict, weight, winners, work: 0 });
    }
    before = battle;
  }
  return moments;
}

/** States share whatever did not change. */
const isSame = (before: BattleState, after: BattleState): boolean =>
  (['ships', 'field', 'round', 'initiative', 'captured'] as const).every(
    (key) => before[key] === after[key],
  );

/** That of an order which harms, mends and moves no ship in or out of the fight. */
export const LEAST_WEIGHT = 0.02;

function weightOf({ rules }: History, before: BattleState, after: BattleState): number {
  const changes = after.ships.map((ship, index) => {
    const was = before.ships[index];
    if (was === ship) return 0;
    if (was?.status !== ship.status) return 1;
    const fitness = [was, ship].map(
      (one) => `${rules.fitness.canFight(one, after)} ${rules.fitness.helpless(one, after)}`,
    );
    return Math.abs(rules.healthOf(ship) - rules.healthOf(was)) + (new Set(fitness).size - 1) / 2;
  });
  return LEAST_WEIGHT + sum(changes);
}
