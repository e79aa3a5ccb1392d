import {
  type Dispute,
  disputesOf,
  grouped,
  isEvent,
  isRetraction,
  isRuling,
  kindOfPassage,
  type LogEvent,
  type Progress,
  sees,
  type Ship,
  type Timeline,
} from '@broadside/engine';
import { viewOf } from '../rule-sets';
import { isAttack, type RuleSetView } from '../rule-sets/rule-set-view';
import { screenedView } from './screened-view';

export type Mark = 'ruling' | 'undo' | 'dispute';

/** An order with all that came of it, or an event about the log: what people step by. */
export interface EventGroup {
  readonly index: number;
  readonly seq: number;
  readonly end: number;
  readonly round: number;
  readonly kind: string;
  /** The ship that was given the order. */
  readonly actor: string | undefined;
  readonly ships: readonly string[];
  readonly people: readonly string[];
  readonly mark: Mark | undefined;
}

/**
 * An index of a timeline, made once and extended as the log grows, so that a seek never has to
 * look through the log. Its lists of step indexes are in order.
 */
export class TimelineIndex {
  readonly view: RuleSetView;
  readonly steps: EventGroup[] = [];
  /** The steps that end a round. */
  readonly roundEnds: number[] = [];
  readonly kinds = new Set<string>();
  readonly people = new Set<string>();
  /** How many events are indexed. */
  length = 0;
  /** The steps with a hit, by the id of the ship that was hit. The key '' lists them all. */
  readonly #hits = new Map<string, number[]>();
  /** By the event that they are about; undefined once the log has gained one, until they are asked for. */
  #disputes: Map<number, Dispute[]> | undefined = new Map();

  constructor(
    readonly timeline: Timeline,
    /** Through the game master's screen: the only sides whose sheets and dice are shown. */
    readonly sides?: readonly string[],
  ) {
    const view = viewOf(timeline.rules);
    this.view = sides ? screenedView(view, timeline, sides) : view;
  }

  /** Whether a ship's sheet and dice are shown. */
  sees(ship: Ship): boolean {
    return sees(this.sides, ship.spec.side);
  }

  /** Indexes whatever the timeline has gained. */
  *catchUp(): Progress<void> {
    const { timeline, steps } = this;
    // The last order may have been unfinished.
    for (let index = Math.max(0, steps.length - 1); index < timeline.heads.length; index++) {
      const seq = timeline.heads[index] ?? 0;
      this.#add(index, timeline.between(seq, timeline.endOf(seq)), seq);
      if (index % 1024 === 1023) yield index / timeline.heads.length;
    }
  }

  #add(index: number, events: readonly LogEvent[], seq: number): void {
    const { timeline } = this;
    const end = seq + events.length - 1;
    const { round } = timeline.battleBefore(seq);
    const after = timeline.foldAt(end).battle;
    const kind = kindOfPassage(events[0]);
    // A device that joins a hosted table is recorded after whatever came last, but is no part of it.
    const own = events.filter((event) => !isEvent(event, 'chain-committed'));
    const people = [...new Set(own.flatMap(({ by }) => by ?? []))];
    const ships = [...new Set(events.flatMap(shipsIn))];
    const [actor] = events.slice(0, 1).flatMap(shipsIn);
    const mark = markOf(this.timeline, events[0]);
    this.steps[index] = { index, seq, end, round, kind, actor, ships, people, mark };

    this.kinds.add(kind);
    for (const person of people) this.people.add(person);
    if (after.round !== round) noteOnce(this.roundEnds, index);
    this.#noteHits(index, events);
    if (kind.startsWith('dispute-')) this.#disputes = undefined;
    this.length = end + 1;
  }

  #noteHits(index: number, events: readonly LogEvent[]): void {
    const cues = events.flatMap((event) =>
      this.view.cuesOf(event, this.timeline.battleBefore(event.seq)),
    );
    const struck = cues.flatMap((cue) =>
      cue.kind === 'flare' || cue.kind === 'blast' ? cue.ship : [],
    );
    const aimedAt = cues.flatMap((cue) => (cue.kind === 'shot' && isAttack(cue) ? cue.to : []));
    const landed = cues.findLast((cue) => cue.kind === 'result')?.result === 'hit';
    for (const id of [...struck, ...(landed ? aimedAt : [])]) {
      noteOnce(listUnder(this.#hits, id), index);
      noteOnce(listUnder(this.#hits, ''), index);
    }
  }

  /** The step that the event `seq` is part of. */
  stepAt(seq: number): EventGroup {
    return this.step(countUpTo(this.timeline.heads, seq) - 1);
  }

  /** The step with this index, or the first or last if there is none. */
  step(index: number): EventGroup {
    const step = this.steps[Math.min(Math.max(index, 0), this.steps.length - 1)];
    if (!step) throw new RangeError('the index has not caught up with its timeline');
    return step;
  }

  /** The steps in which this ship, or else any ship, was hit. */
  hitsOn(ship = ''): readonly number[] {
    return this.#hits.get(ship) ?? [];
  }

  disputesOf(seq: number): readonly Dispute[] {
    this.#disputes ??= grouped(disputesOf(this.timeline), ({ about }) => about);
    return this.#disputes.get(seq) ?? [];
  }
}

/** How many of these ascending numbers are at most `limit`. */
export function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function shipsIn(event: LogEvent): string[] {
  const data: object = isEvent(event, 'order-given') ? event.data.order : event.data;
  const named = ['ship' in data && data.ship, 'target' in data && data.target];
  return named.filter((id) => typeof id === 'string');
}

function markOf(timeline: Timeline, head: LogEvent | undefined): Mark | undefined {
  if (isEvent(head, 'order-given')) {
    const battle = timeline.battleBefore(head.seq);
    return isRuling(timeline.rules, battle, head.data.order) ? 'ruling' : undefined;
  }
  if (isRetraction(head)) return 'undo';
  return isEvent(head, 'dispute-raised') ? 'dispute' : undefined;
}

function noteOnce(list: number[], index: number): void {
  if (list.at(-1) !== index) list.push(index);
}

function listUnder<K, V>(lists: Map<K, V[]>, key: K): V[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
