import {
  type DataOf,
  type EventOf,
  type EventType,
  isEvent,
  isHead,
  type LogEvent,
} from '../events/events';
import { reject } from '../base/result';
import type { Order } from '../events/order';
import type { Receipt } from '../events/receipt';
import type { BattleState } from '../rules/battle';
import type { RuleSet } from '../rules/rule-set';
import type { Fold } from './step';

/** Events with the state after each: a timeline, or a draft of what would follow one. */
export abstract class History {
  abstract readonly rules: RuleSet;
  abstract readonly length: number;
  /** The number of characters in the log's text. */
  abstract readonly size: number;
  /** The first event whose hash is not that of its text, if there is one. The audit says more. */
  abstract readonly alteredAt: number | undefined;
  abstract eventAt(seq: number): LogEvent | undefined;
  /** The fold after the event `seq`. */
  abstract foldAt(seq: number): Fold;

  get start(): DataOf<'battle-started'> {
    return this.expect(0, 'battle-started').data;
  }

  get last(): LogEvent {
    return this.eventAt(this.length - 1) ?? reject('the battle has not started');
  }

  /** The number and whole hash of the last event. */
  get head(): Receipt {
    const { seq, hash } = this.last;
    return { seq, hash };
  }

  get fold(): Fold {
    return this.foldAt(this.length - 1);
  }

  /** The battle as the event `seq` found it. For the first event, as that leaves it. */
  battleBefore(seq: number): BattleState {
    return this.foldAt(Math.max(0, seq - 1)).battle;
  }

  /** Rejects a `seq` that someone named and the log does not have. */
  checkSeq(seq: number): void {
    this.foldAt(seq);
  }

  expect<T extends EventType>(seq: number, type: T): EventOf<T> {
    const event = this.eventAt(seq);
    return isEvent(event, type) ? event : reject(`event ${seq} is not of type ${type}`);
  }

  /** The order, or the event about the log, that the event `seq` is part of. */
  headOf(seq: number): number {
    let head = seq;
    while (this.#continues(head)) head--;
    return head;
  }

  /** The last of the rolls, choices and outcomes that follow the event `seq`, or else `seq`. */
  endOf(seq: number): number {
    let end = seq;
    while (this.#continues(end + 1)) end++;
    return end;
  }

  /** The order that the event `seq` gives. */
  orderAt(seq: number): Order {
    return this.expect(seq, 'order-given').data.order;
  }

  /** The rolls of the order `seq`, up to the event `to`. */
  rollsOf(seq: number, to = Infinity): EventOf<'dice-rolled'>[] {
    return this.between(seq, Math.min(to, this.endOf(seq))).filter((event) =>
      isEvent(event, 'dice-rolled'),
    );
  }

  /** The same for its choices. */
  choicesOf(seq: number, to = Infinity): DataOf<'choice-made'>[] {
    return this.between(seq, Math.min(to, this.endOf(seq))).flatMap((event) =>
      isEvent(event, 'choice-made') ? event.data : [],
    );
  }

  #continues(seq: number): boolean {
    const event = this.eventAt(seq);
    return event !== undefined && !isHead(event);
  }

  /** The events from `from` to `to`, both included. */
  between(from: number, to: number): LogEvent[] {
    const events: LogEvent[] = [];
    for (let seq = from; seq <= to; seq++) {
      const event = this.eventAt(seq);
      if (event) events.push(event);
    }
    return events;
  }
}
