import { from, tap } from 'rxjs';
import { LIMITS } from '../base/limits';
import { refuseAs, reject } from '../base/result';
import { type Entry, isHead, type LogEvent } from '../events/events';
import type { RuleSet } from '../rules/rule-set';
import { statesOf } from './fold';
import { History } from './history';
import type { Fold } from './step';
import { chainLine, formatLog } from './write';

interface DraftOptions {
  /** The time, when recording live. */
  readonly at?: string | undefined;
  /** Go on from only so many events, whose text takes `size` characters. */
  readonly length?: number;
  readonly size?: number;
}

/** A history with further events, read or decided, that no timeline has collected yet. */
export class Draft extends History {
  readonly rules: RuleSet;
  readonly added: LogEvent[] = [];
  /** The text of the events that were decided here. */
  lines = '';
  size: number;
  alteredAt: number | undefined;
  readonly #folds: Fold[] = [];
  readonly #base: History;
  readonly #from: number;
  readonly #at: string | undefined;
  /** The latest order or event about the log, once that has been looked up. */
  #head: number | undefined;

  constructor(base: History, { at, length = base.length, size = base.size }: DraftOptions = {}) {
    super();
    this.rules = base.rules;
    this.size = size;
    this.alteredAt = (base.alteredAt ?? length) < length ? base.alteredAt : undefined;
    this.#base = base;
    this.#from = length;
    this.#at = at;
  }

  get length(): number {
    return this.#from + this.#folds.length;
  }

  eventAt(seq: number): LogEvent | undefined {
    return seq < this.#from ? this.#base.eventAt(seq) : this.added[seq - this.#from];
  }

  foldAt(seq: number): Fold {
    return this.#folds[seq - this.#from] ?? this.#base.foldAt(seq);
  }

  /** Makes an entry the next event. It rejects one that a reader would reject. */
  add(entry: Entry): LogEvent {
    const { event, line } = chainLine(this.rules, this.last, entry, this.#at);
    if (this.size + line.length > LIMITS.logText)
      refuseAs(
        'log-full',
        `this makes the log longer than the limit of ${LIMITS.logText} characters`,
      );
    this.extend([event], line.length);
    this.lines += line;
    return event;
  }

  /** Folds validated events, whose text takes `size` characters, and rejects the first that cannot follow. */
  extend(events: readonly LogEvent[], size = formatLog(events).length): this {
    const [first, errors] = [this.length, [] as unknown[]];
    const events$ = from(events).pipe(tap((event) => this.#checkPlace(event)));
    statesOf(this.rules, events$, first > 0 ? this.fold : undefined).subscribe({
      next: (fold) => this.#folds.push(fold),
      error: (error) => errors.push(error),
    });
    for (const event of events) if (this.added.length < this.#folds.length) this.added.push(event);
    this.size += size;
    if (errors.length > 0) throw errors[0];
    return this;
  }

  #checkPlace(event: LogEvent): void {
    const { seq, cause } = event;
    if (seq !== this.length) reject(`event ${this.length} is due here, but this is event ${seq}`);
    this.#head = isHead(event) ? seq : (this.#head ?? this.headOf(seq - 1));
    if (cause !== undefined && seq - this.#head > LIMITS.perOrder)
      reject(`an order has at most ${LIMITS.perOrder} events`);
  }

  /** Takes over the events and states of a history that goes on from this one, so that drafts never nest deeply. */
  adopt(after: History, lines = ''): void {
    for (const event of after.between(this.length, after.length - 1)) {
      this.#folds.push(after.foldAt(event.seq));
      this.added.push(event);
    }
    this.#head = undefined;
    this.size = after.size;
    this.lines += lines;
  }
}
