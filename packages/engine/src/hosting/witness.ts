import { NEVER } from 'rxjs';
import { Auditor } from '../audit/auditor';
import { inLogOrder } from '../audit/fault';
import { finish } from '../base/progress';
import { formatProblem, refuseAs, unwrap } from '../base/result';
import type { Change } from '../commands/change';
import { pendingAt } from '../driver/pending';
import { formatReceipt, type Receipt } from '../events/receipt';
import { LogFeed } from '../live/feed';
import { LiveLog } from '../live/live-log';
import type { LogSource, Tail } from '../live/stores';
import { readingLog } from '../load/reading';
import type { Games } from '../rules/rule-set';
import type { Log } from '../log/log';
import { formatLog } from '../log/write';

/** Where a seat keeps its own copy of the log. It is a `LogStore` that may start out empty. */
export interface CopyStore {
  /** The `lines` are empty while there is no copy. */
  read(after?: Receipt): Promise<Tail>;
  /** Without a `head`, this makes the copy. */
  append(head: Receipt | undefined, change: Change): Promise<'stored' | 'stale'>;
}

/** The host's log has stopped continuing this seat's copy, or has a fault. */
export interface Alarm {
  /** The event at which that shows. */
  readonly seq: number;
  readonly message: string;
}

/** What a host sent: its log after the event `after`, and the receipt of its last event. */
export interface Testimony {
  readonly after: number;
  readonly lines: string;
  readonly receipt: Receipt;
}

/** Audits each line that a host sends, and stores it only if it soundly continues the seat's copy. */
export class Witness {
  /** The stored copy. Another tab or process of the same seat may add to it too. */
  copy: LiveLog | undefined;
  /** The log with the lines that are being audited, which nobody is shown. */
  #trial: { readonly feed: LogFeed; readonly auditor: Auditor } | undefined;

  readonly #source: LogSource = { read: (after) => this.store.read(after), changed$: NEVER };

  constructor(
    private readonly store: CopyStore,
    private readonly games: Games,
  ) {}

  /** The `seq` of the last event that is stored; -1 for none. */
  get last(): number {
    return (this.copy?.timeline.length ?? 0) - 1;
  }

  /** Reads what is stored, and audits whatever of it is new to this witness. */
  async load(): Promise<Alarm | undefined> {
    if (this.copy) unwrap(await this.copy.refresh());
    else if ((await this.store.read()).lines.trim() !== '')
      this.copy = unwrap(await LiveLog.follow(this.#source, { games: this.games }));
    if (!this.copy) return undefined;

    const { timeline } = this.copy;
    const audited = this.#trial?.feed.timeline.length ?? 0;
    const shared = timeline.eventAt(Math.min(audited, timeline.length) - 1);
    const alarm = shared && this.#compare(shared);
    if (alarm ?? timeline.length <= audited) return alarm;
    this.#trial?.feed.grow(timeline);
    return this.#audit({ timeline }, audited);
  }

  /** Takes what the host sent. Calls must not overlap, and after an alarm there must be no more. */
  async take({ after, lines, receipt }: Testimony): Promise<Alarm | undefined> {
    if (receipt.seq < after) {
      const message = `the host’s log ends at event ${receipt.seq}, but your copy goes on to event ${after}, so events were removed`;
      return { seq: receipt.seq + 1, message };
    }
    const audited = this.#trial?.feed.timeline.length ?? 0;
    const fresh = lines
      .split('\n')
      .slice(audited - 1 - after)
      .join('\n');
    return this.#read(fresh) ?? this.#compare(receipt) ?? (await this.#store());
  }

  #compare(receipt: Receipt): Alarm | undefined {
    const event = this.#trial?.feed.timeline.eventAt(receipt.seq);
    if (!event || event.hash.startsWith(receipt.hash)) return undefined;
    const message = `the host’s log has ${formatReceipt(receipt)} where your copy has ${formatReceipt(event)}, so it was rewritten`;
    return { seq: receipt.seq, message };
  }

  #read(lines: string): Alarm | undefined {
    if (lines.trim() === '') return undefined;
    if (this.#trial) {
      const { feed } = this.#trial;
      const from = feed.timeline.length;
      feed.read(lines);
      return this.#audit(feed.log, from);
    }
    // `readLog` would bring every built-in game onto a player's page.
    const read = finish(readingLog(lines, this.games));
    return read.ok
      ? this.#audit(read.value, 0)
      : faultAt(0, read.problems.map((problem) => formatProblem(problem)).join('; '));
  }

  /** Audits the events of a log that are new since the event `from`. */
  #audit(log: Log, from: number): Alarm | undefined {
    if (!this.#trial) {
      const feed = new LogFeed(log);
      this.#trial = { feed, auditor: new Auditor(feed.timeline) };
    }
    const [fault = log.damage] = inLogOrder(finish(this.#trial.auditor.checking()));
    if (fault?.check === 'chain' && fault.seq === from && from > 0)
      return {
        seq: from,
        message: `the host’s event ${from} does not continue your copy, so its log was rewritten`,
      };
    return fault && faultAt(fault.seq, fault.message);
  }

  async #store(): Promise<Alarm | undefined> {
    const timeline = this.#trial?.feed.timeline;
    while (timeline && this.last < timeline.length - 1) {
      const events = timeline.events.slice(this.last + 1);
      const change = {
        events,
        lines: formatLog(events),
        warnings: [],
        pending: pendingAt(timeline),
        after: timeline,
      };
      const before = this.last;
      if ((await this.store.append(this.copy?.timeline.head, change)) === 'stored') {
        this.copy ??= new LiveLog(this.#source, { timeline }, { games: this.games });
        this.copy.feed.grow(timeline);
        continue;
      }
      // Another tab or process of this seat got in first.
      const alarm = await this.load();
      if (alarm) return alarm;
      if (this.last === before) refuseAs('unavailable', 'your copy of the log cannot be added to');
    }
    return undefined;
  }
}

const HAS_A_FAULT = 'the host’s log has a fault';

/** Whether an alarm is for a line that the audit would not pass, and not for a changed past. */
export const isFailedAudit = ({ message }: Alarm): boolean => message.startsWith(HAS_A_FAULT);

const faultAt = (seq: number, cause: string): Alarm => ({
  seq,
  message: `${HAS_A_FAULT} at event ${seq}: ${cause}`,
});
