import type { Study, StudyRequest, Trial } from '@broadside/engine';

/** What each worker thread is started with. */
export interface Assignment {
  readonly log: string;
  /** The file of a game from outside, as it was when this thread read it. */
  readonly game: { readonly name: string; readonly source: string } | undefined;
  readonly request: StudyRequest;
}

/** The trials of one stage of a study. */
export interface Batch {
  readonly trials: readonly Trial[];
  /** Shared by all the threads: the place of the first trial that no one has taken. */
  readonly next: Int32Array;
}

export type Played = (readonly [place: number, sample: unknown])[];

/** Takes trials that no other thread has and plays them, until there are none left. */
export function playBatch(study: Study, { trials, next }: Batch): Played {
  const played: Played = [];
  for (;;) {
    const place = Atomics.add(next, 0, 1);
    const trial = trials[place];
    if (!trial) return played;
    played.push([place, study.play(trial)]);
  }
}
