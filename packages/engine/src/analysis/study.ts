import { mapSteps } from '../base/in-steps';
import type { Progress } from '../base/progress';

/** One battle for the autopilot to play out. It is plain data, and any thread gets the same from it. */
export interface Trial {
  /** The event to play on from. */
  readonly seq: number;
  /** The trial's dice depend on this alone, so trials of one run meet the same luck. */
  readonly run: number;
  /** That event is a roll, and it is thrown again. */
  readonly afresh?: boolean;
}

/** The figures so far, if there are any yet, and the share of the work that is done. */
export interface Estimate<Report> {
  readonly report: Report | undefined;
  readonly share: number;
}

export interface Stage<Report> extends Estimate<Report> {
  /** What to play next. Their samples are handed back in this order. */
  readonly trials: readonly Trial[];
}

export type Stages<Sample, Report> = Generator<Stage<Report>, Report, readonly Sample[]>;

/** An estimate that starts rough and sharpens by stages, each chosen from the samples before it. */
export interface Study<Sample = unknown, Report = unknown> {
  /** About how many runs of a small battle it comes to. */
  readonly size: number;
  play(trial: Trial): Sample;
  stages(): Stages<Sample, Report>;
}

/** No stage is a larger part of the whole, so that progress is seen. */
export const STAGE_SHARE = 1 / 16;

/** The stages of a study that plays the same trials in every run, and doubles the runs as it goes. */
export function* runByRun<Sample, Report>(
  runs: number,
  trialsOf: (run: number) => Trial[],
  reportOf: (samples: readonly Sample[]) => Report,
): Stages<Sample, Report> {
  let samples: Sample[] = [];
  for (let done = 0; done < runs;) {
    const more = Math.max(8, Math.min(done, Math.ceil(STAGE_SHARE * runs)));
    const next = Array.from({ length: Math.min(more, runs - done) }, (_, run) => done + run);
    const report = done > 0 ? reportOf(samples) : undefined;
    samples = samples.concat(yield { report, share: done / runs, trials: next.flatMap(trialsOf) });
    done += next.length;
  }
  return reportOf(samples);
}

/** Plays a study on this thread, and pauses after each trial with the latest estimate. */
export function* estimating<Sample, Report>(
  study: Study<Sample, Report>,
): Generator<Estimate<Report>, { readonly report: Report; readonly share: 1 }, undefined> {
  const stages = study.stages();
  for (let step = stages.next([]); ;) {
    if (step.done) return { report: step.value, share: 1 };
    const { trials, ...estimate } = step.value;
    const samples: Sample[] = [];
    for (const trial of trials) {
      samples.push(study.play(trial));
      yield estimate;
    }
    step = stages.next(samples);
  }
}

/** The same, for a caller that wants only the final figures. To cancel it, stop iterating. */
export function* runStudy<Sample, Report>(study: Study<Sample, Report>): Progress<Report> {
  return (yield* mapSteps(estimating(study), ({ share }) => share)).report;
}
