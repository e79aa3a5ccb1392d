import * as z from 'zod';
import { matchKeyword } from '../../base/keywords';
import { withHints, hintsOf } from '../../schema/input-hints';
import { player } from '../../schema/rights';
import { Decimal, Id, type Infer } from '../../schema/values';

/** The game's own nouns. */

export const SIZES = ['small', 'medium', 'large', 'capital'] as const;
export const Size = z.enum(SIZES);
export type Size = Infer<typeof Size>;

export const SKILLS = ['piloting', 'heavyWeapons', 'repair', 'dexterity'] as const;
export const Skill = z.enum(SKILLS);
export type Skill = Infer<typeof Skill>;

/** The modules that have a rule of their own. */
export const SYSTEMS = [
  'engine',
  'life-support',
  'core',
  'shield-generator',
  'sensors',
  'bridge',
  'ftl',
] as const;
export type System = (typeof SYSTEMS)[number];

/** The locations that have no hit points of their own. */
export const HULL_PLACES = ['hull', 'cargo-bay', 'docking-bay'] as const;

export const isSystem = (id: string): id is System => SYSTEMS.some((system) => system === id);
export const isHullPlace = (id: string): boolean => HULL_PLACES.some((place) => place === id);

/** The system or location that a word stands for, if the rules know one. */
export function knownPlace(word: unknown): string | undefined {
  if (typeof word !== 'string') return undefined;
  const place = matchKeyword(word, [...SYSTEMS, ...HULL_PLACES, 'cockpit']);
  return place === 'cockpit' ? 'bridge' : place;
}

/** Where a hit can land: a module, or a part of the hull. */
export const Place = withHints(Id, {
  tidy: (raw) => knownPlace(raw) ?? hintsOf(Id).tidy?.(raw),
});

/** In km. */
export const Point = z.strictObject({ x: player(Decimal), y: player(Decimal) });
export type Point = Infer<typeof Point>;

export const formatPoint = ({ x, y }: Point): string => `(${x}, ${y})`;

interface Placed {
  readonly position: Point | null;
}

/** In km, if both have a position. It is rounded to the millimetre, so that 1.1 less 0.6 is 0.5. */
export function distanceBetween(
  { position: from }: Placed,
  { position: to }: Placed,
): number | undefined {
  if (!from || !to) return undefined;
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.round(Math.sqrt(x * x + y * y) * 1e6) / 1e6;
}

/** Rounded up to ten metres, so that what is too far never reads as within reach. */
export const roundedUp = (km: number): number => Math.ceil(Math.round(km * 1e6) / 1e4) / 100;

export const formatDistance = (km: number): string => `${roundedUp(km)} km`;

/** The rules allow a dogfight at any range. On a map, one from further off is the game master's to allow. */
export const DOGFIGHT_KM = 5;

/** A pursuer's move halves the distance, so a vessel that runs has to more than double it. */
export const RUNNING_GAIN = 3;
