import { reject } from '../base/result';
import type { History } from './history';
import type { Timeline } from './timeline';

/** A line that cannot be parsed, validated or folded. Nothing from it on is read. */
export interface Damage {
  readonly line: number;
  /** The `seq` that was due on that line. */
  readonly seq: number;
  readonly check: 'schema' | 'chain' | 'rules';
  readonly message: string;
  /** It is the last line, cut off before its line feed, so no one was ever shown it. */
  readonly torn: boolean;
}

export interface Log {
  /** Every event before any damage. */
  readonly timeline: Timeline;
  readonly damage?: Damage | undefined;
}

export const damageWarning = ({ line, seq, message }: Damage): string =>
  `the log is damaged at line ${line}: ${message}. Only events 0 to ${seq - 1} were read.`;

/** Says that a log was edited by hand, and how to keep the part before that. */
export function alteredWarning({ alteredAt }: History): string | undefined {
  if (alteredAt === undefined) return undefined;
  const remedy =
    alteredAt > 0
      ? `Use an unchanged copy, or keep what came before it with "broadside fork --at ${alteredAt - 1}"`
      : 'Use an unchanged copy';
  return `event ${alteredAt} was changed after it was recorded, so this log cannot be shared or added to. ${remedy}`;
}

/** Rejects a log that was edited by hand, since its receipt would vouch for what did not happen. */
export function checkUnaltered(history: History): void {
  const warning = alteredWarning(history);
  if (warning) reject(warning);
}

/** Rejects an altered or damaged log. A torn last line was never shown to anyone, so writing may replace it. */
export function checkWritable({ timeline, damage }: Log): void {
  if (damage && !damage.torn)
    reject(
      `the log is damaged at line ${damage.line}, so nothing can be added to it: ${damage.message}`,
    );
  checkUnaltered(timeline);
}
