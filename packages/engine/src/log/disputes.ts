import { sameJson } from '../base/hash';
import {
  type EventOf,
  isEvent,
  isOutcome,
  isRetraction,
  type LogEvent,
  type Outcome,
} from '../events/events';
import type { History } from './history';
import { standingSince } from './step';

export interface Dispute {
  /** The event that raised it. */
  readonly seq: number;
  /** The event that it questions. */
  readonly about: number;
  readonly text: string;
  readonly why?: string | undefined;
  readonly by?: string | undefined;
  /** Absent while it is open. */
  readonly resolution?: Resolution;
}

export interface Resolution {
  readonly seq: number;
  /** What was said. Only `correctedBy` shows that anything was in fact corrected. */
  readonly verdict: 'stands' | 'corrected';
  readonly why: string;
  readonly by?: string | undefined;
  /** The amendment, ruling or undo that corrected the disputed order while the dispute was open. */
  readonly correctedBy?: number | undefined;
}

/** Every dispute in a log, open or resolved, oldest first. */
export function disputesOf(history: History): Dispute[] {
  const disputes = new Map<number, Dispute>();
  for (let seq = 0; seq < history.length; seq++) {
    const event = history.eventAt(seq);
    if (isEvent(event, 'dispute-raised')) {
      const { seq: about, text, why } = event.data;
      disputes.set(seq, { seq, about, text, why, by: event.by });
    } else if (isEvent(event, 'dispute-resolved')) {
      const open = disputes.get(event.data.dispute);
      if (open && !open.resolution)
        disputes.set(open.seq, { ...open, resolution: resolutionOf(history, event) });
    }
  }
  return [...disputes.values()];
}

export function resolutionOf(history: History, event: EventOf<'dispute-resolved'>): Resolution {
  const { dispute, verdict, why } = event.data;
  const correctedBy =
    verdict === 'corrected' ? correctionOf(history, dispute, event.seq) : undefined;
  return { seq: event.seq, verdict, why, by: event.by, correctedBy };
}

/** The latest correction between a dispute and the event `until` that had not been taken back by then. */
function correctionOf(history: History, dispute: number, until: number): number | undefined {
  const raised = history.eventAt(dispute);
  if (!isEvent(raised, 'dispute-raised')) return undefined;
  const disputed = history.headOf(raised.data.seq);
  const isDisputed = (seq: number): boolean =>
    firstGiven(history, seq) === firstGiven(history, disputed);
  const standing = new Set(
    standingSince(history.foldAt(until), dispute).map(({ seq }) => firstGiven(history, seq)),
  );
  const since = history.between(dispute, until);
  const reversed = since.flatMap((event) =>
    isEvent(event, 'amendment-reversed') ? event.data.seq : [],
  );

  /** The event to credit, if this one shows the disputed order corrected. */
  function credit(event: LogEvent): number | false | undefined {
    if (isRetraction(event)) return isDisputed(event.data.seq) && event.seq;
    // Amending an earlier order corrects the disputed one only if that then comes out differently.
    const amendment = history.foldAt(event.seq - 1).record.redo?.amendment ?? 0;
    const amending = isEvent(history.eventAt(amendment), 'order-amended') && amendment;
    if (isEvent(event, 'order-skipped')) return isDisputed(event.data.seq) && amending;
    if (!isEvent(event, 'order-given')) return false;
    const { order, replaces } = event.data;
    if (replaces !== undefined)
      return (
        isDisputed(replaces) &&
        !sameJson(resultsOf(history, replaces), resultsOf(history, event.seq)) &&
        amending
      );
    return (
      order.do === 'ruling' &&
      standing.has(event.seq) &&
      bearsOn(history, event.seq, disputed) &&
      event.seq
    );
  }
  return since
    .map(credit)
    .findLast((seq): seq is number => typeof seq === 'number' && !reversed.includes(seq));
}

/** The order that this one stands for, through any amendments that gave it again. */
function firstGiven(history: History, seq: number): number {
  for (let first = seq; ;) {
    const event = history.eventAt(first);
    const { replaces = first } = isEvent(event, 'order-given') ? event.data : {};
    if (replaces >= first) return first;
    first = replaces;
  }
}

const outcomesOf = (history: History, order: number): Outcome[] =>
  history.between(order, history.endOf(order)).filter(isOutcome);

/** What came of an order, apart from the sheets, which any earlier change moves. */
const resultsOf = (history: History, order: number): object[] =>
  outcomesOf(history, order).map(({ data }) => ({ ...data, now: undefined }));

/** Whether a ruling is about the ship that an order was aimed at, or sets a value that the order set. */
function bearsOn(history: History, ruling: number, order: number): boolean {
  const given = history.eventAt(order);
  if (!isEvent(given, 'order-given')) return order === 0;
  const { ship, target = ship }: { do: string; ship?: unknown; target?: unknown } =
    given.data.order;
  const values = ({ data }: Outcome): string[] =>
    Object.keys(data.now ?? {}).map((key) => `${data.ship ?? ''}.${key}`);
  const set = outcomesOf(history, order).flatMap(values);
  return outcomesOf(history, ruling).some(
    (outcome) =>
      outcome.data.ship === target || values(outcome).some((value) => set.includes(value)),
  );
}
