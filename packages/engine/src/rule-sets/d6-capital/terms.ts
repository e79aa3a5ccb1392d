import * as z from 'zod';
import { asNumber, oneOf } from '../../schema/scalars';
import { withHints } from '../../schema/input-hints';
import { player } from '../../schema/rights';
import { Figure, type Infer, Whole } from '../../schema/values';
import { widenedIn } from '../../schema/versions';

/** The game's own terms, each as a list and as the schema that reads it. */

export const ARCS = ['front', 'left', 'right', 'rear'] as const;
export const Arc = z.enum(ARCS);
export type Arc = Infer<typeof Arc>;

export const RANGES = ['point-blank', 'short', 'medium', 'long'] as const;
export const Range = z.enum(RANGES);
export type Range = Infer<typeof Range>;

export const FIRST_SKILLS = [
  'piloting',
  'gunnery',
  'shields',
  'engineering',
  'repair',
  'command',
  'tactics',
  'sensors',
] as const;
export const SKILLS = [...FIRST_SKILLS, 'astrogation'] as const;
export const Skill = widenedIn(2, z.enum(FIRST_SKILLS), z.enum(SKILLS));
export type Skill = Infer<typeof Skill>;

export const Attribute = z.enum(['mechanical', 'technical', 'perception', 'knowledge', 'strength']);

/** A character's health, from best to worst. */
export const HEALTHS = [
  'healthy',
  'wounded',
  'wounded-twice',
  'incapacitated',
  'mortally-wounded',
  'killed',
] as const;
export const Health = z.enum(HEALTHS);
export type Health = Infer<typeof Health>;

export const DEPARTMENTS = ['pilot', 'gunnery', 'shields', 'engineering', 'comms'] as const;
export const Department = z.enum(DEPARTMENTS);
export type Department = Infer<typeof Department>;

export const SYSTEMS = ['weapons', 'engines', 'shields'] as const;
export const System = z.enum(SYSTEMS);
export type System = Infer<typeof System>;

export const SCALES = ['capital', 'starfighter'] as const;
export const Scale = z.enum(SCALES);
export type Scale = Infer<typeof Scale>;

/** The kinds of ship, as a sentence names them. */
export const KIND_NAMES = { capital: 'a capital ship', craft: 'a craft', squadron: 'a squadron' };
export type Kind = keyof typeof KIND_NAMES;

/** A craft's conditions, from best to worst. */
export const CONDITIONS = ['sound', 'light', 'heavy', 'severe', 'destroyed'] as const;
export const Condition = z.enum(CONDITIONS);
export type Condition = Infer<typeof Condition>;

export const Hyperdrive = z.enum(['none', 'working', 'damaged', 'disabled']);

/** How fast a craft or a squadron moves, from slowest to fastest. */
export const SPEEDS = ['cautious', 'cruising', 'high', 'all-out'] as const;
export const Speed = z.enum(SPEEDS);
export type Speed = Infer<typeof Speed>;

/** A craft that has lost this many Moves cannot move, and one that has lost one more is destroyed. */
export const MOVES_TO_STOP = 4;
export const MOVES_TO_DESTROY = 5;

/** A record with an entry for each key. */
export function each<K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
}

export const StatedPoint = z.strictObject({ x: player(Whole), y: player(Whole) });
export const Point = z.strictObject({ x: Figure, y: Figure });
export type Point = Infer<typeof Point>;

/** Degrees clockwise from +y. `-90` and `360` are headings too. */
export const Heading = withHints(z.number().int().min(0).max(315).multipleOf(45), {
  tidy(raw) {
    const degrees = asNumber(raw);
    return typeof degrees === 'number' && degrees % 45 === 0
      ? ((degrees % 360) + 360) % 360
      : degrees;
  },
  also: { type: 'integer', multipleOf: 45 },
});

/** A number of dice, which people also write as `2D`. */
export function inDice(schema: z.ZodNumber): z.ZodNumber {
  return withHints(schema, {
    tidy: (raw) => (typeof raw === 'string' ? raw.replace(/(?<=\d)\s*d6?\s*$/i, '') : raw),
    also: { type: 'string', pattern: '^[+-]?\\d+[dD]$' },
  });
}

/** Where a group of guns can fire: `front`, `front/left`, or `turret` for everywhere. */
export const Bearing = withHints(
  z.string().regex(/^(turret|(front|left|right|rear)(\/(left|right|rear)){0,3})$/),
  {
    tidy(raw) {
      const words = typeof raw === 'string' ? raw.split('/') : [raw];
      const named = words.map((word) => oneOf([...ARCS, 'turret'], word));
      return named.includes('turret')
        ? 'turret'
        : ARCS.filter((arc) => named.includes(arc)).join('/');
    },
    also: { type: 'string' },
  },
);

export const bearsOn = (bearing: string, arc: Arc): boolean =>
  // Most name one arc, and a simulation asks too often to search those.
  bearing.length <= 'front'.length
    ? bearing === arc
    : bearing === 'turret' || bearing.includes(arc);

export const arcsOf = (bearing: string): Arc[] => ARCS.filter((arc) => bearsOn(bearing, arc));
