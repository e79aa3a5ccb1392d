import {
  type Audit,
  auditing,
  type Damage,
  type Estimate,
  estimating,
  type Games,
  type Impact,
  impactOf,
  type Log,
  mapSteps,
  type Progress,
  readLog,
  type Receipt,
  type Review,
  type Simulation,
  simulationOf,
  type SimulationOptions,
  unwrap,
} from '@broadside/engine';
import { NOT_BEGUN, reviewing } from './estimates';

/** The worker's copy of the log on show. */
export interface LogCopy {
  readonly games: Games;
  read(): Progress<Log>;
}

/** A verdict, or how far off one is. */
export type Finding =
  | { readonly audit: Audit; readonly share?: never }
  | { readonly audit?: never; readonly share: number };

export interface JobArguments {
  audit: { readonly receipts: readonly Receipt[]; readonly damage: Damage | undefined };
  review: { readonly budget?: number };
  /** `seq` is a roll's. */
  impact: { readonly seq: number };
  /** `log` is the text of a log of its own, such as the first event of a battle that is being set up. */
  simulate: { readonly log: string; readonly options?: SimulationOptions };
}

export interface JobReports {
  audit: Finding;
  review: Estimate<Review>;
  impact: Estimate<Impact>;
  simulate: Estimate<Simulation>;
}

export type JobName = keyof JobArguments;

export interface JobRequest<K extends JobName = JobName> {
  readonly name: K;
  readonly args: JobArguments[K];
}

/** A job reports as it goes, and its last report is its result. */
type Job<K extends JobName> = (
  log: LogCopy,
  args: JobArguments[K],
) => Generator<JobReports[K], JobReports[K], undefined>;

/** The share of an audit's time that goes on reading the log. */
const READING = 0.3;

/** The long work that is done off the main thread. */
export const JOBS: { [K in JobName]: Job<K> } = {
  *audit(log, { receipts, damage }) {
    const { timeline } = yield* mapSteps(log.read(), (share) => ({ share: READING * share }));
    const work = auditing({ timeline, damage }, receipts);
    return {
      audit: yield* mapSteps(work, (share) => ({ share: READING + (1 - READING) * share })),
    };
  },
  *review(log, options) {
    const { timeline } = yield* mapSteps(log.read(), () => NOT_BEGUN);
    return yield* reviewing(timeline, options);
  },
  *impact(log, { seq }) {
    const { timeline } = yield* mapSteps(log.read(), () => NOT_BEGUN);
    return yield* estimating(unwrap(impactOf(timeline, seq)));
  },
  *simulate({ games }, { log, options }) {
    return yield* estimating(unwrap(simulationOf(unwrap(readLog(log, games)).timeline, options)));
  },
};
