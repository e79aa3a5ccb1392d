import * as z from 'zod';
import { Status } from '../../events/ship';
import { Figure, Id, type Infer } from '../../schema/values';
import type { BattleState as AnyBattle, Ship as AnyShip } from '../../rules/battle';
import { ordersOf } from '../../rules/order-kind';
import { outcomesOf } from '../../rules/outcome-kind';
import type { Options, Spec } from './spec';
import { Point } from './terms';

const NonNegative = Figure.min(0);

/** A module's condition by its own hit points. Without power it does not work, whatever this says. */
export const Condition = z.enum(['working', 'damaged', 'out', 'destroyed']);
export type Condition = Infer<typeof Condition>;

const Module = z.strictObject({ hp: Figure, condition: Condition });
export type Module = Infer<typeof Module>;

/** `acted` counts the actions used this round. */
const Vitals = z.strictObject({ hp: Figure, effort: NonNegative, acted: NonNegative });
export type Vitals = Infer<typeof Vitals>;

/** All that can change about a vessel, derived values included. */
export const Sheet = z.strictObject({
  status: Status,
  hp: Figure,
  shield: NonNegative,
  shieldMax: NonNegative,
  speed: Figure,
  powered: z.boolean(),
  air: z.boolean(),
  comms: z.boolean(),
  operable: z.boolean(),
  /** The round in which damage made it inoperable. */
  lostIn: NonNegative.nullable(),
  /** The round in which its drive began to charge. */
  chargingSince: NonNegative.nullable(),
  lock: z.strictObject({ target: Id, launcher: Id }).nullable(),
  position: Point.nullable(),
  modules: z.record(Id, Module),
  /** For the weapons that count it. */
  ammo: z.record(Id, NonNegative),
  /** For the weapons that have fired: the round in which each is ready again. */
  readyIn: z.record(Id, NonNegative),
  crew: z.record(Id, Vitals),
  /** The pilot's dodges this round, and how many of them came after the actions had run out. */
  dodges: NonNegative,
  lateDodges: NonNegative,
});
export type Sheet = Infer<typeof Sheet>;

/** The values that an outcome changes, which it holds as `now`. */
export const SheetChange = Sheet.partial();
export type SheetChange = Partial<Sheet>;

export interface Missile {
  readonly id: string;
  /** The vessel that launched it, and from which weapon. */
  readonly ship: string;
  readonly launcher: string;
  readonly target: string;
  readonly attacksLeft: number;
  /** The round of its next attack. */
  readonly due: number;
}

export interface SharedState {
  /** In flight, oldest first. */
  readonly missiles: readonly Missile[];
  readonly launches: number;
}

export type Ship = AnyShip<Spec, Sheet>;
export type Battle = AnyBattle<Ship, Options, SharedState>;

export const order = ordersOf<Battle>();
export const outcome = outcomesOf<Battle>();
