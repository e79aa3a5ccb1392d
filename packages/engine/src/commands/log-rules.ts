import { commitmentOf } from '../dice/seal';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import { type DataOf, type EventType, isEvent } from '../events/events';
import { RECEIPT } from '../events/receipt';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/result';
import { pendingAt } from '../driver/pending';

export type Proposal = {
  [T in EventType]: { readonly type: T; readonly data: DataOf<T> };
}[EventType];

/** Refuses an event about the log that may not follow the event `seq`. Writers and the audit share it. */
export function checkLogEvent(history: History, seq: number, { type, data }: Proposal): void {
  const { record } = history.foldAt(seq);
  switch (type) {
    case 'dispute-raised':
      if (data.seq > seq)
        refuse('common.dispute', `there is no event ${data.seq} to dispute: the last is ${seq}`);
      return;
    case 'dispute-resolved':
      if (!record.disputes.includes(data.dispute)) {
        const open =
          record.disputes.length > 0 ? `open: ${record.disputes.join(', ')}` : 'none is open';
        refuse('common.dispute', `event ${data.dispute} is not an open dispute (${open})`);
      }
      return;
    case 'phrase-added':
      if (record.dice.kind !== 'sealed')
        refuse('common.seal', 'a phrase can be added only while the dice are sealed');
      return;
    case 'dice-sealed':
      if (record.dice.kind === 'seeded' || record.dice.kind === 'cut')
        refuse(
          'common.seal',
          `the dice of this battle are ${record.dice.kind}, so there is no seal`,
        );
      if (record.commitments.includes(data.commitment))
        refuse('common.seal', 'this commitment has been used before');
      return;
    case 'dice-revealed':
      if (record.dice.kind !== 'sealed') refuse('common.seal', 'there is no seal to reveal');
      if (commitmentOf(data.secret) !== record.dice.commitment) {
        refuse(
          'common.seal',
          `this secret hashes to ${commitmentOf(data.secret)}, but the commitment was ${record.dice.commitment}`,
        );
      }
      return;
    case 'chain-committed':
      checkChain(history, seq, data);
      return;
    case 'battle-forked': {
      const [, parent, hash = ''] = RECEIPT.exec(data.parent) ?? [];
      if (Number(parent) !== seq || !history.eventAt(seq)?.hash.startsWith(hash)) {
        refuse(
          'common.orders',
          `the fork names ${data.parent} as its parent, which is not the event before it`,
        );
      }
      return;
    }
    default:
  }
}

function checkChain(
  history: History,
  seq: number,
  { seat, link }: DataOf<'chain-committed'>,
): void {
  const { dice, commitments, chains, redo } = history.foldAt(seq).record;
  const no = (why: string): never => refuse('common.cut', why);
  if (seat !== null && dice.kind !== 'cut')
    no('the dice of this battle are not cut, so it takes no device’s chain');
  if (dice.kind === 'sealed') no('the seal has to be revealed before the dice are cut');
  if (commitments.includes(link)) no('this chain has been committed before');
  if (chains.filter((chain) => chain.seat === seat).length >= LIMITS.chainsOfSeat)
    no(`this seat has had ${LIMITS.chainsOfSeat} devices, which is the most that a log takes`);

  const pending = pendingAt(history, seq);
  if (!pending) return;
  if (seat === null && dice.kind === 'cut') no('the host’s chain is replaced only between orders');
  if (redo && pending.kind === 'outcome')
    no('a chain cannot come between the orders that an amendment gives again');
}

/** Refuses a `seq` that is not that of a standing order, and says which one was probably meant. */
export function checkAmendable(history: History, seq: number): void {
  const event = history.eventAt(seq);
  const no = (why: string): never => refuse('common.amend', why);
  if (!event) no(`there is no event ${seq}: the last is ${history.length - 1}`);
  else if (event.cause !== undefined)
    no(`event ${seq} is not an order, but part of order ${event.cause}`);
  else if (!isEvent(event, 'order-given'))
    no(`event ${seq} is ${event.type}, and only an order of the battle can be amended`);
  else if (standingSince(history.fold, seq)[0]?.seq !== seq)
    no(`order ${seq} no longer stands: it was undone, or given again by an amendment`);
}
