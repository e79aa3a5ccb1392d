import { capitalised, isolated, sentences, spaced } from '../base/words';
import { isEvent, isOutcome, type LogEvent } from '../events/events';
import type { History } from '../log/history';
import type { Sight } from '../rules/sight';
import { mapRulings } from '../rules/map-rulings';
import { isStated } from '../rules/stated';
import type { Voice } from '../rules/voice';
import { type Audience, Scene } from './audience';
import { seatAskedAt } from './cuts';
import { tellLogEvent } from './log-story';
import { mayRead, tellReason } from './reasons';
import { roundOf } from './rounds';
import { tellOrder } from '../kit/plain-words';

export interface Sentence {
  /** The event that it tells. */
  readonly seq: number;
  readonly text: string;
  /** The rolls that it tells along the way. */
  readonly rolls: readonly number[];
  /** All the rolls that it rests on, including those that an earlier sentence told. */
  readonly restsOn: readonly number[];
}

/** An order with all that came of it, or an event about the log, in words. */
export interface Passage {
  readonly seq: number;
  /** Its last event. */
  readonly end: number;
  readonly round: number;
  /** The kind of order, or else the type of event. */
  readonly kind: string;
  readonly by: string | undefined;
  readonly sentences: readonly Sentence[];
  readonly text: string;
}

/** Tells the passage that the event `seq` is part of. */
export function tellPassage(history: History, seq: number, audience: Audience = {}): Passage {
  const scene = new Scene(history, seq, audience);
  const { head, end, events } = scene;

  const tell = (event: LogEvent): Sentence => {
    const say = scene.voiceFor(event.seq);
    const seen = scene.seen(event);
    const text = seen ? tellEvent(history, seen, say, audience) : scene.glimpseOf(event, say);
    return {
      seq: event.seq,
      text: isolated(
        sentences(text, event.seq === head && remarksOn(history, event, audience.side)),
      ),
      rolls: say.rollsTold,
      restsOn: say.rollsMentioned,
    };
  };
  // An outcome tells the rolls that led to it. A roll gets its own sentence only if none has.
  const others = events.filter((event) => !isEvent(event, 'dice-rolled')).map(tell);
  const rolls = events
    .filter((event) => isEvent(event, 'dice-rolled') && !scene.hasTold(event.seq))
    .map(tell);
  const told = [...others, ...rolls].filter(({ text }) => text).sort((a, b) => a.seq - b.seq);

  const [first] = events;
  return {
    seq: head,
    end,
    round: roundOf(history, head),
    kind: kindOfPassage(first),
    by: first?.by,
    sentences: told,
    text: told.map(({ text }) => text).join(' '),
  };
}

export function kindOfPassage(head: LogEvent | undefined): string {
  return isEvent(head, 'order-given') ? head.data.order.do : (head?.type ?? '');
}

/** One event in a sentence of its own, for someone who steps through an order. */
export function tellOne(history: History, seq: number, side?: Sight): string {
  const told = tellPassage(history, seq, { to: seq, side }).sentences.find(
    (sentence) => sentence.seq === seq,
  );
  return told?.text ?? (side === undefined ? bookkeeping(history, seq) : '');
}

/** An event that has no sentence in the story, such as `Talon: ship readied.` */
function bookkeeping(history: History, seq: number): string {
  const event = history.eventAt(seq);
  if (isEvent(event, 'cut-asked'))
    return isolated(
      `The device of ${seatAskedAt(history, seq) ?? 'a player'} is asked to cut the dice.`,
    );
  if (isEvent(event, 'chain-committed')) {
    const whose = event.data.seat === null ? 'The host' : `A device of ${event.data.seat}`;
    return isolated(`${whose} fixes its half of the dice to come.`);
  }
  const { type = '', data = {} } = event ?? {};
  const ship = history
    .foldAt(seq)
    .battle.ships.find(({ id }) => 'ship' in data && id === data.ship);
  return ship ? `${isolated(ship.spec.name)}: ${spaced(type)}.` : `${capitalised(spaced(type))}.`;
}

function tellEvent(history: History, event: LogEvent, say: Voice, audience: Audience): string {
  if (isOutcome(event)) return history.rules.outcomes.get(event.type)?.tell(event.data, say) ?? '';
  switch (event.type) {
    case 'order-given':
      return (
        history.rules.orders.get(event.data.order.do)?.tell(event.data.order, say) ??
        tellOrder(event.data.order, say)
      );
    case 'dice-rolled':
      return `${say.name(event.data.ship)} rolls for ${say.purpose(event.data.name)}, ${say.roll(event.data.name)}.`;
    case 'choice-made':
      // What came of a choice is in the outcomes that follow it.
      return '';
    default:
      return tellLogEvent(history, event, audience);
  }
}

/** Where the game master's word stood in for the rules, and the reason that was given. */
function remarksOn(history: History, event: LogEvent, side: Sight): string {
  const reason = tellReason(history, event.seq, side);
  if (!isEvent(event, 'order-given')) return reason;
  const { order } = event.data;
  const overruled = mapRulings(history.rules, history.foldAt(event.seq - 1).battle, order);
  const how = mayRead(history, event.seq, side) ? `: ${overruled.join('; ')}` : '';
  return sentences(
    order.force && 'The game master rules that it may be done.',
    overruled.length > 0 && `A ruling overrules the map${how}.`,
    isStated(history.rules, order) && 'The result is stated, not rolled.',
    reason,
  );
}
