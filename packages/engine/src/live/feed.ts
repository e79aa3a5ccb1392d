import {
  BehaviorSubject,
  map,
  type Observable,
  observeOn,
  queueScheduler,
  ReplaySubject,
  Subject,
  subscribeOn,
} from 'rxjs';
import { sameJson } from '../base/hash';
import { finish } from '../base/progress';
import { causesOf } from '../base/result';
import { type Ending, readingInto, type ReadLog } from '../load/reading';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import type { Log } from '../log/log';
import { Timeline } from '../log/timeline';

/** A change to a log. Its timeline is the same object as before, grown, unless this is a reset. */
export interface Update extends Log {
  /** The `seq` of the first event that is new, and of the last. */
  readonly from: number;
  readonly to: number;
  /** Forget what came before: this is the first update, or the log was replaced by another. */
  readonly reset: boolean;
}

/** A log that grows. It holds the stream that its timeline collects, and tells subscribers of each change. */
export class LogFeed {
  #log!: ReadLog;
  #grown!: Subject<History>;
  readonly #changes = new Subject<Update>();
  readonly #latest = new ReplaySubject<Update>(1);

  /** The whole log as a reset, and then each change to it, once and in order. */
  readonly updates$: Observable<Update> = this.#latest.pipe(
    map((update, index) => (index === 0 ? { ...update, from: 0, reset: true } : update)),
    subscribeOn(queueScheduler),
  );

  constructor(log: Log | ReadLog) {
    // A subscriber may give an order. That change then waits until everyone has heard of this one.
    this.#changes.pipe(observeOn(queueScheduler)).subscribe(this.#latest);
    this.replace(log);
  }

  get log(): Log {
    return this.#log;
  }

  get timeline(): Timeline {
    return this.#log.timeline;
  }

  replace(log: Log | ReadLog): void {
    const { rules, length } = log.timeline;
    this.#grown = new BehaviorSubject<History>(log.timeline);
    this.#log = { lastLine: length, ...log, timeline: new Timeline(rules, this.#grown) };
    this.#changes.next({ ...this.#log, from: 0, to: length - 1, reset: true });
  }

  /** Takes the log as it is with more events, which are safely stored and already folded. */
  grow(after: History, ending?: Ending): void {
    const { timeline, damage, lastLine } = this.#log;
    const from = timeline.length;
    this.#grown.next(after);
    this.#log = { timeline, lastLine: lastLine + timeline.length - from, ...ending };
    if (timeline.length > from || !sameJson(damage, this.#log.damage))
      this.#changes.next({ ...this.#log, from, to: timeline.length - 1, reset: false });
  }

  /** Takes text that someone else wrote after the last event. Going past a limit counts as damage. */
  read(lines: string): void {
    const { timeline, lastLine } = this.#log;
    const draft = new Draft(timeline);
    const ending = finish(readingInto(draft, lines, lastLine));
    if (ending.ok) return this.grow(draft, ending.value);
    const message = causesOf(ending.problems);
    const line = lastLine + draft.added.length + 1;
    const damage = { seq: draft.length, line, check: 'schema', message, torn: false } as const;
    this.grow(draft, { lastLine: line - 1, damage });
  }
}
