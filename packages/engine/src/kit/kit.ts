import { array, boolean, enum as oneOf, int, nullable, number, object, record, string } from 'zod';
import type * as z from 'zod';
import type { Spec, Status } from '../events/ship';
import type { SheetLine } from '../rules/game';
import { gameMaster } from '../schema/rights';
import type { PlainGame } from './plain-game';
import type { PlainOrder } from './plain-order';
import { reaction } from './schemas';
import { ask, change, current, refuse, roll, usual, win } from './steps';

/** What a game's file is handed. docs/games.md teaches it. */

/** A game that Broadside can play. */
export interface LoadedGame {
  readonly id: string;
  readonly name: string;
  readonly version: number;
}

/** The default export of a game's file. */
export type GameFile = (kit: Kit) => LoadedGame;

type Values<Shape extends z.ZodRawShape> = Readonly<z.infer<z.ZodObject<Shape>>>;

/** A ship in play: its sheet, with its definition as `spec`. */
export type ShipInPlay<Definition = unknown, Sheet = unknown> = Sheet & {
  readonly id: string;
  readonly status: Status;
  readonly spec: Spec & Definition;
};

/** Each order's `play` is typed by that order's own `choices`. */
type Orders<S, Choices, Options> = {
  readonly [Name in keyof Choices]: PlainOrder<S, Choices[Name], Options>;
};

type Named = Pick<PlainGame, 'id' | 'version' | 'name' | 'credit'>;

export interface NewGame<
  Ship extends z.ZodRawShape,
  Sheet extends z.ZodRawShape,
  Options extends z.ZodRawShape,
  Choices,
>
  extends Named, Pick<PlainGame, 'readers' | 'forms' | 'narration' | 'autopilot' | 'fitness'> {
  /** What a battle file says of a ship, beside its id, name and side. */
  readonly ship?: z.ZodObject<Ship>;
  /** What can change about a ship. */
  readonly sheet: z.ZodObject<Sheet>;
  readonly options?: z.ZodObject<Options>;
  /** The number on the sheet at whose 0 a ship is destroyed. */
  readonly health?: keyof NoInfer<Sheet> & string;
  readonly orders: Orders<
    NoInfer<ShipInPlay<Values<Ship>, Values<Sheet>>>,
    Choices,
    NoInfer<Values<Options>>
  >;
  sheetOf?(spec: Spec & Values<Ship>): Partial<Values<NoInfer<Sheet>>>;
  /** The dice that a ship throws for initiative; by default `d6`. */
  initiative?(ship: ShipInPlay<Values<Ship>, Values<Sheet>>): string;
  sheetLines?(ship: ShipInPlay<Values<Ship>, Values<Sheet>>): SheetLine[];
  stateOf?(ship: ShipInPlay<Values<Ship>, Values<Sheet>>): object;
  healthOf?(ship: ShipInPlay<Values<Ship>, Values<Sheet>>): number;
}

export interface Extension<S, Sheet extends z.ZodRawShape, Choices> extends Named {
  /** Further values on every ship's sheet. */
  readonly sheet?: z.ZodObject<Sheet>;
  readonly orders: Orders<NoInfer<S & Values<Sheet>>, Choices, object>;
  sheetOf?(spec: Spec): Partial<Values<NoInfer<Sheet>>>;
}

/** Only these parts of zod are handed on, since every exported page would carry the rest. */
const schemas = { array, boolean, enum: oneOf, int, nullable, number, object, record, string };

export const TOOLS = {
  z: schemas,
  gameMaster,
  reaction,
  roll,
  change,
  current,
  ask,
  win,
  usual,
  refuse,
};

export interface Kit extends Readonly<typeof TOOLS> {
  /** The built-in games, by id. */
  readonly games: Readonly<Record<'d6-capital' | 'd10-dogfight', LoadedGame>>;
  readonly defineGame: <
    Ship extends z.ZodRawShape,
    Sheet extends z.ZodRawShape,
    Options extends z.ZodRawShape,
    Choices,
  >(
    game: NewGame<Ship, Sheet, Options, Choices>,
  ) => LoadedGame;
  readonly extend: <Sheet extends z.ZodRawShape, Choices>(
    game: LoadedGame,
    houseRules: Extension<
      ShipInPlay<Readonly<Record<string, unknown>>, Readonly<Record<string, unknown>>>,
      Sheet,
      Choices
    >,
  ) => LoadedGame;
}
