export type Path = readonly (string | number)[];

/** One thing wrong with some input, and as much of where as is known. */
export interface Problem {
  readonly message: string;
  /** The keys that lead to the value at fault. */
  readonly path?: Path;
  readonly line?: number;
  /** The id of the rule that refuses an order. */
  readonly rule?: string;
  /** Set where a front end may want to add advice of its own, or a server to choose a status. */
  readonly code?:
    | 'moved-on'
    | 'no-secret'
    | 'forbidden'
    | 'missing-dice'
    | 'unavailable'
    | 'log-full'
    | 'game-fault'
    | 'cancelled';
}

/** What a function returns if its input can be wrong. Bad input is reported this way, never thrown. */
export type Result<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export const success = <T>(value: T): Result<T> => ({ ok: true, value });
export const failure = (...problems: Problem[]): Result<never> => ({ ok: false, problems });

/** Thrown for bad input inside the engine. `attempt` catches it and returns a failed `Result`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map((problem) => formatProblem(problem)).join('\n'));
  }
}

export function reject(message: string, path?: Path): never {
  throw new Refusal([path ? { message, path } : { message }]);
}

export function refuseAs(code: NonNullable<Problem['code']>, message: string): never {
  throw new Refusal([{ code, message }]);
}

/** Refuses an order under a rule. */
export function refuse(rule: string, message: string): never {
  throw new Refusal([{ rule, message }]);
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return success(work());
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problems: error.problems };
    throw error;
  }
}

/** `attempt` for asynchronous work. */
export async function attemptAsync<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return success(await work());
  } catch (error) {
    if (error instanceof Refusal) return failure(...error.problems);
    throw error;
  }
}

/** The value of a result, or its problems thrown as a `Refusal`, each as `reword` has it. */
export function unwrap<T>(result: Result<T>, reword = (problem: Problem) => problem): T {
  if (result.ok) return result.value;
  throw new Refusal(result.problems.map((problem) => reword(problem)));
}

export const messagesOf = (problems: readonly Problem[]): string[] =>
  problems.map(({ message }) => message);

/** Problems as one clause, to go inside another message. */
export const causesOf = (problems: readonly Problem[]): string => messagesOf(problems).join('; ');

/** `ambush.yaml:41: the cause`, with as much of the place as is known. */
export function formatProblem({ message, line }: Problem, file?: string): string {
  if (line === undefined) return file === undefined ? message : `${file}: ${message}`;
  return `${file === undefined ? 'line ' : `${file}:`}${line}: ${message}`;
}
