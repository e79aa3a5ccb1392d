import type { Study, StudyRequest } from '@broadside/engine';

/** What each worker thread is started with. */
export interface Assignment {
  readonly log: string;
  /** The file of a game from outside, as it was when this thread read it. */
  readonly game: { readonly name: string; readonly source: string } | undefined;
  readonly request: StudyRequest;
  /** Shared by all the threads: the number of the first trial that no one has taken. */
  readonly nextTrial: Int32Array;
}

export interface Batch {
  readonly from: number;
  readonly samples: readonly unknown[];
}

/** Few enough that the threads finish together, and enough that messages cost little. */
const BATCH_SIZE = 10;

/** Takes trials that no other thread has and plays them, until there are none left. */
export function* playBatches(study: Study, nextTrial: Int32Array): Generator<Batch> {
  for (;;) {
    const from = Atomics.add(nextTrial, 0, BATCH_SIZE);
    const length = Math.min(BATCH_SIZE, study.trials - from);
    if (length <= 0) return;
    yield { from, samples: Array.from({ length }, (_, index) => study.play(from + index)) };
  }
}
