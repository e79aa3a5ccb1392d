import * as z from 'zod';
import { sameJson } from '../base/hash';
import { type Command, decide } from '../commands/decide';
import { pendingAt } from '../driver/pending';
import { isEvent, type LogEvent } from '../events/events';
import type { History } from '../log/history';
import { type Infer, Name, Seq, Text } from '../schema/values';

/** An order's events stay together in the log, so a note or a dispute made meanwhile waits at the host. */

export const Remark = z.object({
  do: z.enum(['note', 'dispute']),
  text: Text,
  seq: Seq.optional(),
  why: Text.optional(),
});
export type Remark = Infer<typeof Remark>;

export const Aside = z.strictObject({
  by: Name,
  order: Remark,
  /** The last event when it was made. */
  after: Seq,
});
export type Aside = Infer<typeof Aside>;

/** What an order says, if it is a remark that has to wait. */
export const remarkToHold = (history: History, order: object): Remark | undefined =>
  pendingAt(history) ? Remark.safeParse(order).data : undefined;

export function records(event: LogEvent, remark: Remark): boolean {
  if (isEvent(event, 'order-given')) return sameJson(event.data.order, remark);
  return isEvent(event, 'dispute-raised') && sameJson({ do: 'dispute', ...event.data }, remark);
}

/** Those that the log lacks. Reading that from the log means that a restart neither loses nor repeats one. */
export const unrecorded = (history: History, asides: readonly Aside[]): Aside[] =>
  asides.filter(
    ({ by, order, after }) =>
      !history
        .between(after + 1, history.length - 1)
        .some((event) => event.by === by && records(event, order)),
  );

export const dueAside = (history: History, asides: readonly Aside[]): Command | undefined =>
  unrecorded(history, pendingAt(history) ? [] : asides)
    .map(({ by, order }): Command => ({ kind: 'order', order, by, hosted: true }))
    .find((command) => decide(history, command, { withoutDrawing: true }).ok);
