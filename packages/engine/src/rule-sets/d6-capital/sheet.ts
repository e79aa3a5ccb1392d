import * as z from 'zod';
import { DieCode } from '../../dice/code';
import { Part } from '../../dice/pool';
import type { BattleState, Ship as AnyShip } from '../../rules/battle';
import { ordersOf } from '../../rules/order-kind';
import { outcomesOf } from '../../rules/outcome-kind';
import { Figure, Id, type Infer, list } from '../../schema/values';
import { addedIn, widenedIn } from '../../schema/versions';
import type { CapitalSpec, CraftSpec, Options, SquadronSpec } from './spec';
import {
  ARCS,
  Bearing,
  Condition,
  Department,
  each,
  FIRST_SKILLS,
  Heading,
  Health,
  Hyperdrive,
  Point,
  Skill,
  SYSTEMS,
} from './terms';

/** A sheet is all that can change about a ship, derived values included. */

const Points = Figure.min(0);

const FIRST_LIMITS = [
  'move',
  'full-evasion',
  'axis-roll',
  'command',
  'shift-shields',
  'power',
] as const;
const LIMITS = [...FIRST_LIMITS, 'all-out', 'set-shields', 'break-free', 'jump'] as const;

/** What a ship has done this round, of the things that it may do only once or that rule out others. */
export const Limit = widenedIn(
  3,
  widenedIn(2, z.enum(FIRST_LIMITS), z.enum(LIMITS)),
  z.enum([...LIMITS, 'repair']),
);
export type Limit = Infer<typeof Limit>;

/** What a repair team can work on. */
export const JOBS = ['hull', 'ion', ...ARCS] as const;
export type Job = (typeof JOBS)[number];

/** Guns with one bearing. A squadron's `guns` are each fighter's, and `fired` is all of theirs. */
const Mount = z.strictObject({ bearing: Bearing, guns: Points, fired: Points });
export type Mount = Infer<typeof Mount>;

/** A tractor beam's hold, with the parts of the two pools that are rolled again to break it. */
const Hold = z.strictObject({ by: Id, beam: list(Part), resistance: list(Part) });
export type Hold = Infer<typeof Hold>;

/** The actions that one of a craft's crew has declared and taken this round. */
const Station = z.strictObject({ declared: Points.nullable(), taken: Points });
export type Station = Infer<typeof Station>;

const OfficerSheet = z.strictObject({
  station: Id.nullable(),
  health: Health,
  /** The last round in which they are stunned. */
  stunnedUntil: Points.nullable(),
  forcePoints: Points,
  /** In this round they have spent a Force Point, or changed station. */
  doubled: z.boolean(),
  changedStation: z.boolean(),
  // These two are dated, not cleared, so that a battle which uses nothing new has no more events than before.
  /** The last round in which they spent Character Points. */
  spentPointsIn: Points.nullable(),
  /** The book's damage to those aboard from the latest hit, until it is rolled. */
  exposedTo: z.strictObject({ damage: DieCode, round: Points }).nullable(),
});
export type OfficerSheet = Infer<typeof OfficerSheet>;

const hull = z.strictObject({ points: Points, max: Points });
const shields = z.strictObject(each(ARCS, () => Points));

const ANY_SHIP = {
  status: z.enum(['active', 'destroyed', 'withdrawn']),
  /** The round in which it was destroyed. */
  destroyedIn: Points.nullable(),
  ion: Points,
  /** How much of `ion` was taken this round. */
  freshIon: Points,
  /** A skill that is not here is as the ship's definition has it. */
  crew: widenedIn(
    2,
    z.strictObject(each(FIRST_SKILLS, () => DieCode)),
    z.partialRecord(Skill, DieCode),
  ),
  characterPoints: z.record(Id, Points),
  guns: z.record(Id, list(Mount)),
  ammo: addedIn(2, z.record(Id, Points)),
  position: Point.nullable(),
  heading: Heading,
  evasion: z.strictObject({ total: Figure, full: z.boolean() }).nullable(),
  used: list(Limit),
  hyperdrive: addedIn(2, Hyperdrive),
  /** The rounds spent on plotting a jump so far; null if none is begun. */
  plotted: addedIn(2, Points.nullable()),
  jumped: addedIn(2, z.boolean()),
  hold: addedIn(2, Hold.nullable()),
  officers: addedIn(3, z.record(Id, OfficerSheet)),
};

const CAPITAL = {
  hull,
  /** The sizes of the Light, Heavy, Severe and Destroyed bands. */
  bands: z.array(Points).length(4),
  /** In dice, from hull damage alone. */
  penalty: Points,
  /** Null where the size of the crew is not known. */
  crewLost: addedIn(2, Points.nullable()),
  shields,
  inverted: z.boolean(),
  /** The last round in which the crew is disoriented. */
  disorientedUntil: Points.nullable(),
  power: z.strictObject(each(SYSTEMS, () => Figure)),
  priorities: list(Department),
  velocity: Point,
  /** Repairs tried this round, and the progress of each job. */
  repairs: Points,
  progress: z.strictObject(each(JOBS, () => Points)),
};

const CRAFT = {
  condition: Condition,
  /** In pips: what each arc holds, out of the pool. */
  shields,
  shieldPool: Points,
  maneuverability: DieCode,
  lostMoves: Points,
  weaponsOut: list(Id),
  /** The last round in which it is frozen, or `ruling` if its controls are dead. */
  frozenUntil: z.union([Points, z.literal('ruling')]).nullable(),
  /** The ends of rounds left until it blows up. */
  fuse: Points.nullable(),
  stations: z.record(Id, Station),
  /** The dice off the pilot's actions in this round, and in the next. */
  slip: addedIn(3, Points),
  nextSlip: addedIn(3, Points),
  /** The last round in which it spins. */
  spinningUntil: addedIn(3, Points.nullable()),
};

const SQUADRON = { hull, fighters: Points };

const CapitalSheet = z.strictObject({
  kind: addedIn(2, z.literal('capital')),
  ...ANY_SHIP,
  ...CAPITAL,
});
const CraftSheet = z.strictObject({ kind: z.literal('craft'), ...ANY_SHIP, ...CRAFT });
const SquadronSheet = z.strictObject({ kind: z.literal('squadron'), ...ANY_SHIP, ...SQUADRON });

export const Sheet = widenedIn(
  2,
  CapitalSheet,
  z.discriminatedUnion('kind', [CapitalSheet, CraftSheet, SquadronSheet]),
);
export type Sheet = Infer<typeof Sheet>;

/** The `now` of an outcome: whatever changed on a sheet, as it is afterwards. */
export const Now = widenedIn(
  2,
  CapitalSheet.partial(),
  z.strictObject({ ...ANY_SHIP, ...CAPITAL, ...CRAFT, ...SQUADRON }).partial(),
);
export type Now = Partial<Omit<Infer<typeof CapitalSheet>, 'kind'>> &
  Partial<Omit<Infer<typeof CraftSheet>, 'kind'>> &
  Partial<Omit<Infer<typeof SquadronSheet>, 'kind'>>;

export type CapitalShip = AnyShip<CapitalSpec, Infer<typeof CapitalSheet>>;
export type Craft = AnyShip<CraftSpec, Infer<typeof CraftSheet>>;
export type Squadron = AnyShip<SquadronSpec, Infer<typeof SquadronSheet>>;
export type Ship = CapitalShip | Craft | Squadron;
export type Battle = BattleState<Ship, Options>;

export const order = ordersOf<Battle>();
export const outcome = outcomesOf<Battle>();
