import { InitiativeSet } from './common-outcomes';
import { conclude, type Procedure } from './procedure';

/** Highest acts first, and ties keep the order in which the ships are listed. */
export function rankShips(
  rule: string,
  scores: readonly { ship: string; total: number }[],
): Procedure {
  return conclude(rule, InitiativeSet, { ranks: scores.toSorted((a, b) => b.total - a.total) });
}
