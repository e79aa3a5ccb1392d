import type { Progress } from './progress';
import { attempt, type Result, success } from './result';

/** How many items are done between two reports of progress. */
const STEP = 256;

/** `flatMap` as work that reports its progress, for lists as long as a log. */
export function* flatMapInSteps<T, R>(
  items: readonly T[],
  each: (item: T, index: number) => readonly R[],
): Progress<R[]> {
  const results: R[] = [];
  for (const [index, item] of items.entries()) {
    results.push(...each(item, index));
    if (index % STEP === STEP - 1) yield index / items.length;
  }
  return results;
}

/** The same work, with each step that it reports turned into another. */
export function* mapSteps<Y, T, R>(
  work: Generator<Y, T, undefined>,
  report: (step: Y) => R,
): Generator<R, T, undefined> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield report(step.value);
  }
}

/** Work that is only the part from `from` to `to` of a longer job. */
export const asPart = <T>(from: number, to: number, work: Progress<T>): Progress<T> =>
  mapSteps(work, (share) => from + (to - from) * share);

/** `attempt` for work in steps: a refusal ends it with the problems as its result. */
export function* attemptInSteps<T>(work: Progress<T>): Progress<Result<T>> {
  for (;;) {
    const step = attempt(() => work.next());
    if (!step.ok) return step;
    if (step.value.done) return success(step.value.value);
    yield step.value.value;
  }
}
