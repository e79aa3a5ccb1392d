import type { LoadedGame } from './kit/kit';
import type { Pending } from './driver/pending';

/** One line of a log. docs/log-format.md gives the `data` of each `type`. */
export interface BattleEvent {
  readonly seq: number;
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
  readonly cause?: number;
  readonly by?: string;
  readonly at?: string;
  readonly hash: string;
}

/** A seed, which anyone with the log can read, or a secret of 64 random lower-case hex digits to seal. */
export type DiceOptions = { readonly seed: string } | { readonly secret: string };

export interface OrderOptions {
  /** Stop at each roll or choice that the order lacks, and go on with `answer`. */
  readonly ask?: boolean;
  /** The time in UTC, as ISO 8601, for a battle that is recorded live. */
  readonly at?: string;
  /** Stores what is recorded before `state$` announces it. If it throws, the battle stays as it was. */
  readonly store?: (recorded: Recorded) => void;
}

/** What an order, an answer or a reveal added. */
export interface Recorded {
  readonly events: readonly BattleEvent[];
  /** The same events as lines, to append to a stored log. */
  readonly lines: string;
  /** The log that was opened ends in a torn line, so `lines` is the whole log, to store in its place. */
  readonly whole?: true;
  readonly warnings: readonly string[];
  readonly pending: Pending | null;
}

export interface GameOptions {
  /** Games beside the built-in ones, each from `loadGame`. */
  readonly games?: readonly LoadedGame[] | undefined;
}
