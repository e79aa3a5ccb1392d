import { counted } from '../base/words';
import { gainedDice } from '../dice/keep';
import { everyFaceCounting, formatPool } from '../dice/pool';
import type { History } from '../log/history';
import { isEvent, type LogEvent } from '../events/events';
import { deepFreeze } from '../base/freeze';
import { attempt } from '../base/result';
import type { Question, RollRequest } from '../rules/procedure';
import { purposeOf } from '../rules/roll-words';
import { type DeviceChain, deviceChain } from '../log/dice-record';
import { Draft } from '../log/draft';
import { drive, type Run } from './driver';
import { keptFor } from './entries';
import { priorAnswersOf } from './prior-answers';

/** What an unfinished order waits for. */
export type Pending = {
  /** The `seq` of the order, or of the amendment. */
  readonly order: number;
  /** The side that answers; null for the game master. */
  readonly side: string | null;
  /** The question in words. */
  readonly prompt: string;
} & (
  | (RollRequest & {
      readonly kind: 'roll';
      readonly pool: string;
      readonly offer?: Question | undefined;
      /** An amendment has made a pool grow. These are only the dice that it gains, so a total will not do. */
      readonly gained?: true;
      /** An amendment says that these dice were thrown at the table, so the engine may not roll them. */
      readonly typedOnly?: true;
      /** The chain that has been asked to cut this roll, and its seat. */
      readonly cut?: { readonly chain: string; readonly seat: string };
    })
  | (Question & { readonly kind: 'choice' })
  /** The log was cut off where no question is due. Any answer makes the order go on. */
  | { readonly kind: 'outcome' }
);

/** An event's hash covers all before it, so what is pending after it is worked out only once. */
const PENDING_AFTER = new WeakMap<LogEvent, Pending | null>();

/** What is due after the event `seq`, or null if that event finishes its order. */
export function pendingAt(history: History, seq = history.length - 1): Pending | null {
  const event = history.eventAt(seq);
  const known = event && PENDING_AFTER.get(event);
  if (known !== undefined) return known;

  const upToSeq = new Draft(history, { length: seq + 1 });
  const given = history.eventAt(history.headOf(seq));
  const run = isEvent(given, 'order-given') ? attempt(() => drive(upToSeq, given)) : undefined;
  // An order that breaks the rules waits for nothing; the audit reports it.
  return pendingAfter(upToSeq, run?.ok ? run.value : undefined);
}

/** What is due at the end of a history, given how far its last order has just been run. */
export function pendingAfter(history: History, run: Run | undefined): Pending | null {
  const { redo } = history.fold.record;
  const pending: Pending | null =
    run?.ended === 'waiting'
      ? describe(history, history.headOf(history.length - 1), run)
      : redo && {
          kind: 'outcome',
          order: redo.amendment,
          side: null,
          prompt: 'The amendment has more orders to give again.',
        };
  // Every caller is given this same object.
  PENDING_AFTER.set(history.last, pending && deepFreeze(pending));
  return pending;
}

function describe(
  history: History,
  order: number,
  { due, offer }: Run & { ended: 'waiting' },
): Pending {
  if (due.kind === 'outcome')
    return { kind: 'outcome', order, side: null, prompt: 'The order has outcomes still to come.' };

  const { ship: id } = due.kind === 'roll' ? due.request : due.question;
  const spec = history.foldAt(order).battle.ships.find((ship) => ship.id === id)?.spec;
  const side = spec?.side ?? null;
  if (due.kind === 'choice') return { kind: 'choice', order, side, ...due.question };

  const given = history.expect(order, 'order-given');
  const prior = priorAnswersOf(history, given);
  const earlier = keptFor(due.request, prior);
  const gained = earlier && gainedDice(earlier.data, due.request);
  const request = gained
    ? everyFaceCounting({ ...due.request, ...gained, parts: [], needs: undefined })
    : due.request;
  const pool = formatPool(request);
  const dice = gained ? counted(gained.dice, 'more die', 'more dice') : pool;
  const asked = askedChainAt(history, history.length - 1);

  return {
    kind: 'roll',
    order,
    side,
    prompt: `${spec?.name ?? request.ship}: throw ${dice} for ${purposeOf(request, given.data.order.do)}.`,
    pool,
    ...request,
    offer,
    ...(gained && { gained: true }),
    ...(prior?.typedOnly(request.name) && { typedOnly: true }),
    ...(asked && { cut: { chain: asked.name, seat: asked.seat } }),
  };
}

/** The chain that the event `seq` asks for a cut, if it is such a request. */
export function askedChainAt(history: History, seq: number): DeviceChain | undefined {
  const event = history.eventAt(seq);
  return isEvent(event, 'cut-asked')
    ? deviceChain(history.foldAt(seq).record, event.data.chain)
    : undefined;
}
