import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import {
  formatLog,
  type ReportOf,
  type Study,
  studyOf,
  type StudyRequest,
  type Timeline,
} from '@broadside/engine';
import { orFail } from '../terminal/failure';
import { progressLine } from '../terminal/progress';
import { type Assignment, type Batch, playBatches } from './batches';

/** A thread takes about as long to start as this many trials take to play. */
const TRIALS_PER_THREAD = 150;

const DOING = { simulate: 'Simulating', review: 'Reviewing', impact: 'Weighing the roll' };

/** Plays a study on this thread and one more for each further core, and shows its progress. */
export async function studyOnEveryCore<R extends StudyRequest>(
  timeline: Timeline,
  request: R,
): Promise<ReportOf<R>> {
  const study = orFail(studyOf(timeline, request));
  const threads = Math.min(availableParallelism(), Math.ceil(study.trials / TRIALS_PER_THREAD));
  const nextTrial = new Int32Array(new SharedArrayBuffer(4));
  const log = threads > 1 ? formatLog(timeline.events) : '';
  const { file } = timeline.rules;
  const game = file && { name: file.name, source: file.source };
  const workerData: Assignment = { log, game, request, nextTrial };
  // The path is from dist/cli, where this code runs.
  const script = new URL(/* @vite-ignore */ './study-worker.js', import.meta.url);
  const workers = Array.from({ length: threads - 1 }, () => new Worker(script, { workerData }));

  const progress = progressLine(DOING[request.kind]);
  try {
    return study.report(await gather(study, nextTrial, workers, progress.show));
  } finally {
    progress.clear();
    for (const worker of workers) void worker.terminate();
  }
}

/** Every trial's sample, in the order of the trials, whichever thread played it. */
function gather(
  study: Study,
  nextTrial: Int32Array,
  workers: readonly Worker[],
  report: (share: number) => void,
): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    const all = new Array<unknown>(study.trials);
    let done = 0;
    function take({ from, samples }: Batch): void {
      samples.forEach((sample, index) => (all[from + index] = sample));
      done += samples.length;
      report(done / study.trials);
      if (done === study.trials) resolve(all);
    }
    async function playHere(): Promise<void> {
      for (const batch of playBatches(study, nextTrial)) {
        take(batch);
        await setImmediate();
      }
    }
    for (const worker of workers) worker.on('message', take).on('error', reject);
    playHere().catch(reject);
  });
}
