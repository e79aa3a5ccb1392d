import type { Timeline } from '../fold/timeline';
import type { BattleFile } from '../input/battle-file';
import { finish, type Progress } from '../log/read';
import { failure, type Problem, type Result, success } from '../result';
import { giveOrder } from './give';
import { startBattle } from './start';

export interface Played {
  readonly timeline: Timeline;
  /** Dropped dice, and orders that were skipped, each with its line. */
  readonly warnings: readonly Problem[];
}

export interface Running {
  readonly seed: string;
  /** Report a refused order and go on, in place of stopping. */
  readonly skipRefused?: boolean | undefined;
}

/** Plays a battle file's orders into a new log. The same file and seed give the same events. */
export const runBattle = (file: BattleFile, running: Running): Result<Played> =>
  finish(runningBattle(file, running));

/** `runBattle` in steps, for a caller that shows progress. */
export function* runningBattle(
  file: BattleFile,
  { seed, skipRefused }: Running,
): Progress<Result<Played>> {
  const started = startBattle(file, { seed });
  if (!started.ok) return started;
  const timeline = started.value;
  const warnings: Problem[] = [];

  for (const [index, order] of file.orders.entries()) {
    const here = (problem: Problem): Problem => file.locate(problem, ['orders', index]);
    const change = giveOrder(timeline, order);
    if (change.ok) {
      timeline.append(change.value.events);
      warnings.push(...change.value.warnings.map((message) => here({ message })));
    } else if (skipRefused) {
      warnings.push(
        ...change.problems.map((problem) =>
          here({ ...problem, message: `skipped: ${problem.message}` }),
        ),
      );
    } else {
      return failure(...change.problems.map(here));
    }
    if (index % 256 === 255) yield index / file.orders.length;
  }
  return success({ timeline, warnings });
}
