import { counted, isolated, spoken } from '../base/words';
import { type EventOf, isEvent, isOutcome, type LogEvent } from '../events/events';
import { resolutionOf } from '../log/disputes';
import type { History } from '../log/history';
import type { Sight } from '../rules/sight';
import { sidesOf } from '../rules/battle';
import { headline, type Headline } from '../rules/headline';
import { type Audience, Scene } from './audience';
import { verdictInWords } from './log-story';
import { mayRead, whyOf } from './reasons';
import { plainHeadline } from '../kit/outcomes';

/** One line for the order, or the event about the log, that the event `seq` is part of. */
export function headlineOf(history: History, seq: number, audience: Audience = {}): Headline {
  const scene = new Scene(history, seq, audience);
  const first = history.eventAt(scene.head);
  const { text, result, tone } = isEvent(first, 'order-given')
    ? orderHeadline(history, scene, first)
    : logHeadline(history, first, audience.side);
  return { text: isolated(text), result: isolated(result), tone };
}

function orderHeadline({ rules }: History, scene: Scene, given: EventOf<'order-given'>): Headline {
  const { order } = given.data;
  const say = scene.voiceFor();
  if (!scene.seen(given)) return headline(scene.glimpseOf(given, say).slice(0, -1));
  return rules.orders.get(order.do)?.headline?.(order, say) ?? plainHeadline(order, say);
}

function logHeadline(history: History, event: LogEvent | undefined, side?: Sight): Headline {
  if (!event || isOutcome(event)) return headline('');
  const who = event.by ?? 'Someone';
  const why = whyOf(history, event.seq, side);
  switch (event.type) {
    case 'battle-started':
      return opening(history);
    case 'order-retracted':
      return headline(`Order ${event.data.seq} is undone`, 'plain', why);
    case 'order-amended':
      return headline(
        `Order ${event.data.seq} is ${event.data.to ? 'amended' : 'dropped'}`,
        'plain',
        why,
      );
    case 'amendment-reversed':
      return headline(`Amendment ${event.data.seq} is reversed`, 'plain', why);
    case 'order-skipped':
      return headline(`Order ${event.data.seq} is skipped`, 'plain', 'no longer legal');
    case 'dispute-raised':
      return headline(
        `${who} disputes event ${event.data.seq}`,
        'plain',
        mayRead(history, event.seq, side) && spoken(event.data.text),
      );
    case 'dispute-resolved':
      return headline(
        `Dispute ${event.data.dispute} is resolved`,
        'plain',
        verdictInWords(resolutionOf(history, event)),
      );
    case 'phrase-added':
      return headline(`${who} adds a phrase to the seal`);
    case 'dice-revealed':
      return headline('The secret is revealed');
    case 'dice-sealed':
      return headline('The dice are sealed afresh');
    case 'battle-forked':
      return headline('From here on this is a what-if');
    default:
      return headline('');
  }
}

function opening(history: History): Headline {
  const { ships } = history.foldAt(0).battle;
  const sides = sidesOf(ships);
  const who = sides.length > 3 ? `${sides.length} sides` : sides.join(' against ');
  return headline('The battle begins', 'plain', who, counted(ships.length, 'ship'));
}
