import type * as z from 'zod';
import type { Order } from '../events/order';
import type { Sheet } from '../events/ship';
import type { Autopilot } from './autopilot';
import type { BattleState, Ship, ShipOf } from './battle';
import type { Forms } from './field-spec';
import type { Fitness } from './goals/fitness';
import type { Narration } from './narration';
import type { People } from './people';
import type { Procedure } from './procedure';
import type { Boarding, Reader, StockShip } from './reader';
import type { RuleBook } from './rule-text';

/** One line of a ship's sheet, for a terminal, a forum post or a screen reader. */
export type SheetLine = readonly [label: string, value: string];

/** A line that is left out where there is nothing to say. */
export type MaybeLine = readonly [label: string, value: string | false | null | undefined];

export const filledLines = (lines: readonly MaybeLine[]): SheetLine[] =>
  lines.flatMap(([label, value]) => (value ? [[label, value] as const] : []));

/** How to count what an attack does to its target, for the odds before a shot. */
export interface HarmMeasure<S extends Ship = Ship> {
  readonly target: string;
  /** What it does, as it would follow the word "expected". */
  readonly effect: string;
  /** For what is either done or not, the words that follow "chance to". */
  readonly feat?: string;
  /** What the amount is counted in, as it would follow a number such as 1.5. */
  readonly unit: string;
  /** The amount done, from the target as it is afterwards and the `harm` of the attack's outcomes. */
  amount(after: S, harm: number): number;
}

/** All that shared code knows of a game, beside its orders and outcomes. `defineGame` has the defaults. */
export interface Game<B extends BattleState = BattleState> extends RuleBook {
  /** Raised whenever the same order and dice would give other events. */
  readonly version: number;
  /** Words for each `part` of a pool. */
  readonly partNames: Readonly<Record<string, string>>;
  /** What a typed roll that is just a number means. */
  readonly bareNumber: 'total' | 'face';
  /** Whether `adjust` may add dice to a roll, and not only a whole number. */
  readonly adjustsInDice: boolean;
  /** What `harm` counts, in the singular. */
  readonly harmUnit: string;

  readonly options: z.ZodType<B['options']>;
  readonly spec: z.ZodType<ShipOf<B>['spec']>;
  readonly sheet: z.ZodType<Sheet>;
  /** The shared state with which a battle begins. */
  readonly emptyField: B['field'];
  /** The fields of each of its orders, for a front end to ask about. */
  readonly forms: Forms<B>;
  readonly narration: Narration<B>;
  readonly autopilot: Autopilot<B>;
  readonly fitness: Fitness<B>;
  /** Absent for a game whose ships carry no characters. */
  readonly people?: People<B>;
  /** What can be mended between one battle and the next, with a label for each. */
  readonly restorable: Readonly<Record<string, string>>;
  /** The key of the number on a sheet whose loss counts as harm, if there is one such. */
  readonly health?: string | undefined;

  /**
   * Brings an older version's options and ships into the shape that today's rules read. It is
   * applied to the battle's state, never to events.
   */
  readonly upgrade?: {
    options(stored: object): B['options'];
    ship(stored: Ship): ShipOf<B>;
  };

  /** The forms in which people keep ships and characters elsewhere. Ask `readersOf` for them. */
  readonly readers: readonly Reader[];
  /** Ready-made ships for the hangar, which are loaded only when they are wanted. */
  stock?(): Promise<readonly StockShip[]>;
  readonly boarding: Boarding<ShipOf<B>['spec']>;
  /** A ship's sheet as it arrives. It may reject the ship's `start`. */
  sheetOf(spec: ShipOf<B>['spec']): Sheet;
  /** A ship's definition for the next battle: as damaged as it is now, but for what is restored. */
  carriedOver(ship: ShipOf<B>, restore: readonly string[]): ShipOf<B>['spec'];
  /** A change to a sheet, together with all that follows from it. */
  derive(ship: ShipOf<B>, change: object, round: number): object;
  /** Takes a ship out of the battle, with whatever follows from that. */
  withdraw(ship: ShipOf<B>): Procedure;

  /** A ship, and then anything beyond the ships, as `state --json` prints them. */
  stateOf(ship: ShipOf<B>): object;
  fieldStateOf?(battle: B): object;
  sheetLines(ship: ShipOf<B>, battle: B): SheetLine[];
  fieldLines?(battle: B): SheetLine[];
  /** From 1 for an unharmed ship to 0 for one that is out of the fight. */
  healthOf(ship: ShipOf<B>): number;
  /** Undefined for an order that cannot harm a ship, such as a try for a lock. */
  measureHarm(battle: B, order: Order): HarmMeasure<ShipOf<B>> | undefined;
}
