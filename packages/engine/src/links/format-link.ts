import { auditing } from '../audit/audit';
import { drawnPart } from '../dice/keep';
import { keyOf, type Secrets, secretsAmong } from '../dice/seal';
import type { Timeline } from '../log/timeline';
import type { Progress } from '../base/progress';
import type { Log } from '../log/log';
import { isEvent, isOutcome, type LogEvent } from '../events/events';
import { reject } from '../base/result';
import { type Fields, type Item, packTime } from './link-items';
import { formatPayload } from './payload';

/** A battle in a URL's fragment, which opens at the event `at`. It throws a `Refusal` if the battle is too long for one. */
export function* formatLink(
  { timeline, damage }: Log,
  { base = '', at }: { base?: string | undefined; at?: number | undefined } = {},
): Progress<string> {
  if (at !== undefined) timeline.checkSeq(at);
  // Whoever opens the link may not have a game from outside, to work the outcomes out again.
  const clean = !timeline.start.game && (yield* auditing({ timeline })).ok;
  const secrets = secretsAmong(timeline.fold.record.secrets);
  const events = timeline.events.map((event, seq): Item => {
    const previous = timeline.eventAt(seq - 1);
    const fields = {
      ...(clean ? underivable(timeline, event, secrets) : verbatim(event)),
      at: packTime(previous?.at, event.at),
    };
    return Object.values<unknown>(fields).some((value) => value !== undefined) ? fields : 0;
  });

  const last = timeline.last.hash.slice(0, 32);
  const fragment =
    formatPayload({ last, events, damage: damage && { torn: damage.torn } }) ??
    reject('this battle is too long for a link; export it as html');
  return `${base.replace(/#.*/s, '')}#${fragment}${at === undefined ? '' : `&at=${at}`}`;
}

/** A log with a fault keeps all its events, so that the fault travels with it. */
const verbatim = ({ type, data, cause, by }: LogEvent): Fields => ({
  t: type,
  d: { ...data },
  cause,
  by,
});

/** Of an event in a log that audits clean, only what playing the orders again would not give. */
function underivable(timeline: Timeline, event: LogEvent, secrets: Secrets): Fields {
  const { by } = event;
  if (isOutcome(event)) return { by };
  if (event.type === 'choice-made') return { value: event.data.value, by };
  if (event.type === 'battle-started')
    return { t: event.type, d: { ...event.data, sheets: undefined }, by };
  if (event.type === 'order-given') {
    const { order, ...rest } = event.data;
    return { o: order, ...rest, by };
  }
  if (event.type === 'cut-asked') return { ask: event.data.chain, by };
  if (!isEvent(event, 'dice-rolled')) return { t: event.type, d: event.data, by };

  const { source, faces, total, draw, gained, cut } = event.data;
  if (source === 'typed') return faces ? { faces, by } : { total, by };
  // An amendment added these dice from the table.
  if (gained !== undefined && draw === undefined) return { faces: drawnPart(event.data).faces, by };
  if (cut) return { ...cut, by };
  const { dice } = timeline.foldAt(event.seq).record;
  const checkable = draw === undefined || keyOf(dice, secrets) !== undefined;
  return { drawn: checkable ? undefined : drawnPart(event.data).faces, by };
}
