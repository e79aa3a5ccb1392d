import {
  attempt,
  Draft,
  GAMES,
  type Log,
  type LogEvent,
  LogFeed,
  type Progress,
  readingLog,
  reject,
  type Result,
  runSlice,
  unwrap,
} from '@broadside/engine';
import { gameIn, type GameText } from '../model/outside-game';
import { type JobName, type JobRequest, JOBS, type LogCopy } from './jobs';

export interface JobStep<Report> {
  readonly done: boolean;
  /** Absent if it is the same as after the last slice, so that the page has nothing to draw again. */
  readonly report: Report | undefined;
}

interface RunningJob {
  readonly work: Generator<unknown, unknown, undefined>;
  reported?: unknown;
}

/**
 * The worker's side of the jobs. It keeps its own copy of the log, and runs a slice of a job each
 * time the page asks for one. So jobs take turns, and one that is not asked for again has stopped.
 */
export class JobRunner implements LogCopy {
  games = GAMES;
  #reading: Progress<Result<Log>> = readingLog('', GAMES);
  #feed: LogFeed | undefined;
  #gained: LogEvent[] = [];
  readonly #jobs = new Map<number, RunningJob>();

  /** Runs a game from outside that the page has run already, for the logs to come. */
  async useGame(file: GameText): Promise<void> {
    if (this.games[0]?.file?.source !== file.source) this.games = [await gameIn(file), ...GAMES];
  }

  /** Replaces the copy. It is read by the first job that needs it. */
  open(text: string): void {
    this.#reading = readingLog(text, this.games);
    this.#feed = undefined;
    this.#gained = [];
  }

  append(events: readonly LogEvent[]): void {
    this.#gained = this.#gained.concat(events);
  }

  *read(): Progress<Log> {
    while (!this.#feed) {
      const step = this.#reading.next();
      if (step.done) this.#feed = new LogFeed(unwrap(step.value));
      else yield step.value;
    }
    if (this.#gained.length > 0)
      this.#feed.grow(new Draft(this.#feed.timeline).extend(this.#gained.splice(0)));
    return this.#feed.log;
  }

  start<K extends JobName>(id: number, { name, args }: JobRequest<K>): void {
    this.#jobs.set(id, { work: JOBS[name](this, args) });
  }

  step(id: number): Result<JobStep<unknown>> {
    return attempt(() => {
      const job = this.#jobs.get(id) ?? reject(`there is no job ${id}`);
      const { done = false, value } = runSlice(job.work);
      const report = value === job.reported ? undefined : value;
      job.reported = value;
      return { done, report };
    });
  }

  drop(id: number): void {
    this.#jobs.delete(id);
  }
}
