import type { Order } from '../events/order';
import type { Lot } from '../rules/autopilot';
import type { BattleState } from '../rules/battle';

/** What the autopilot knows of a round in either game: how it begins and ends, and who acts when. */

export const INITIATIVE: Order = { do: 'initiative' };
export const END_ROUND: Order = { do: 'end-round' };

/** Each ship's total in an initiative roll. */
export type Ranks = readonly { readonly ship: string; readonly total: number }[];

/**
 * The ships' indexes in the order in which they act. Ties go by lot, since the rules' own order
 * would favour whichever side is listed first. Ships that did not roll come last.
 */
export function turnOrder({ ships }: BattleState, ranks: Ranks, lot: Lot): number[] {
  return ships
    .map(({ id }, index) => {
      const total = ranks.find(({ ship }) => ship === id)?.total ?? -1e9;
      return { index, score: total + lot() };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ index }) => index);
}
