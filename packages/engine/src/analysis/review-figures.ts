import type { History } from '../log/history';
import { chancesOf, marginOf } from './chances';
import type { Moment } from './moments';
import { type Questions, questionsOf } from './questions';
import { type Lens, lookedAt } from './where-to-look';
import { answersTo } from './words';

export interface TurningPoint {
  /** The order's own event. */
  readonly seq: number;
  /** The side that gained most or, if none gained, the one that lost most. */
  readonly side: string;
  readonly change: number;
  /** That side's question, and its figures before and after, as they are told beside the line. */
  readonly question: string;
  readonly from: string;
  readonly to: string;
}

export interface Chances {
  readonly seq: number;
  readonly sides: Readonly<Record<string, number>>;
  /** 0 where the review did not look. The chances are then read off the line between those where it did. */
  readonly runs: number;
  /** There is a verdict, so the chances are no estimate. */
  readonly settled: boolean;
}

/** What `review --json` prints. */
export interface Review {
  /** The fewest from any order that it looked at. */
  readonly runs: number;
  /** Each chance that it looked at is within this much of the autopilot's true one, with 95% confidence. */
  readonly margin: number;
  readonly questions: Questions;
  /** At event 0, and then at the last event of each order that stands. */
  readonly chances: readonly Chances[];
  /** The largest first. */
  readonly turningPoints: readonly TurningPoint[];
  /** A sentence, if the sides can hardly hurt each other. */
  readonly stalemate: string | null;
  readonly assumptions: string;
}

/** A review's figures from the runs so far. */
export function reviewFrom(
  history: History,
  lens: Lens,
): Omit<Review, 'stalemate' | 'assumptions'> {
  const { moments, mostRuns } = lens;
  const questions = questionsOf(history);
  const chances = lineThrough(moments, Object.keys(questions));
  const estimated = chances.filter(({ runs, settled }) => runs > 0 && !settled);
  const turningPoints = moments.flatMap((after, index): TurningPoint[] => {
    const before = moments[index - 1];
    if (!before?.winners.length || after.winners.length === 0) return [];
    const swing = lens.swings(before, after).find(({ significant }) => significant);
    if (!swing || !lens.explains(before, after, swing)) return [];
    const { side } = swing;
    const [from = '', to = ''] = [before, after].map(
      ({ winners, verdict }) =>
        answersTo(questions, {
          sides: chancesOf(Object.keys(questions), winners),
          runs: winners.length,
          settled: verdict !== null,
        }).find((answer) => answer.side === side)?.figure,
    );
    const [change, question = side] = [swing.to - swing.from, questions[side]];
    return [{ seq: after.order, side, change, question, from, to }];
  });
  return {
    runs: estimated.reduce((least, { runs }) => Math.min(least, runs), mostRuns),
    margin: estimated.reduce(
      (widest, { sides, runs }) => Math.max(widest, marginOf(Object.values(sides), runs)),
      0,
    ),
    questions,
    chances,
    turningPoints: turningPoints.sort((a, b) => Math.abs(b.change) - Math.abs(a.change)),
  };
}

/** The chances at every order: as they were found, or else in a straight line between the nearest. */
function lineThrough(moments: readonly Moment[], sides: readonly string[]): Chances[] {
  const known = lookedAt(moments).map((moment) => ({
    index: moments.indexOf(moment),
    chances: chancesOf(sides, moment.winners),
  }));
  let next = 0;
  return moments.flatMap(({ seqs, winners, verdict }, index) => {
    while ((known[next]?.index ?? index) < index) next++;
    const to = known[next] ?? known[next - 1];
    const from = (to?.index === index ? to : known[next - 1]) ?? to;
    if (!from || !to) return [];
    const along = from === to ? 0 : (index - from.index) / (to.index - from.index);
    const between = sides.map((side) => {
      const [start = 0, end = 0] = [from.chances[side], to.chances[side]];
      return [side, start + along * (end - start)] as const;
    });
    const figures = { sides: Object.fromEntries(between), runs: winners.length };
    return seqs.map((seq) => ({ seq, ...figures, settled: verdict !== null }));
  });
}
