import * as z from 'zod';
import { type Problem, reject } from '../base/result';
import type { Pending } from '../driver/pending';
import { StandingAnswers, type Waiting } from '../flow/policy';
import { inPlainWords } from '../schema/issues';
import { Digest, Id, type Infer, list, Name, Seq } from '../schema/values';
import type { Aside } from './asides';
import { type SeatView, TableSettings } from './seats';
import type { Character } from './shares';

/** What a host and its seats say to each other. docs/library.md lists the routes. */

const BODIES = {
  order: z.strictObject({
    after: Seq,
    order: z.unknown(),
    ask: z.boolean().optional(),
    nextRound: z.boolean().optional(),
  }),
  answer: z.strictObject({ after: Seq, answer: z.unknown() }),
  chain: z.strictObject({ link: Digest }),
  cut: z.strictObject({ after: Seq, link: Digest }),
  standing: StandingAnswers.partial(),
  autopilot: z.strictObject({
    ship: Id.optional(),
    person: Id.optional(),
    on: z.boolean().optional(),
    now: z.boolean().optional(),
  }),
  auto: z.strictObject({
    after: Seq,
    sides: list(Name).optional(),
    ships: list(Name).optional(),
    rounds: z.int().optional(),
    range: Name.optional(),
  }),
  settings: z
    .strictObject({ uncutAfter: TableSettings.shape.uncutAfter, screen: z.boolean() })
    .partial(),
  'take-back': z.strictObject({ seq: Seq }),
  grant: z.strictObject({ seq: Seq, granted: z.boolean() }),
};

export type TableRoute = keyof typeof BODIES;
export const TABLE_ROUTES = Object.keys(BODIES) as TableRoute[];
export type BodyOf<R extends TableRoute> = Infer<(typeof BODIES)[R]>;

export function bodyOf<R extends TableRoute>(route: R, raw: unknown): BodyOf<R> {
  const { data, error } = BODIES[route].safeParse(raw, { error: inPlainWords });
  const [issue] = error?.issues ?? [];
  return issue
    ? reject([issue.path.join('.'), issue.message].filter(Boolean).join(': '))
    : (data as BodyOf<R>);
}

export interface PollQuery {
  /** The last `seq` that the seat has; -1 for none. */
  readonly after: number;
  /** Seconds. */
  readonly wait: number;
  /** The name of the chain with which this device can cut. */
  readonly chain?: string | undefined;
  /** The `view` of the last reply, to be answered as soon as that is out of date. */
  readonly view?: string | undefined;
}

/** What every seat sees of the table. */
export interface TableView {
  readonly seats: readonly {
    readonly name: string;
    readonly what: readonly string[];
    readonly ships: readonly string[];
    readonly characters: readonly Character[];
    readonly connected: boolean;
  }[];
  readonly waiting: Waiting | null;
  /** The active ships that are not done, the one whose turn it is first. */
  readonly yetToAct: readonly string[];
  /** Ship ids, and `ship/person` for a single character. */
  readonly autopilot: readonly string[];
  /** Notes and disputes that go into the log once the unfinished order ends. */
  readonly asides: readonly Aside[];
  readonly takeBacks: TableSettings['takeBacks'];
  /** Whether the game master's screen is up. */
  readonly screen: boolean;
  readonly uncutAfter: number | null;
  /** Why the host cannot carry on by itself, if it has tried and failed. */
  readonly trouble: string | null;
  /** Whether the host posts the battle to a Discord channel. */
  readonly posted: boolean;
}

export interface Reply {
  readonly lines: string;
  readonly receipt: string;
  readonly seat: SeatView;
  readonly pending: Pending | null;
  readonly table: TableView;
  /** Changes whenever `seat` or `table` does. */
  readonly view: string;
  readonly warnings: readonly string[];
}

const STATUSES = [
  ['forbidden', 403],
  ['moved-on', 409],
  ['unavailable', 503],
] as const;

export const statusOf = (problems: readonly Problem[]): 400 | 403 | 409 | 503 =>
  STATUSES.find(([code]) => problems.some((problem) => problem.code === code))?.[1] ?? 400;

export const codeOfStatus = (status: number): Problem['code'] =>
  STATUSES.find(([, known]) => known === status)?.[0];
