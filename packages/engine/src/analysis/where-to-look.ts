import type { Moment } from './moments';
import type { Swing } from './turning-points';

/**
 * Where a review spends its runs. It goes by levels, each with twice the runs of the last: first at
 * a few moments spread over the battle, and then closer wherever the line moves.
 */

/** A moment, and the runs that it should have. */
export type Wish = readonly [Moment, number];

export interface Lens {
  readonly moments: readonly Moment[];
  readonly mostRuns: number;
  swings(before: Moment, after: Moment): Swing[];
  explains(before: Moment, after: Moment, swing: Swing): boolean;
}

export const FIRST_RUNS = 4;
/** A line is worth more moments only as it gets the runs to tell them apart. */
const RUNS_PER_MOMENT = 6;
/** In standard errors: enough to be worth a closer look, though not to be believed. */
const SUSPICIOUS = 2;
/** How many times a level's runs may go to making sure of one turning point. */
const CLOSEST = 4;

/** What is still lacking at a level, the most telling first. */
export function wishesAt(level: number, lens: Lens): Wish[] {
  const { moments, mostRuns } = lens;
  const count = Math.max(Math.log2(level), level / RUNS_PER_MOMENT);
  const spread = level < mostRuns ? spreadOver(moments, count) : moments;
  const line = lacking([...lookedAt(moments), ...spread].map((moment) => [moment, level]));
  // The first level is only a sketch, to have something to show at once.
  return line.length > 0 || level <= FIRST_RUNS ? line : lacking(closerLooks(level, lens));
}

export const lookedAt = (moments: readonly Moment[]): Moment[] =>
  moments.filter(({ winners }) => winners.length > 0);

const lacking = (wishes: readonly Wish[]): Wish[] => [
  ...new Map(wishes.filter(([{ winners }, runs]) => winners.length < runs)),
];

/**
 * Both ends of the open battle, about `count` moments between, and both sides of the heaviest orders.
 * The stride is a power of two, so a battle that grows is looked at in the places that it was before.
 */
function spreadOver(moments: readonly Moment[], count: number): Moment[] {
  const stride = 2 ** Math.ceil(Math.log2(moments.length / count));
  const heaviest = new Set(moments.toSorted((a, b) => b.weight - a.weight).slice(0, count / 4));
  return moments.filter((moment, index) => {
    const next = moments[index + 1];
    if (!next) return true;
    const telling = next.verdict !== null || heaviest.has(moment) || heaviest.has(next);
    return telling || index % Math.max(1, stride) === 0;
  });
}

/** Narrows each move of the line down to one order, and then plays until it is sure of that one. */
function closerLooks(level: number, lens: Lens): Wish[] {
  const { moments, mostRuns } = lens;
  const looked = lookedAt(moments);
  const moves = looked.slice(1).flatMap((after, index) => {
    const before = looked[index] ?? after;
    const swings = lens.swings(before, after);
    const swing = swings.find(({ sureness }) => sureness >= SUSPICIOUS);
    return swing ? { before, after, swing } : [];
  });
  return moves
    .sort((a, b) => Math.abs(b.swing.change) - Math.abs(a.swing.change))
    .flatMap(({ before, after, swing }): Wish[] => {
      const gap = moments.slice(moments.indexOf(before), moments.indexOf(after) + 1);
      if (gap.length > 2) return likeliestStep(gap).map((moment) => [moment, level]);
      if (swing.significant || !lens.explains(before, after, swing)) return [];
      const had = Math.min(before.winners.length, after.winners.length);
      return gap.map((moment) => [moment, Math.min(2 * had, CLOSEST * level, mostRuns)]);
    });
}

/** Both sides of the heaviest order in a gap, favouring its middle so that a long gap is halved. */
function likeliestStep(gap: readonly Moment[]): Moment[] {
  const scores = gap.map(({ weight }, index) => weight * Math.min(index, gap.length - index));
  const index = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
  return gap.slice(index - 1, index + 1);
}
