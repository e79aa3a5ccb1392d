import { type BattleState, roleOfRoll, type Timeline } from '@broadside/engine';
import type { Cue } from '../rule-sets/rule-set-view';
import type { TimelineIndex, EventGroup } from './timeline-index';

/** All that is on show at the playhead. It depends on `at` alone, never on the way there. */
export interface Moment {
  readonly timelineIndex: TimelineIndex;
  readonly timeline: Timeline;
  /** How many events the log had, since a live one grows. */
  readonly length: number;
  readonly at: number;
  readonly step: EventGroup;
  readonly battle: BattleState;
  /** The battle as this step found it. */
  readonly before: BattleState;
  /** What this step has done so far, each with the event that did it. */
  readonly cues: readonly (Cue & { readonly seq: number })[];
  /** The ship that the step bears on most: its target, or else whoever acts. */
  readonly subject: string | undefined;
}

export function momentAt(timelineIndex: TimelineIndex, at: number): Moment {
  const { timeline, view, length } = timelineIndex;
  const step = timelineIndex.stepAt(at);

  const cues = timeline
    .between(step.seq, at)
    .flatMap((event) =>
      view
        .cuesOf(event, timeline.battleBefore(event.seq))
        .map((cue) => ({ ...cue, seq: event.seq })),
    );
  return {
    timelineIndex,
    timeline,
    length,
    at,
    step,
    battle: timeline.foldAt(at).battle,
    before: timeline.battleBefore(step.seq),
    cues,
    subject: cues.find((cue) => cue.kind === 'shot')?.to ?? step.actor,
  };
}

/** The roll that says most about a whole step. */
export function decidingRoll(timeline: Timeline, { seq, end }: EventGroup): number | undefined {
  const rolls = timeline.rollsOf(seq, end);
  const deciding = rolls.findLast((roll) =>
    ['hit', 'harm'].includes(roleOfRoll(timeline, roll) ?? ''),
  );
  return (deciding ?? rolls[0])?.seq;
}

/** The ship whose sheet is most worth a look: one that this step changed, and its subject before others. */
export function changedShip({ battle, before, subject }: Moment): string | undefined {
  const changed = battle.ships.filter((ship, index) => ship !== before.ships[index]);
  return (changed.find(({ id }) => id === subject) ?? changed[0])?.id ?? subject;
}
