import type { Timeline } from '../log/timeline';
import { type EventOf, isEvent, isHead } from '../events/events';
import { isRuling } from '../rules/map-rulings';
import { isStated } from '../rules/stated';
import type { RollStanding } from './dice-check';

export const NOTHING_COUNTED = {
  /** Each roll counts once, and a retracted one only as retracted. One with faulty dice is not counted. */
  rolls: { verified: 0, sealed: 0, typed: 0, retracted: 0 },
  /** Dice that were thrown and no longer count: undone, or dropped by an amendment. */
  discardedDice: 0,
  /** Engine rolls under a seal that had no phrase yet, which its holder could have picked to suit. */
  unphrasedRolls: 0,
  /** What else an audit cannot vouch for. */
  unvouched: {
    /** Sealed rolls whose secret will never be revealed. */
    lost: 0,
    /** Retracted rolls that no amendment kept. */
    thrownAway: 0,
    adjusted: 0,
    diceChanged: 0,
    stated: 0,
    /** Orders that were forced, or that overrule the map, included. */
    rulings: 0,
    amendments: 0,
    phrases: 0,
    afterReceipt: 0,
  },
};
export type Tally = Readonly<typeof NOTHING_COUNTED>;

export function tally(
  timeline: Timeline,
  standings: ReadonlyMap<number, RollStanding>,
  latestReceipt: number,
): Tally {
  const rolls = { ...NOTHING_COUNTED.rolls };
  const unvouched = {
    ...NOTHING_COUNTED.unvouched,
    afterReceipt: timeline.length - 1 - latestReceipt,
  };
  let [retracted, difficultyAdjusted] = [false, false];

  for (const event of timeline.events) {
    if (isHead(event)) retracted = timeline.retractedBy(event.seq) !== undefined;
    if (isEvent(event, 'order-amended')) unvouched.amendments++;
    if (isEvent(event, 'phrase-added')) unvouched.phrases++;
    if (isEvent(event, 'order-given') && !retracted) {
      const { order } = event.data;
      if (isStated(timeline.rules, order)) unvouched.stated++;
      if (isRuling(timeline.rules, timeline.foldAt(event.seq - 1).battle, order))
        unvouched.rulings++;
      difficultyAdjusted = order.adjust?.difficulty !== undefined;
    }
    if (!isEvent(event, 'dice-rolled')) continue;

    const { parts, needs, diceChanged } = event.data;
    if (retracted) {
      rolls.retracted++;
      continue;
    }
    const standing = standings.get(event.seq) ?? 'wrong';
    if (standing === 'lost') unvouched.lost++;
    if (standing !== 'wrong') rolls[standing === 'lost' ? 'sealed' : standing]++;
    if (parts.some(({ part }) => part === 'adjust') || (difficultyAdjusted && needs !== undefined))
      unvouched.adjusted++;
    if (diceChanged) unvouched.diceChanged++;
  }
  const thrown = timeline.events.filter((event) => isEvent(event, 'dice-rolled'));
  const { discardedDice, thrownAway } = discarded(timeline, thrown);
  return {
    rolls,
    discardedDice,
    unphrasedRolls: thrown.filter((roll) => isUnphrased(timeline, roll)).length,
    unvouched: { ...unvouched, thrownAway },
  };
}

type Roll = EventOf<'dice-rolled'>;

/** All that was ever thrown, less what the standing rolls hold. A die counts once, however it explodes. */
function discarded(
  timeline: Timeline,
  rolls: readonly Roll[],
): { discardedDice: number; thrownAway: number } {
  // A kept total stands for the dice of its first throw, whatever its pool has become.
  const diceInTotal = new Map<number, number>();
  let [discardedDice, thrownAway] = [0, 0];
  for (const { seq, data } of rolls) {
    const held = diceInTotal.get(data.from ?? -1) ?? data.dice;
    if (!data.faces) diceInTotal.set(seq, held);
    const kept = data.source === 'kept';
    const stands = timeline.retractedBy(seq) === undefined;
    discardedDice += (kept ? (data.gained ?? 0) : data.dice) - (stands ? held : 0);
    thrownAway += (kept ? 0 : 1) - (stands ? 1 : 0);
  }
  return { discardedDice, thrownAway };
}

function isUnphrased(timeline: Timeline, { seq, data }: Roll): boolean {
  const { dice } = timeline.foldAt(seq).record;
  return data.draw !== undefined && dice.kind === 'sealed' && dice.phrases.length === 0;
}
