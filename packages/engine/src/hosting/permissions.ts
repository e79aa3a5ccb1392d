import { attempt, type Result, unwrap } from '../base/result';
import type { Change } from '../commands/change';
import { parseOrder } from '../commands/order-input';
import { checkRights, forbid, holds } from '../commands/rights';
import type { Pending } from '../driver/pending';
import { isEvent } from '../events/events';
import { partyAsked } from '../flow/policy';
import type { History } from '../log/history';
import { planOf } from '../rules/plan';
import { checkAllowance } from './allowance';
import type { SeatView } from './seats';

/** common.seats: what a host takes from each seat. */

/** Refuses an order that is not this seat's to give, is illegal, or would take it past its allowance. */
export function checkAllowed(history: History, seat: SeatView, raw: unknown): Result<void> {
  return attempt(() => {
    if (seat.role === 'gm') return;
    if (seat.role === 'watcher') forbid('a watcher cannot give orders');
    const given = unwrap(parseOrder(history.rules, raw));
    checkRights(history, seat, given);
    if ('order' in given)
      planOf(history.rules, history.fold.battle, given.order, { asked: true, typed: {} });
    // Taking an order back adds nothing that giving it did not pay for.
    if (!('do' in given && given.do === 'undo' && given.why === undefined))
      checkAllowance(history, seat, 'order' in given ? given.order : given);
  });
}

/** Refuses an answer to what was not asked of this seat. */
export function checkMayAnswer(history: History, seat: SeatView, pending: Pending): void {
  if (!holds(seat, partyAsked(history, pending))) forbid('this is not yours to answer');
}

/** Refuses a player's answer that would decide more than they were asked. */
export function checkAnswerStaysWithin(seat: SeatView, pending: Pending, { events }: Change): void {
  if (seat.role === 'gm') return;
  if (pending.kind === 'roll' && pending.cut && events.length > 0)
    forbid('this roll is already being cut');
  const ship = pending.kind === 'outcome' ? undefined : pending.ship;
  if (events.some((event) => isEvent(event, 'choice-made') && event.data.ship !== ship))
    forbid('this answer also makes a choice that is not yours');
}
