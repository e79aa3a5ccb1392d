import { refuse } from '../../base/result';
import type { Order } from '../../events/order';
import type { Procedure } from '../../rules/procedure';
import { Id } from '../../schema/values';
import { alter } from './derive';
import { type Limit, Now, outcome, type Ship } from './sheet';

/** What a ship may do once a round. */

export const TurnUsed = outcome({ type: 'turn-used', fields: { ship: Id, now: Now } });

/** The change that marks these as done this round. */
export const markUsed = ({ used }: Ship, ...limits: Limit[]): Now => ({
  used: [...used, ...limits.filter((limit) => !used.includes(limit))],
});

/** Refuses a second such order in a round, unless it is forced. Gives the change that marks it as done. */
export function useOnce(rule: string, ship: Ship, { force }: Order, limit: Limit): Now {
  if (ship.used.includes(limit) && !force)
    refuse(rule, `${ship.spec.name} has already been given "${limit}" this round`);
  return markUsed(ship, limit);
}

/** Records that the turn is used before the dice are rolled, since a failure uses it too. */
export const useTurn = (rule: string, ship: Ship, change: Now): Procedure =>
  alter(rule, TurnUsed, ship, change, {});
