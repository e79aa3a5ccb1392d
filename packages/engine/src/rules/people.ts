import type { Order } from '../events/order';
import type { BattleState, ShipOf } from './battle';
import type { FormValues } from './form-values';

/** The station of whoever flies a ship, in a game that has stations. */
export const PILOT = 'pilot';

/** A named character aboard a ship. */
export interface Person {
  readonly id: string;
  readonly name: string;
  /** Who plays them; absent for the game master's. */
  readonly player?: string | undefined;
  readonly station: string | null;
  /** They are too badly hurt to act. */
  readonly down: boolean;
  /** How they are, in words, unless they are well. */
  readonly hurt?: string | undefined;
}

export interface Station {
  readonly id: string;
  readonly name: string;
}

/** Whose an order is, within its ship. */
export interface Duty {
  /** Absent for an order that belongs to no station. */
  readonly station?: string | undefined;
  /** Who carries it out; absent where the nameless crew does. */
  readonly person?: string | undefined;
}

/** What shared code needs to know of the characters in a game. */
export interface People<B extends BattleState = BattleState> {
  /** The field by which an order names one of them. */
  readonly field: string;
  aboard(ship: ShipOf<B>): readonly Person[];
  /** The stations at which they can be put, one to each. A definition names theirs as `station`. */
  stations?(spec: ShipOf<B>['spec']): readonly Station[];
  /** It never refuses, so it can be asked about an order that has not been checked. */
  dutyOf(battle: B, order: Order): Duty;
  /** The fields that make an order of this name the person's. */
  fieldsFor(ship: ShipOf<B>, person: string, order: string): FormValues;
  /** What a character spends by giving an order of each name, in the singular. */
  readonly spentBy?: Readonly<Record<string, string>>;
  /** What the rules decided about them as the ship arrived, in a sentence. */
  arrival?(ship: ShipOf<B>): string | undefined;
}
