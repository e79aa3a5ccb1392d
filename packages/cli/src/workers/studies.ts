import { EventEmitter, on } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import {
  formatLog,
  LIMITS,
  type ReportOf,
  studyOf,
  type StudyRequest,
  type Timeline,
} from '@broadside/engine';
import { orFail } from '../terminal/failure';
import { progressLine } from '../terminal/progress';
import { type Assignment, type Batch, playBatch, type Played } from './batches';

/** A thread takes about as long to start and warm up as a study of this size takes to play. */
const SIZE_PER_THREAD = 300;

const DOING = { simulate: 'Simulating', review: 'Reviewing', impact: 'Weighing the roll' };

/** Plays a study on this thread and one more for each further core, and shows its progress. */
export async function studyOnEveryCore<R extends StudyRequest>(
  timeline: Timeline,
  request: R,
): Promise<ReportOf<R>> {
  const study = orFail(studyOf(timeline, request));
  const workers = startWorkers(timeline, request, study.size);
  const [inbox, progress] = [new EventEmitter(), progressLine(DOING[request.kind])];
  const messages = on(inbox, 'played');
  for (const worker of workers)
    worker
      .on('message', (played) => inbox.emit('played', played))
      .on('error', (error) => inbox.emit('error', error));
  try {
    const stages = study.stages();
    for (let step = stages.next([]); ;) {
      if (step.done) return step.value;
      const { trials, share } = step.value;
      progress.show(share);
      const batch: Batch = { trials, next: new Int32Array(new SharedArrayBuffer(4)) };
      for (const worker of workers) worker.postMessage(batch);
      let played = playBatch(study, batch);
      while (played.length < trials.length)
        played = played.concat(...((await messages.next()).value as Played[]));
      step = stages.next(played.sort(([a], [b]) => a - b).map(([, sample]) => sample));
    }
  } finally {
    progress.clear();
    for (const worker of workers) void worker.terminate();
  }
}

function startWorkers(timeline: Timeline, request: StudyRequest, size: number): Worker[] {
  // Each thread holds a copy of the log, and all of them together hold no more than the longest log.
  const copies = Math.floor(LIMITS.events / timeline.length);
  const threads = Math.min(availableParallelism(), Math.ceil(size / SIZE_PER_THREAD), copies);
  if (threads < 2) return [];
  // Left alone, V8 lets each thread's garbage grow to four times what it really holds.
  setFlagsFromString('--heap-growing-percent=50');
  const { file } = timeline.rules;
  const game = file && { name: file.name, source: file.source };
  const workerData: Assignment = { log: formatLog(timeline.events), game, request };
  // The path is from dist/cli, where this code runs.
  const script = new URL(/* @vite-ignore */ './study-worker.js', import.meta.url);
  return Array.from({ length: threads - 1 }, () => new Worker(script, { workerData }));
}
