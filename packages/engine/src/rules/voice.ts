import { formatPool, wildThrows } from '../dice/pool';
import { type EventOf, isEvent, type LogEvent } from '../events/events';
import { type BattleState, nameOfShip, type ShipOf } from './battle';
import { sees, type Sight } from './sight';
import { purposeOf } from './roll-words';
import { shortName } from './short-names';
import type { RollData } from '../dice/roll-data';

/** What a rule set's sentences may draw on: the order's other events, and the battle around them. */
export class Voice<B extends BattleState = BattleState> {
  /** The rolls that this sentence has told. */
  readonly rollsTold: number[] = [];
  /** Those, and any that it only gave the total of. */
  readonly rollsMentioned: number[] = [];

  constructor(
    /** The battle just before the event that is being told. */
    readonly before: B,
    private readonly telling: Telling,
  ) {}

  ship(id: string): ShipOf<B> | undefined {
    return this.before.ships.find((ship) => ship.id === id);
  }

  name(id: string): string {
    return nameOfShip(this.before, id);
  }

  /** The name that a headline gives a ship. */
  short(id: string): string {
    const ship = this.ship(id);
    return ship ? shortName(ship, this.before) : id;
  }

  /** Who gave the order. */
  get by(): string | undefined {
    return this.telling.events[0]?.by;
  }

  /** What one of this order's rolls is for. */
  purpose(roll: string): string {
    const [given] = this.telling.events;
    return purposeOf({ name: roll }, isEvent(given, 'order-given') ? given.data.order.do : '');
  }

  /** Whether the reader may see this ship's pools and sheet. */
  sees(id: string): boolean {
    return sees(this.telling.side, this.ship(id)?.spec.side);
  }

  /** The data of this order's first outcome of a kind. */
  outcome<D>(kind: Tellable<D>): D | undefined {
    return this.outcomes(kind)[0];
  }

  /** The data of all this order's outcomes of a kind. */
  outcomes<D>({ type }: Tellable<D>): D[] {
    return this.telling.events.flatMap((event) => (event.type === type ? (event.data as D) : []));
  }

  /** This order's roll of that name, if the reader saw it. Looking does not count as telling it. */
  rolled(name: string): RollData | undefined {
    return this.#rollNamed(name)?.data;
  }

  /** A roll as `6D+1: 33 (wild 6, 4)`. If it was told before, or the reader did not see it, just `total`. */
  roll(name: string, total?: number): string {
    const event = this.#rollNamed(name);
    if (!event) return `${total ?? ''}`;
    this.rollsMentioned.push(event.seq);
    if (this.telling.told.has(event.seq)) return `${total ?? event.data.total}`;
    this.telling.told.add(event.seq);
    this.rollsTold.push(event.seq);
    return briefly(event.data);
  }

  #rollNamed(name: string): EventOf<'dice-rolled'> | undefined {
    return this.telling.events
      .filter((event) => isEvent(event, 'dice-rolled'))
      .find(({ data }) => data.name === name);
  }
}

/** A kind of outcome, as far as a sentence needs to know it: its type, and the shape of its data. */
interface Tellable<D> {
  readonly type: string;
  tell(data: D, say: never): string;
}

/** One order's events as they are being told. */
export interface Telling {
  /** Those that the reader may see. */
  readonly events: readonly LogEvent[];
  /** The rolls that have been told in full. */
  readonly told: Set<number>;
  /** Tell it as this side would know it. */
  readonly side?: Sight;
}

function briefly(roll: RollData): string {
  const wild = wildThrows(roll, roll.faces ?? []);
  const notable = wild.length > 1 || wild[0] === 1;
  return `${formatPool(roll)}: ${roll.total}${notable ? ` (wild ${wild.join(', ')})` : ''}`;
}
