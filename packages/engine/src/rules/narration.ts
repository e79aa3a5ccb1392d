import type { BattleState, ShipOf } from './battle';
import type { Disclosure } from './disclosure';
import type { Voice } from './voice';

/** One ship's attack on another, once it is known whether it hit. */
export interface Attack {
  readonly ship: string;
  readonly target: string;
  readonly hit: boolean;
}

/** Points that a ship's crew spent to raise a roll. */
export interface Spending {
  readonly ship: string;
  readonly roll: string;
  readonly points: number;
}

/** What the story and the report need to know of a game, beyond each event's own sentence. */
export interface Narration<B extends BattleState = BattleState> {
  readonly disclosure: Disclosure;
  /** What a crew spends on its rolls, in the singular. */
  readonly spendingUnit: string;
  /** The attack that the order being told made on a ship, if it made one. */
  attackIn(say: Voice<B>): Attack | undefined;
  spendingIn(say: Voice<B>): readonly Spending[];
  /** How far one ship is from another, in words, if both have a position. */
  rangeBetween(from: ShipOf<B>, to: ShipOf<B>): string | undefined;
}
