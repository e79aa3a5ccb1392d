import { castDraft, type Draft, freeze, Immer } from 'immer';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { type EventOf, type EventType, isEvent, isOutcome, type LogEvent } from '../events/events';
import type { BattleState } from '../rules/battle';
import { evolve, initialBattle } from '../rules/evolve';
import type { RuleSet } from '../rules/rule-set';
import { addWithin, type DiceRecord, initialDice, recordDice } from './dice-record';

/** The state of a log after one event: the battle, the orders that stand, and the record. */
export interface Fold {
  readonly battle: BattleState;
  /** The latest order that stands, if any. */
  readonly earlier: Standing | null;
  /** What is never undone. */
  readonly record: LogRecord;
}

/** An order that has not been taken back, with the battle before it, linked to the order before. */
export interface Standing {
  readonly seq: number;
  readonly battle: BattleState;
  readonly earlier: Standing | null;
}

export interface LogRecord extends DiceRecord {
  /** The `seq` of each dispute that is still open. */
  readonly disputes: readonly number[];
  /** The receipt of the battle that this one is a what-if of. */
  readonly forkOf: string | null;
  /** An amendment, or its reversal, that still has orders to give again. */
  readonly redo: Redo | null;
  /** The latest amendment, for as long as it can be reversed. */
  readonly reversible: Reversible | null;
}

export interface Reversible {
  readonly amendment: number;
  /** The orders that it took back, oldest first. */
  readonly retracted: readonly Standing[];
}

export interface Redo {
  /** The `seq` of the amendment, or of its reversal. */
  readonly amendment: number;
  readonly orders: readonly number[];
  /** The index in `orders` of the one that is due. */
  readonly next: number;
}

// Freezing every state would slow reading and the rules. `stateAt` freezes what a program is given.
const { produce } = new Immer({ autoFreeze: false });

/** The reducer: the state after an event. It rejects an event that makes no sense there. */
export const stepUnder =
  (rules: RuleSet) =>
  (before: Fold | undefined, event: LogEvent): Fold => {
    if (!before) return begin(rules, event);
    if (!isOutcome(event)) return produce(before, (fold) => recipe(fold, before, event));
    // Half of all events are outcomes, and a draft for each would take reading past its target.
    const battle = evolve(rules, before.battle, event);
    return battle === before.battle ? before : { ...before, battle };
  };

function begin(rules: RuleSet, event: LogEvent): Fold {
  if (!isEvent(event, 'battle-started')) return reject('the battle has not started');
  const record = { disputes: [], forkOf: null, redo: null, reversible: null };
  const battle = initialBattle(rules, event.data);
  return freeze({ battle, earlier: null, record: { ...initialDice(event.data), ...record } }, true);
}

/** It writes to `fold` and reads from `before`, since immer makes a proxy of whatever is read from a draft. */
function recipe(fold: Draft<Fold>, before: Fold, event: EventOf<EventType>): void {
  const { battle, earlier, record } = before;
  switch (event.type) {
    case 'battle-started':
      return reject('the battle has already started');
    case 'order-given':
      fold.earlier = castDraft(freeze({ seq: event.seq, battle, earlier }));
      if (event.data.replaces !== undefined) advance(fold.record, event.data.replaces);
      else if (record.reversible) fold.record.reversible = null;
      return;
    case 'choice-made':
      return;
    case 'order-retracted':
      if (earlier?.seq !== event.data.seq)
        reject(`event ${event.data.seq} is not the latest order that stands`);
      fold.record.reversible = null;
      return rewind(fold, event.seq, earlier, []);
    case 'order-amended': {
      const retracted = standingSince(before, event.data.seq);
      const [amended, ...later] = retracted;
      if (amended?.seq !== event.data.seq)
        reject(`event ${event.data.seq} is not an order that stands`);
      fold.record.reversible = castDraft({ amendment: event.seq, retracted });
      return rewind(fold, event.seq, amended, event.data.to ? retracted : later);
    }
    case 'amendment-reversed': {
      const { amendment, retracted = [] } = record.reversible ?? {};
      if (amendment !== event.data.seq || !retracted[0])
        reject(`event ${event.data.seq} is not an amendment that can still be reversed`);
      fold.record.reversible = null;
      return rewind(fold, event.seq, retracted[0], retracted);
    }
    case 'order-skipped':
      return advance(fold.record, event.data.seq);
    case 'dispute-raised':
      return addWithin(fold.record.disputes, event.seq, LIMITS.openDisputes, 'open disputes');
    case 'dispute-resolved':
      fold.record.disputes = record.disputes.filter((seq) => seq !== event.data.dispute);
      return;
    case 'battle-forked':
      fold.record.dice = { kind: 'seeded', seed: event.data.seed };
      fold.record.forkOf = event.data.parent;
      return;
    default:
      return recordDice(fold.record, event);
  }
}

/** The standing orders from `seq` on, oldest first. */
export function standingSince({ earlier }: Fold, seq = 0): Standing[] {
  const orders: Standing[] = [];
  for (let order = earlier; order && order.seq >= seq; order = order.earlier) orders.push(order);
  return orders.reverse();
}

/** Goes back to before an order. The event `seq` is then due to give some orders `again`. */
function rewind(fold: Draft<Fold>, seq: number, to: Standing, again: readonly Standing[]): void {
  fold.battle = castDraft(to.battle);
  fold.earlier = castDraft(to.earlier);
  const orders = freeze(again.map((order) => order.seq));
  fold.record.redo = orders.length > 0 ? { amendment: seq, orders, next: 0 } : null;
}

function advance(record: Draft<LogRecord>, seq: number): void {
  const { redo } = record;
  if (redo?.orders[redo.next] !== seq) reject(`no amendment is due to give order ${seq} again`);
  if (++redo.next === redo.orders.length) record.redo = null;
}
