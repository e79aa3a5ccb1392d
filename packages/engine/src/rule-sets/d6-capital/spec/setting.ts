import * as z from 'zod';
import { DieCode } from '../../../dice/code';
import { isMapping, withHints } from '../../../schema/input-hints';
import { Count, Id, type Infer, list, Whole } from '../../../schema/values';
import { addedIn, widenedIn } from '../../../schema/versions';
import {
  Arc,
  ARCS,
  Bearing,
  Condition,
  each,
  Heading,
  Hyperdrive,
  inDice,
  MOVES_TO_DESTROY,
  Skill,
  StatedPoint,
  System,
} from '../terms';
import { OfficerSetting } from './officer';

/** One value in place of four is the same on every arc. */
export const everyArc = (raw: unknown): unknown => (isMapping(raw) ? raw : each(ARCS, () => raw));

const hull = Count;
const shields = withHints(z.partialRecord(Arc, Count), {
  tidy: everyArc,
  also: { type: 'integer' },
});

const ANY_SHIP = {
  ion: inDice(Count),
  position: StatedPoint.nullable(),
  heading: Heading,
  crew: z.partialRecord(Skill, DieCode),
  guns: z.record(Id, z.record(Bearing, Count)),
  ammo: addedIn(2, z.record(Id, Count)),
  characterPoints: z.record(Id, Count),
  evasion: z.null('an evasion can only be cleared, with null'),
  hyperdrive: addedIn(2, Hyperdrive),
  plotted: addedIn(2, Count.nullable()),
  heldBy: addedIn(
    2,
    z.null('a ruling can only end a hold, with null; the order "tractor" makes one'),
  ),
  withdrawn: z.boolean(),
  officers: addedIn(3, z.record(Id, OfficerSetting)),
};

const CAPITAL = {
  hull,
  shields,
  power: z.partialRecord(System, inDice(Whole)),
  velocity: StatedPoint,
  disoriented: z.literal(false),
};

const CRAFT = {
  condition: Condition,
  shields,
  shieldPool: Count,
  maneuverability: DieCode,
  lostMoves: z.number().int().min(0).max(MOVES_TO_DESTROY),
  weaponsOut: list(Id),
  frozen: z.literal(false),
  fuse: Count.nullable(),
  slip: addedIn(3, z.literal(0)),
  spinning: addedIn(3, z.literal(false)),
};

/** What a ruling or a `start` can set on each kind of ship. */
export const SETTINGS = {
  capital: z.strictObject({ ...CAPITAL, ...ANY_SHIP }).partial(),
  craft: z.strictObject({ ...CRAFT, ...ANY_SHIP }).partial(),
  squadron: z.strictObject({ hull, ...ANY_SHIP }).partial(),
};

/** A ruling's `set`. Whether its ship has these keys is for the order's check to say. */
export const Setting = widenedIn(
  2,
  SETTINGS.capital,
  z.strictObject({ ...CAPITAL, ...CRAFT, ...ANY_SHIP }).partial(),
);
export type Setting = Infer<typeof Setting>;
