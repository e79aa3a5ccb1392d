import { EMPTY, type Observable, of } from 'rxjs';
import { isEvent, isHead, isRetraction, type LogEvent } from '../events/events';
import { formatReceipt } from '../events/receipt';
import { reject } from '../base/result';
import type { RuleSet } from '../rules/rule-set';
import { History } from './history';
import { type Fold, standingSince } from './step';

/**
 * A log's events, with the state after each one. Those states share whatever did not change, so
 * keeping them all is cheap, and going to any event is one look-up. It only collects: nothing can
 * be added to it except through the stream that it was made with.
 */
export class Timeline extends History {
  readonly #events: LogEvent[] = [];
  readonly #folds: Fold[] = [];
  readonly #heads: number[] = [];
  readonly #retractedBy = new Map<number, number>();
  readonly #replacedBy = new Map<number, number>();
  #size = 0;
  #alteredAt: number | undefined;

  /** `grown$` gives the log each time that it has grown, with its new events already folded. */
  constructor(
    readonly rules: RuleSet,
    grown$: Observable<History> = EMPTY,
  ) {
    super();
    grown$.subscribe((log) => {
      for (const event of log.between(this.length, log.length - 1))
        this.#collect(event, log.foldAt(event.seq));
      this.#size = log.size;
      this.#alteredAt ??= log.alteredAt;
    });
  }

  /** The timeline of a log that will not grow. */
  static of(log: History): Timeline {
    return new Timeline(log.rules, of(log));
  }

  #collect(event: LogEvent, fold: Fold): void {
    this.#events.push(event);
    this.#folds.push(fold);
    if (!isHead(event)) return;
    this.#heads.push(event.seq);
    if (isEvent(event, 'order-given') && event.data.replaces !== undefined) {
      this.#replacedBy.set(event.data.replaces, event.seq);
    } else if (isRetraction(event)) {
      for (const { seq } of standingSince(this.foldAt(event.seq - 1), event.data.seq)) {
        this.#retractedBy.set(seq, event.seq);
      }
    }
  }

  get events(): readonly LogEvent[] {
    return this.#events;
  }

  get size(): number {
    return this.#size;
  }

  get alteredAt(): number | undefined {
    return this.#alteredAt;
  }

  get length(): number {
    return this.#events.length;
  }

  /** The `seq` of each order and of each event about the log: the steps that people take. */
  get heads(): readonly number[] {
    return this.#heads;
  }

  /** The event that every copy of this battle shares: its start or, for a what-if, its fork. */
  get origin(): LogEvent {
    const fork = this.#events.findLast((event) => isEvent(event, 'battle-forked'));
    return fork ?? this.expect(0, 'battle-started');
  }

  get receipt(): string {
    return formatReceipt(this.last);
  }

  eventAt(seq: number): LogEvent | undefined {
    return this.#events[seq];
  }

  foldAt(seq: number): Fold {
    return (
      this.#folds[seq] ??
      reject(`there is no event ${seq}: this log runs from 0 to ${this.length - 1}`)
    );
  }

  /** The undo, amendment or reversal that took back the order that the event `seq` is part of. */
  retractedBy(seq: number): number | undefined {
    if (isEvent(this.eventAt(seq), 'chain-committed')) return undefined;
    return this.#retractedBy.get(this.headOf(seq));
  }

  /** The order that an amendment gave in place of the order `seq`. */
  replacedBy(seq: number): number | undefined {
    return this.#replacedBy.get(seq);
  }
}
