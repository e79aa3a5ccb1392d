import { type Problem, type Result, statusOf } from '@broadside/engine';
import type { HttpBindings } from '@hono/node-server';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Seat } from './seat-file';

/** What the API's handlers know of a request whose token has been accepted. */
export interface ApiEnv {
  Bindings: HttpBindings;
  Variables: {
    seat: Seat;
    token: string;
    body: unknown;
    /** How much of the log the reply holds, which counts toward the seat's rate. */
    logCharacters?: number;
  };
}

/** Ends a request with a status and `{problems}`. */
export class Refused extends HTTPException {
  readonly problems: readonly Problem[];

  constructor(status: ContentfulStatusCode, problems: string | readonly Problem[]) {
    super(status);
    this.problems = typeof problems === 'string' ? [{ message: problems }] : problems;
  }
}

export const UNKNOWN_TOKEN =
  'this link is not one of this table’s, or has been replaced. Ask the game master for yours';

export function orRefuse<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Refused(statusOf(result.problems), result.problems);
}
