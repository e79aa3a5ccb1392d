import {
  formatReceipt,
  type HostedTable,
  isEvent,
  type Line,
  listed,
  type LiveLog,
  openVerdict,
  pendingAt,
  sees,
  sidesSeenBy,
  type Sight,
  tellPassage,
  type Timeline,
} from '@broadside/engine';
import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
  pairwise,
  startWith,
} from 'rxjs';

export interface News {
  readonly lines: readonly Line[];
  /** Once these lines are posted, the channel has heard of every event before this one. */
  readonly until?: number;
}

/** The first event of the order that is under way, or else the next event to come. */
export const firstUnfinished = (timeline: Timeline): number =>
  pendingAt(timeline)?.order ?? timeline.length;

/** What a channel is told, which is what a watcher sees: each order from `from` on once it is finished, and each wait for a seat. */
export function news$(battle: LiveLog, table: HostedTable, from: number): Observable<News> {
  const sight = (): Sight => sidesSeenBy(battle.timeline, undefined, table.view);
  const finished$ = battle.pending$.pipe(
    map(() => firstUnfinished(battle.timeline)),
    startWith(from),
    pairwise(),
    map(([since, until]) => ({
      lines: finishedBetween(battle.timeline, since, until, sight()),
      until,
    })),
  );
  const waits$ = table.view$.pipe(
    map(({ waiting }) =>
      waiting?.for === 'answer' ? waitFor(waiting.seats, battle.timeline, sight()) : [],
    ),
    distinctUntilChanged((before, now) => before[0]?.text === now[0]?.text),
    map((lines) => ({ lines })),
  );
  return merge(finished$, waits$).pipe(filter(({ lines }) => lines.length > 0));
}

function finishedBetween(timeline: Timeline, from: number, until: number, side: Sight): Line[] {
  const passages = timeline
    .between(from, until - 1)
    .filter((event) => event.cause === undefined && !isEvent(event, 'chain-committed'))
    .map(({ seq, by }): Line => ({
      role: 'item',
      by,
      label: `${seq}`,
      text: tellPassage(timeline, seq, { side }).text,
    }));
  if (passages.length === 0) return [];
  const [was, is] = [from, until].map((seq) => openVerdict(timeline, Math.max(0, seq - 1))?.text);
  const verdict: Line[] = is && is !== was ? [{ role: 'paragraph', text: `Verdict: ${is}` }] : [];
  return [...passages, ...verdict, receiptOf(timeline)];
}

function waitFor(seats: readonly string[], timeline: Timeline, sight: Sight): Line[] {
  const { side, prompt = '' } = pendingAt(timeline) ?? {};
  const text = `Waiting for ${listed(seats, 'or')}.${sees(sight, side) ? ` ${prompt}` : ''}`;
  return [{ role: 'paragraph', text }, receiptOf(timeline)];
}

const receiptOf = (timeline: Timeline): Line => ({
  role: 'paragraph',
  text: `Receipt: ${formatReceipt(timeline.head)}`,
});
