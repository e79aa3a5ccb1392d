import {
  BehaviorSubject,
  distinctUntilChanged,
  map,
  type Observable,
  type Subscription,
  throttle,
} from 'rxjs';
import { sameJson } from '../base/hash';
import { finish, type Progress } from '../base/progress';
import { Queue } from '../base/queue';
import { attemptAsync, type Problem, type Result, unwrap } from '../base/result';
import { type Pending, pendingAt } from '../driver/pending';
import type { Receipt } from '../events/receipt';
import { readingLog, type ReadLog } from '../load/reading';
import type { Log } from '../log/log';
import type { Timeline } from '../log/timeline';
import { LogFeed, type Update } from './feed';
import type { LogSource } from './stores';
import type { Games } from '../rules/rule-set';

export interface FollowOptions {
  /** The games that the log may name. */
  readonly games: Games;
  /** Runs the reading of a whole log, which can take seconds: in slices, or with progress shown. */
  readonly run?: (<T>(work: Progress<T>) => T | Promise<T>) | undefined;
}

export async function readWhole(
  text: string,
  { games, run = finish }: FollowOptions,
): Promise<ReadLog> {
  return unwrap(await run(readingLog(text, games)));
}

/** Follows a log that someone else writes, reading each new line once. */
export class LiveLog {
  readonly feed: LogFeed;
  readonly #source: LogSource;
  readonly #options: FollowOptions;
  readonly #turns = new Queue();
  readonly #problems = new BehaviorSubject<readonly Problem[]>([]);
  readonly #watching: Subscription;

  /** The whole log as a reset, and then each change to it. */
  readonly updates$: Observable<Update>;
  /** What the battle waits for: now, and after each change. */
  readonly pending$: Observable<{ readonly head: Receipt; readonly pending: Pending | null }>;
  /** Why the log cannot be read at present; empty while it can. */
  readonly problems$: Observable<readonly Problem[]> = this.#problems.pipe(
    distinctUntilChanged<readonly Problem[]>(sameJson),
  );

  constructor(source: LogSource, log: Log, options: FollowOptions) {
    this.#source = source;
    this.#options = options;
    this.feed = new LogFeed(log);
    this.updates$ = this.feed.updates$;
    this.pending$ = this.updates$.pipe(
      map(({ timeline }) => ({ head: timeline.head, pending: pendingAt(timeline) })),
    );
    // However many signals come during a read, they lead to just one more.
    this.#watching = source.changed$
      .pipe(throttle(() => this.refresh(), { leading: true, trailing: true }))
      .subscribe();
  }

  static follow(source: LogSource, options: FollowOptions): Promise<Result<LiveLog>> {
    return attemptAsync(async () => {
      const { lines } = await source.read();
      return new LiveLog(source, await readWhole(lines, options), options);
    });
  }

  get log(): Log {
    return this.feed.log;
  }

  get timeline(): Timeline {
    return this.feed.timeline;
  }

  /** Reads whatever has been added since the last read. */
  async refresh(): Promise<Result<Log>> {
    const read = await this.inTurn(() => this.catchUp());
    this.#problems.next(read.ok ? [] : read.problems);
    return read;
  }

  /** Stops watching the source. Work that is under way still finishes. */
  close(): void {
    this.#watching.unsubscribe();
  }

  /** Does some work once all earlier work is done, so that reads and writes never overlap. */
  protected inTurn<T>(work: () => Promise<T>): Promise<Result<T>> {
    return this.#turns.run(() => attemptAsync(work));
  }

  protected async catchUp(): Promise<Log> {
    const { lines, reset } = await this.#source.read(this.timeline.head);
    if (reset) this.feed.replace(await readWhole(lines, this.#options));
    else this.feed.read(lines);
    return this.log;
  }
}
