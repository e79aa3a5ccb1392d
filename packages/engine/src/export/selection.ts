import { reject } from '../base/result';
import { listed, quoted } from '../base/words';
import type { Timeline } from '../log/timeline';
import { matchSide, sidesOf } from '../rules/battle';
import type { Sight } from '../rules/sight';
import type { Cite } from '../story/audience';
import { roundOf, roundsFought } from '../story/rounds';

/** Which part of a battle is told, and to whom. */
export interface Selection {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly round?: number | undefined;
  /** One side or several: leave out the others' pools, dice and sheets. */
  readonly side?: Sight;
}

/** A battle that ended between rounds is told in the earlier one, and is found under either number. */
const isInRound = (timeline: Timeline, seq: number, round: number | undefined): boolean =>
  round === undefined ||
  roundOf(timeline, seq) === round ||
  timeline.foldAt(seq).battle.round === round;

/** Checks a selection against a log, and spells its side as the log does. */
export function checkSelection(
  timeline: Timeline,
  { from, to, round, side }: Selection,
): Selection {
  for (const seq of [from, to]) if (seq !== undefined) timeline.checkSeq(seq);
  if (from !== undefined && to !== undefined && from > to)
    reject(`the story cannot run from event ${from} back to event ${to}`);
  if (!timeline.heads.some((seq) => isInRound(timeline, seq, round))) {
    const where = timeline.fold.battle.ended ? 'ended' : 'is';
    reject(
      `nothing has happened in round ${round ?? ''}: the battle ${where} in round ${roundsFought(timeline)}`,
    );
  }
  if (selectedHeads(timeline, { from, to, round }).length === 0)
    reject(`none of those events is in round ${round ?? ''}`);

  if (side === undefined) return { from, to, round };
  const sides = sidesOf(timeline.fold.battle.ships);
  const known = (name: string): string =>
    matchSide(name, sides) ?? reject(`there is no side ${quoted(name)}, only ${listed(sides)}`);
  return { from, to, round, side: typeof side === 'string' ? known(side) : side.map(known) };
}

/** The first event of each selected order or event about the log. An order that `from` falls within counts. */
export function selectedHeads(
  timeline: Timeline,
  { from = 0, to = Infinity, round }: Selection,
): number[] {
  const first = timeline.headOf(from);
  return timeline.heads.filter(
    (seq) => seq >= first && seq <= to && isInRound(timeline, seq, round),
  );
}

/**
 * How an account refers to events. A side gets the orders counted as #1, #2 and so on, since the gaps
 * between event numbers would tell how much it was not told.
 */
export function citing(timeline: Timeline, side: Sight): Cite {
  if (side === undefined) return String;
  const places = new Map(timeline.heads.map((head, place) => [head, place]));
  return (seq) => `#${places.get(timeline.headOf(seq)) ?? '?'}`;
}
