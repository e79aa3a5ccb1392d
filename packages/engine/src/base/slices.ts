import {
  asyncScheduler,
  firstValueFrom,
  interval,
  map,
  mergeMap,
  type Observable,
  startWith,
  take,
  takeWhile,
  throwIfEmpty,
} from 'rxjs';
import type { Progress } from './progress';
import { Refusal } from './result';

/** How long work, such as a simulation, is watched and stopped. */
export interface WorkOptions {
  /** Called now and then with the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** An `AbortSignal`. Once it is aborted, the work fails with the code `cancelled`. */
  readonly signal?: { readonly aborted: boolean };
}

/** How long a page, a worker or a program may go without a chance to paint or answer. */
const SLICE_MS = 40;

/** Runs a generator until it ends or a slice's time is up, and gives its last step. */
export function runSlice<Y, R>(
  work: Generator<Y, R, undefined>,
  ms = SLICE_MS,
): IteratorResult<Y, R> {
  const until = asyncScheduler.now() + ms;
  let step = work.next();
  while (!step.done && asyncScheduler.now() < until) step = work.next();
  return step;
}

/** Does long work a slice at a time, and gives its value unless it is stopped. Short work is done at once. */
export const inSlices = <T>(
  work: Progress<T>,
  { onProgress, signal }: WorkOptions,
): Observable<T> =>
  interval(0).pipe(
    map(() => SLICE_MS),
    // The first slice is one step, so that the work is seen to begin.
    startWith(0, SLICE_MS),
    takeWhile(() => !signal?.aborted),
    mergeMap((ms) => {
      const step = runSlice(work, ms);
      onProgress?.(step.done ? 1 : step.value);
      return step.done ? [step.value] : [];
    }),
    take(1),
  );

/** `inSlices` as a promise. */
export const finishInSlices = <T>(work: Progress<T>, options: WorkOptions = {}): Promise<T> =>
  firstValueFrom(
    inSlices(work, options).pipe(
      throwIfEmpty(() => new Refusal([{ code: 'cancelled', message: 'the work was cancelled' }])),
    ),
  );
