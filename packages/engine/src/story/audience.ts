import { capitalised, spaced } from '../base/words';
import { isEvent, isOutcome, type LogEvent } from '../events/events';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import type { BattleState, Ship } from '../rules/battle';
import { CheckResolved } from '../rules/common-outcomes';
import { type Disclosure, glimpse, only } from '../rules/disclosure';
import { sees, type Sight } from '../rules/sight';
import { type Telling, Voice } from '../rules/voice';

export type Cite = (seq: number) => string;

/** Who is being told, and how far. */
export interface Audience {
  /** Leave out the pools, dice and sheets of every other side. */
  readonly side?: Sight;
  /** Tell nothing after this event. */
  readonly to?: number | undefined;
  /** How an event is referred to; by default, by its number. */
  readonly cite?: Cite | undefined;
}

/** What every side is told in every game, beside what the game's own disclosure lists. */
const COMMON: Disclosure = {
  sheet: ['id', 'spec', 'status'],
  open: ['withdraw', 'done', 'goals-set', 'initiative-set', 'battle-ended'],
  glimpses: new Map([
    // The difficulty stays out, since it may tell how much power or shield was moved.
    glimpse(CheckResolved, ['roll', 'total', 'success'], ({ roll, total, success }) => {
      const verdict = success === undefined ? '' : `, a ${success ? 'success' : 'failure'}`;
      return `${capitalised(spaced(roll))} ${total}${verdict}.`;
    }),
  ]),
};

/** The ship that an order was given to, if it names one. */
export const shipOfOrder = (order: Order): string | undefined =>
  'ship' in order && typeof order.ship === 'string' ? order.ship : undefined;

/**
 * One order, or one event about the log, as an audience knows it. Every sentence is written with a
 * voice from here, and for a side that voice holds nothing that the side may not know.
 */
export class Scene {
  readonly head: number;
  readonly end: number;
  /** All its events, also those that the audience may not see. */
  readonly events: readonly LogEvent[];
  readonly #side: Sight;
  readonly #telling: Telling;
  readonly #disclosures: readonly Disclosure[];

  constructor(
    private readonly history: History,
    seq: number,
    { side, to = Infinity }: Audience = {},
  ) {
    this.head = history.headOf(seq);
    this.end = Math.min(history.endOf(seq), to);
    this.events = history.between(this.head, this.end);
    this.#disclosures = [COMMON, history.rules.narration.disclosure];
    this.#side = side;
    const events = this.events.flatMap((event) => this.seen(event) ?? []);
    this.#telling = { events, told: new Set(), side };
  }

  /** A voice for the sentence about one event; by default, about the whole order. */
  voiceFor(seq = this.head): Voice {
    return new Voice(this.#masked(this.history.battleBefore(seq)), this.#telling);
  }

  /** Whether an earlier sentence has told the roll `seq`. */
  hasTold(seq: number): boolean {
    return this.#telling.told.has(seq);
  }

  /** As much of an event as the audience may see, or nothing if it may not be told in its own words. */
  seen(event: LogEvent): LogEvent | undefined {
    if (this.#side === undefined) return event;
    if (isEvent(event, 'order-given')) return this.#mayHear(event.data.order) ? event : undefined;
    if (event.cause === undefined) return event;
    if (this.owns(event)) return event;
    const { ship, now } = event.data as Record<string, unknown>;
    if (!isOutcome(event) || !this.#isOpen(event.type)) return undefined;
    if (this.#isOwn(ship) || !now) return event;
    return { ...event, data: { ...event.data, now: this.#visiblePart(now) } };
  }

  /** Whether an event is an order to the audience's own ship, or concerns none but its own. */
  owns(event: LogEvent): boolean {
    if (isEvent(event, 'order-given')) return this.#isOwn(shipOfOrder(event.data.order));
    const { ship, target, by } = event.data as Record<string, unknown>;
    return this.#isOwn(ship) && [target, by].every((id) => id === undefined || this.#isOwn(id));
  }

  /** What is said of an event that may not be told in its own words. */
  glimpseOf(event: LogEvent, say: Voice): string {
    if (!isEvent(event, 'order-given')) {
      const tell = this.#disclosures.flatMap(({ glimpses }) => glimpses.get(event.type) ?? [])[0];
      return tell?.(event.data, say) ?? '';
    }
    const { order } = event.data;
    const name = say.name(shipOfOrder(order) ?? '');
    if (order.do === 'ruling') return `The game master rules on ${name}.`;
    const { summary = order.do } = this.history.rules.orders.get(order.do) ?? {};
    return `Order for ${name}: ${summary.replace(/^./, (first) => first.toLowerCase())}.`;
  }

  #mayHear(order: Order): boolean {
    const ship = shipOfOrder(order);
    return ship === undefined || this.#isOwn(ship) || this.#isOpen(order.do);
  }

  #isOwn(id: unknown): boolean {
    const { ships } = this.history.foldAt(this.head).battle;
    return sees(this.#side, ships.find((ship) => ship.id === id)?.spec.side);
  }

  #isOpen(name: string): boolean {
    return this.#disclosures.some(({ open }) => open.includes(name));
  }

  #visiblePart(sheet: object): object {
    return only(
      sheet,
      this.#disclosures.flatMap((disclosure) => disclosure.sheet),
    );
  }

  #masked(battle: BattleState): BattleState {
    const side = this.#side;
    if (side === undefined) return battle;
    const mask = (ship: Ship): Ship =>
      sees(side, ship.spec.side) ? ship : (this.#visiblePart(ship) as Ship);
    return { ...battle, ships: battle.ships.map(mask) };
  }
}
