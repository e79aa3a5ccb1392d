import * as z from 'zod';
import { isList, withHints } from '../schema/input-hints';
import { LIMITS } from '../base/limits';
import { Id, type Infer, Name, Text, Whole } from '../schema/values';
import { reject } from '../base/result';
import { counted } from '../base/words';
import { distributionOf, exactly } from './distribution';
import { formatPool, type Pool, splitFaces, sum } from './pool';
import { readFaces, readRoll, Thrown, WildOneChoice } from './typed-roll-text';

export { Thrown, WildOneChoice };

/** Faces are kept as text until the pool is known, since `543` may be three of them. */
const RollFields = z
  .strictObject({
    faces: z.array(Text).max(LIMITS.faces).optional(),
    total: Whole.optional(),
    by: Name.optional(),
    wildOne: WildOneChoice.optional(),
  })
  .refine(
    ({ faces, total }) => faces !== undefined || total !== undefined,
    'give the faces or the total',
  );

/** Dice that were thrown at the table: a list of faces, a line of text, or keys and values. */
export const TypedRoll = withHints(z.union([Text, RollFields]), {
  tidy: (raw) => (isList(raw) ? { faces: raw } : raw),
  also: { type: 'array', items: { type: 'integer' } },
});
export type TypedRoll = Infer<typeof TypedRoll>;

export const TypedRolls = z.record(Id, TypedRoll);
export type TypedRolls = Infer<typeof TypedRolls>;

/** What a typed roll says was thrown. What a bare number means is up to the rule set. */
export function readThrown(roll: TypedRoll, bareNumber: 'total' | 'face'): Thrown {
  if (typeof roll === 'string') return readRoll(roll, bareNumber);
  const { faces, ...rest } = roll;
  if (!faces) return rest;
  const read = faces.length > 0 ? readFaces(faces.join(' ')) : { faces: [] };
  return { ...read, ...rest, asFaces: true, total: rest.total ?? read.total };
}

/** The question of what a wild 1 does. It belongs to the dice, so its answer may come with them. */
export const WILD_ONE = 'wildOne';

/** The answer that typed dice bring to a question about their roll. */
export const choiceWith = (
  thrown: Thrown | undefined,
  question = WILD_ONE,
): WildOneChoice | undefined => (question === WILD_ONE ? thrown?.wildOne : undefined);

export interface Throw {
  readonly faces?: readonly number[];
  readonly total: number;
}

/** Checks what was thrown against the roll that was due, and adds it up. */
export function fitThrow(name: string, pool: Pool, thrown: Thrown): Throw {
  const misfit = (cause: string): never =>
    reject(`the ${name} roll is ${formatPool(pool)}, ${cause}`, ['rolls', name]);

  const apart = facesRunTogether(pool, thrown);
  const faces = apart ?? thrown.faces?.map((face) => asMarked(pool, face));
  const total = apart && !thrown.faces ? undefined : thrown.total;
  if (!faces) {
    if (total === undefined || !canTotal(pool, total))
      return misfit(`and no throw of that gives ${thrown.digits?.slice(0, 40) ?? total ?? 0}`);
    if (total > LIMITS.number) misfit(`and a total is at most ${LIMITS.number}`);
    return { total };
  }
  const stray = faces.find((face) => face < 1 || face > pool.sides);
  if (stray !== undefined) {
    const advice = thrown.digits
      ? `. Put spaces between faces, and type a total as "total ${stray}"`
      : '';
    misfit(`so each face is 1 to ${pool.sides}; found ${stray}${advice}`);
  }
  if (!splitFaces(pool, faces))
    misfit(`so it needs ${facesNeeded(pool)}; ${facesFound(pool, faces)}`);
  if (thrown.wildAt !== undefined && thrown.wildAt !== pool.dice - 1)
    misfit(`so the wild die comes last, after ${counted(pool.dice - 1, 'other face')}`);

  const added = sum(faces) + pool.modifier;
  if (total !== undefined && total !== added) misfit(`so these faces make ${added}, not ${total}`);
  return { faces, total: added };
}

/** The same throw as it would be typed in answer to that roll, with any choice that it brings. */
export const asAnswer = (name: string, pool: Pool, thrown: Thrown): object => ({
  ...fitThrow(name, pool, thrown),
  ...(thrown.wildOne && { wildOne: thrown.wildOne }),
});

/** A ten-sided die is marked 0 to 9, and its 0 counts as 10. */
const asMarked = ({ sides }: Pool, face: number): number =>
  sides === 10 && face === 0 ? 10 : face;

/** A total with less chance than this is more likely to be a slip than a throw. */
export const UNLIKELY = 1 / 10_000;

export function isUnlikely(pool: Pool, total: number): boolean {
  // Where the game master is asked about a wild 1, a typed total may have dropped it.
  const pools = pool.wildOne === 'ask' ? [pool, { ...pool, wildOne: 'drop' as const }] : [pool];
  return pools.every((one) => exactly(distributionOf(one), total) < UNLIKELY);
}

/** The faces in a lone number such as `543`, where they fit the pool and the number itself hardly could. */
export function facesRunTogether(pool: Pool, { digits, asFaces }: Thrown): number[] | undefined {
  if (digits === undefined || digits.length > LIMITS.faces) return undefined;
  const faces = Array.from(digits, (digit) => asMarked(pool, Number(digit)));
  if (!faces.every((face) => face >= 1 && face <= pool.sides)) return undefined;
  if (asFaces && pool.sides < 10) return faces;
  return splitFaces(pool, faces) && isUnlikely(pool, Number(digits)) ? faces : undefined;
}

function facesNeeded({ dice, sides, style }: Pool): string {
  const faces = counted(dice, 'face');
  if (style === 'plain') return faces;
  return style === 'wild'
    ? `${faces}, or more if the last is a ${sides}`
    : `${faces}, and one more after each ${sides}`;
}

function facesFound({ dice, sides, style }: Pool, faces: readonly number[]): string {
  const open = style !== 'plain' && faces.length >= dice && faces.at(-1) === sides;
  return `found ${faces.length}${open ? `, ending on a ${sides} that must be thrown again` : ''}`;
}

function canTotal({ dice, sides, modifier, style, wildOne }: Pool, total: number): boolean {
  const thrown = total - modifier;
  if (style === 'plain') return thrown >= dice && thrown <= dice * sides;
  // A lone die that is thrown again never stops on its highest face.
  if (dice === 1) {
    if (thrown === 0) return wildOne !== undefined;
    return thrown === 1 ? wildOne !== 'drop' : thrown > 1 && thrown % sides !== 0;
  }
  if (wildOne === undefined) return thrown >= dice;
  // With the wild 1 and the other die gone, two dice leave 0 and otherwise start at 3.
  if (dice === 2) return thrown === 0 || thrown >= (wildOne === 'drop' ? 3 : 2);
  return thrown >= dice - 2;
}
