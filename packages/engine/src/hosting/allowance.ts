import { LIMITS } from '../base/limits';
import type { LogOrder } from '../commands/log-orders';
import { forbid } from '../commands/rights';
import { sum } from '../dice/pool';
import { isEvent, isHead, type LogEvent } from '../events/events';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import type { SeatView } from './seats';

/**
 * Refuses what would take a player past their allowance. It is read from the log, so a restart does not
 * renew it, and only the game master can end a round, so no player can fill the log alone.
 */
export function checkAllowance(history: History, seat: SeatView, order: Order | LogOrder): void {
  const added = addedThisRound(history, seat.name);
  const most = LIMITS.ordersOfShip * Math.max(1, seat.ships.length);
  if (added.length >= most)
    forbid(`your seat can add ${most} orders, notes and disputes a round, and has; ${RENEWED}`);

  const left = Math.max(0, LIMITS.textOfSeat - sum(added.map(writtenIn)));
  if (writtenIn(order) > left)
    forbid(
      `your seat can write ${LIMITS.textOfSeat} characters of notes and reasons a round, and has ${left} left; ${RENEWED}`,
    );

  const open = history.fold.record.disputes.filter((seq) => history.eventAt(seq)?.by === seat.name);
  if (order.do === 'dispute' && open.length >= LIMITS.disputesOfSeat)
    forbid(`your seat has ${open.length} open disputes, so the game master must resolve one first`);
}

const RENEWED = 'the next round renews that';

/** The orders and other entries that a seat has added since the round began. */
function addedThisRound(history: History, seat: string | null): object[] {
  const { round } = history.fold.battle;
  const added = [];
  for (let seq = history.length - 1; seq > 0 && history.foldAt(seq).battle.round === round; seq--) {
    const event = history.eventAt(seq);
    if (event && isHead(event) && event.by === seat) added.push(...entryOf(event));
  }
  return added;
}

/** An order that an amendment gives again is not added by its seat. */
function entryOf(event: LogEvent): object[] {
  if (!isEvent(event, 'order-given')) return [event.data];
  return event.data.replaces === undefined ? [event.data.order] : [];
}

/** The room that an entry's free text takes in the log, where a control character takes six places. */
function writtenIn({ text = '', why = '' }: { text?: string; why?: string | undefined }): number {
  return JSON.stringify(text + why).length - '""'.length;
}
