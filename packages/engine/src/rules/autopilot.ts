import type { ChoiceValue } from '../events/events';
import type { Order } from '../events/order';
import type { BattleState, ShipOf } from './battle';
import type { Aim } from './goals/aims';
import type { Question } from './procedure';

/** What a player knows that the battle's state does not hold. */
export interface Briefing {
  /** The orders that stand, the latest first. They say how far apart ships without positions are. */
  readonly past: readonly Order[];
  /** Each side's goal, as the log last has it. */
  readonly aims: readonly Aim[];
  /** One of the autopilot's `ranges`, as someone typed it. */
  readonly range: string | undefined;
  /**
   * Ships that people play, and the round in which a simulation takes them over. It should finish that
   * round as people would, or each shot that they really take will look like a chance thrown away.
   */
  readonly byHand?: { readonly ships: readonly string[]; readonly round: number };
  /** The one character whom it is to play, leaving the rest of their ship alone. */
  readonly person?: string | undefined;
}

/** Gives a random number from 0 up to 1, for breaking ties. It has nothing to do with the dice to come. */
export type Lot = () => number;

/** An order of any kind, with its own fields, in the form that a log holds. */
export type AnyOrder = Order & Readonly<Record<string, unknown>>;

/** Plays ships. It keeps nothing between calls, so it can take over at any point of a battle. */
export interface Captain<B extends BattleState = BattleState> {
  /**
   * The ship's next order in this round; undefined if it is done. `opening` is the battle as the
   * round opened, on which it settles whatever must hold for a whole round.
   */
  nextOrder(battle: B, ship: ShipOf<B>, lot: Lot, opening?: B): AnyOrder | undefined;
  /** Answers a question that `order` has raised. */
  answer(question: Question, battle: B, order: Order): ChoiceValue;
}

/** A game's autopilot. */
export interface Autopilot<B extends BattleState = BattleState> {
  /** The ranges that it can assume between ships without positions that have not yet fired on each other. */
  readonly ranges?: readonly string[];
  captain(briefing: Briefing): Captain<B>;
  /** An order that has to be played before the round can end, whoever's it is. */
  dueOrder?(battle: B): AnyOrder | undefined;
  /** What it takes for granted about where the ships are, as clauses of a sentence. */
  assumptions(battle: B, briefing: Briefing): string[];
}

/** Keeps the best of the candidates that it is offered. Equal ones are settled by lot. */
export class Best<T> {
  choice: T | undefined;
  /** Only a candidate that is worth more than nothing is ever chosen. */
  value = 0;
  #ties = 0;

  constructor(private readonly lot: Lot) {}

  offer(value: number, candidate: T): void {
    if (value <= 0 || value < this.value) return;
    this.#ties = value > this.value ? 1 : this.#ties + 1;
    if (this.#ties > 1 && this.lot() * this.#ties >= 1) return;
    this.choice = candidate;
    this.value = value;
  }
}

/** A value for each ordered pair of ships. The first one that is set for a pair stays. */
export class ByPair<V> {
  readonly #values = new Map<string, Map<string, V>>();

  get isEmpty(): boolean {
    return this.#values.size === 0;
  }

  get(ship: string, other: string): V | undefined {
    return this.#values.get(ship)?.get(other);
  }

  setOnce(ship: string, other: string, value: V): void {
    const values = this.#values.get(ship) ?? new Map<string, V>();
    if (!values.has(other)) this.#values.set(ship, values.set(other, value));
  }
}
