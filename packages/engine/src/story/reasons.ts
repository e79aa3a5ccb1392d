import { spoken, stopped } from '../base/words';
import { isEvent, type LogEvent } from '../events/events';
import type { History } from '../log/history';
import { sees, type Sight } from '../rules/sight';
import { shipNamed } from '../rules/ship-fields';
import { shipOfOrder } from './audience';

/** The `why` of an order, or of an event about the log, if a side may read it. */
export function whyOf(history: History, seq: number, side: Sight): string | undefined {
  const event = history.eventAt(seq);
  const stated = isEvent(event, 'order-given') ? event.data.order : event?.data;
  const { why } = (stated ?? {}) as { why?: string };
  return why !== undefined && mayRead(history, seq, side) ? why : undefined;
}

/** That reason as a sentence, and as the words of whoever signed it. */
export function tellReason(history: History, seq: number, side: Sight): string {
  const [why, by] = [whyOf(history, seq, side), history.eventAt(seq)?.by];
  if (why === undefined) return '';
  return stopped(`Why: ${by === undefined ? why : `${by} says ${spoken(why)}`}`);
}

/**
 * Whether a side may read what people wrote with the event `seq`. Free text can give anything away, so
 * it may only where that is, or leads back to, an order for one of its own ships.
 */
export function mayRead(history: History, seq: number, side: Sight): boolean {
  if (side === undefined) return true;
  let head = history.headOf(seq);
  for (let about = subjectOf(history.eventAt(head)); about < head;) {
    head = history.headOf(about);
    about = subjectOf(history.eventAt(head));
  }
  const event = history.eventAt(head);
  const ship = isEvent(event, 'order-given') ? shipOfOrder(event.data.order) : undefined;
  return sees(side, shipNamed(history.foldAt(head).battle, ship)?.spec.side);
}

/** The earlier event that a correction or a dispute is about. */
function subjectOf(event: LogEvent | undefined): number {
  const { seq, dispute } = (event?.data ?? {}) as { seq?: number; dispute?: number };
  return seq ?? dispute ?? Infinity;
}
