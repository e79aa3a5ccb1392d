import { formatProblem, type Result } from '@broadside/engine';

/** Bad input or a refused order: its lines go to standard error, and the exit status is 2. */
export class Failure extends Error {
  readonly lines: readonly string[];

  constructor(...lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

const MOST_PROBLEMS = 100;

/** The value of a result, or a failure that places each problem in `file`. */
export function orFail<T>(result: Result<T>, file?: string): T {
  if (result.ok) return result.value;
  const lines = result.problems
    .slice(0, MOST_PROBLEMS)
    .map((problem) => formatProblem(problem, file));
  const more = result.problems.length - lines.length;
  throw new Failure(...lines, ...(more > 0 ? [`and ${more} more`] : []));
}
