import type { Secrets } from '../dice/seal';
import type { History } from '../log/history';
import type { LogEvent } from '../events/events';
import type { Spec } from '../events/ship';
import { refuse } from '../base/result';
import type { Draft } from '../log/draft';
import { type Pending, pendingAt } from '../driver/pending';

export interface RecordOptions {
  /** Finds the secret of an open seal. Without it the engine cannot roll sealed dice. */
  readonly secrets?: Secrets | undefined;
  /** The time in UTC, as ISO 8601, when recording live. */
  readonly at?: string | undefined;
  /** Makes 64 random hex digits, for a command that needs a new secret. */
  readonly freshSecret?: (() => string) | undefined;
  /** Stop where the engine would draw, so that a trial shows no one the dice to come. */
  readonly withoutDrawing?: boolean | undefined;
  /** The ships that a `join` may name by their ids. */
  readonly reserves?: readonly Spec[] | undefined;
  /** Nobody is there to ask, as in a battle file, so even an amendment takes the usual answer. */
  readonly unattended?: boolean | undefined;
}

/** What a command would add to a log. Save any secret, then store the lines, and only then show them. */
export interface Change {
  readonly events: readonly LogEvent[];
  /** The same events as text. */
  readonly lines: string;
  readonly warnings: readonly string[];
  readonly pending: Pending | null;
  /** The log as it would be with these events. */
  readonly after: History;
  /** A new secret that the events commit to, and the name by which they know it. */
  readonly secret?: { readonly name: string; readonly value: string };
}

export function changeOf(draft: Draft, warnings: readonly string[] = []): Change {
  const { added: events, lines } = draft;
  return { events, lines, warnings, pending: pendingAt(draft), after: draft };
}

export function checkBetweenOrders(history: History): void {
  const pending = pendingAt(history);
  if (!pending) return;
  const remedy = history.fold.record.redo ? 'answer it first' : 'answer it or undo it first';
  // The question itself may tell of a sheet that is behind the game master's screen.
  const who = pending.side ?? 'the game master';
  refuse(
    'common.orders',
    `order ${pending.order} is not finished, and waits for ${who}; ${remedy}`,
  );
}
