import {
  type Damage,
  finish,
  formatProblem,
  type Games,
  inSlices,
  isLink,
  type LiveLog,
  momentIn,
  type Progress,
  readingLog,
  type Result,
  sameJson,
  success,
  type Timeline,
} from '@broadside/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Subscription } from 'rxjs';
import { fetched } from '../kit/fetching';
import { type GivenGame, loadGames } from './games';
import { TimelineIndex } from './timeline-index';

/** A battle that is ready to show. */
export interface Opened {
  readonly timelineIndex: TimelineIndex;
  /** Absent for a live log. */
  readonly text?: string;
  readonly damage?: Damage | undefined;
  /** The moment in the link that the log came in. */
  readonly linkedAt?: number | undefined;
}

interface Inputs {
  readonly src?: string | undefined;
  readonly log?: string | undefined;
  readonly games: readonly GivenGame[];
  readonly live?: Pick<LiveLog, 'updates$'> | undefined;
  /** A live log can be shown through the game master's screen. */
  readonly sides?: readonly string[] | undefined;
}

interface Listener {
  opened(now: Opened, previous: Opened | undefined): void;
  /** A live log has gained events after `last`, or its damage has come or gone. */
  grew(now: Opened, last: number): void;
}

/** Turns a replay's `live`, `log` or `src` into a battle, without ever blocking the page. */
export class LogLoader implements ReactiveController {
  /** The last battle stays on show while the next is read. */
  opened: Opened | undefined;
  /** The share read so far, while reading. */
  progress: number | undefined;
  problem: string | undefined;

  #work = new AbortController();
  #live: Inputs['live'];
  #sides: Inputs['sides'];
  #updates: Subscription | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly listener: Listener,
  ) {
    host.addController(this);
  }

  open({ src, log, live, games, sides }: Inputs): void {
    this.#restart();
    this.#live = live;
    this.#sides = sides;
    this.#follow();
    if (live) return;
    const { signal } = this.#work;
    const failing = (what: string) => (error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) this.#settle(undefined, `${what} ${cause}.`);
    };
    const read = (text: string): Promise<void> =>
      this.#read(text, games, signal).catch(failing('This cannot be shown:'));
    if (typeof log === 'string') void read(log);
    else if (src)
      fetched(src, { signal })
        .then((response) => response.text())
        .then(read, failing('The log at'));
    else this.#settle(undefined);
  }

  hostConnected(): void {
    this.#follow();
  }

  hostDisconnected(): void {
    this.#updates?.unsubscribe();
  }

  #restart(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.problem = undefined;
    this.progress = 0;
  }

  #follow(): void {
    this.#updates?.unsubscribe();
    this.#updates = this.#live?.updates$.subscribe(({ timeline, damage }) => {
      this.#restart();
      this.#update(timeline, damage);
    });
  }

  /** The live log has folded its new lines already, so only the index has to catch up. */
  #update(timeline: Timeline, damage: Damage | undefined): void {
    const timelineIndex = this.opened?.timelineIndex;
    if (timelineIndex?.timeline !== timeline || !sameJson(timelineIndex.sides, this.#sides)) {
      this.#run(indexing({ timelineIndex: new TimelineIndex(timeline, this.#sides), damage }));
      return;
    }
    const [now, last] = [{ timelineIndex, damage }, timelineIndex.length - 1];
    finish(timelineIndex.catchUp());
    this.#settle(now);
    this.listener.grew(now, last);
  }

  /** An exported page or a link serves as well as a log. */
  async #read(given: string, named: Inputs['games'], signal: AbortSignal): Promise<void> {
    const [firstLine] = /^\s*\{.*/.exec(given) ?? [];
    const games = await loadGames(named, firstLine);
    const unpacker = firstLine ? undefined : await import('./unpack');
    if (signal.aborted) return;
    const linkedAt = isLink(given) ? momentIn(given) : undefined;
    this.#run(reading(unpacker?.logTextOf(given, games) ?? success(given), games, linkedAt));
  }

  #run(work: Progress<Result<Opened>>): void {
    inSlices(work, {
      signal: this.#work.signal,
      onProgress: (share) => {
        this.progress = share;
        this.host.requestUpdate();
      },
    }).subscribe((result) => {
      const previous = this.opened;
      if (result.ok) {
        this.#settle(result.value);
        this.listener.opened(result.value, previous);
      } else {
        const causes = result.problems.map((problem) => formatProblem(problem));
        this.#settle(undefined, `This cannot be shown: ${causes.join('; ')}.`);
      }
    });
  }

  #settle(opened: Opened | undefined, problem?: string): void {
    this.opened = opened;
    this.problem = problem;
    this.progress = undefined;
    this.host.requestUpdate();
  }
}

function* reading(
  unpacked: Result<string>,
  games: Games,
  linkedAt: number | undefined,
): Progress<Result<Opened>> {
  if (!unpacked.ok) return unpacked;
  const text = unpacked.value;
  const log = yield* readingLog(text, games);
  if (!log.ok) return log;
  const { timeline, damage } = log.value;
  return yield* indexing({ timelineIndex: new TimelineIndex(timeline), text, damage, linkedAt });
}

function* indexing(opened: Opened): Progress<Result<Opened>> {
  // Indexing is a small part of the work, so the bar stays full rather than start again.
  const work = opened.timelineIndex.catchUp();
  while (!work.next().done) yield 1;
  return success(opened);
}
