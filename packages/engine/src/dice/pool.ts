import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { Figure, Id, type Infer, Text } from '../schema/values';
import { signed } from '../base/words';
import { type Code, formatCode } from './code';

export const WildOne = z.enum(['count', 'drop', 'ask']);

export const Pool = z.strictObject({
  sides: z.number().int().min(2).max(256),
  dice: z.number().int().min(1).max(LIMITS.dice),
  modifier: Figure,
  /** Which dice are thrown again on their highest face: none, the last, or each. */
  style: z.enum(['plain', 'wild', 'exploding']),
  /** What a 1 on the wild die does, where it does not simply count. */
  wildOne: WildOne.exclude(['count']).optional(),
});
export type Pool = Infer<typeof Pool>;

/** One reason for a pool's size. */
export const Part = z.strictObject({
  /** A key that the rule set has words for, or `adjust`. */
  part: Id,
  dice: Figure,
  pips: Figure,
  /** The id of the person on board whose skill it is. */
  of: Id.optional(),
  /** The game master's reason for an adjustment. */
  why: Text.optional(),
});
export type Part = Infer<typeof Part>;

export function sumOf(codes: readonly Code[]): Code {
  return { dice: sum(codes.map(({ dice }) => dice)), pips: sum(codes.map(({ pips }) => pips)) };
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** `6D+1` has a wild die. A pool that names its sides, such as `2d6+1` or `d10`, has none. */
export function formatPool({ sides, dice, modifier, style }: Pool): string {
  if (style !== 'plain') return formatCode({ dice, pips: modifier });
  return `${dice === 1 ? '' : dice}d${sides}${modifier === 0 ? '' : signed(modifier)}`;
}

/** Only the pool, of a roll or of a request for one. */
export function poolOf({ sides, dice, modifier, style, wildOne }: Pool): Pool {
  return { sides, dice, modifier, style, wildOne };
}

/** The same roll, in which every face counts, a wild 1 included. */
export const everyFaceCounting = <P extends Pool>(pool: P): P => ({ ...pool, wildOne: undefined });

export function explodes({ style, dice }: Pool, die: number): boolean {
  return style === 'exploding' || (style === 'wild' && die === dice - 1);
}

/** A roll's faces die by die, each with its further throws; undefined if they are not the pool's. */
export function splitFaces(pool: Pool, faces: readonly number[]): number[][] | undefined {
  const dice: number[][] = [];
  let next = 0;
  for (let die = 0; die < pool.dice; die++) {
    const first = next;
    while (explodes(pool, die) && faces[next] === pool.sides) next++;
    dice.push(faces.slice(first, ++next));
  }
  return next === faces.length ? dice : undefined;
}

/** A total without its wild 1 and its highest other die. */
export const withoutWildOne = (faces: readonly number[], total: number): number =>
  total - 1 - Math.max(0, ...faces.slice(0, -1));

/** The throws of the wild die, if the pool has one. */
export function wildThrows(pool: Pool, faces: readonly number[]): readonly number[] {
  return pool.style === 'wild' ? faces.slice(pool.dice - 1) : [];
}
