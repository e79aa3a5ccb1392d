import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { quoted } from '../base/words';
import { asNumber, plainSigns } from '../schema/scalars';
import type { Infer } from '../schema/values';

/** Reads dice as people type them. Which dice were due is not known here: `fitThrow` checks that. */

/** What a wild 1 does. */
export const WildOneChoice = z.enum(['count', 'drop', 'complication']);
export type WildOneChoice = Infer<typeof WildOneChoice>;

/** Typed dice as they were read, before the pool that they are for is known. */
export const Thrown = z.strictObject({
  faces: z.array(z.number()).optional(),
  total: z.number().optional(),
  by: z.string().optional(),
  wildOne: WildOneChoice.optional(),
  /** The digits, if a lone number of several was typed. They may be faces without their spaces. */
  digits: z.string().optional(),
  /** They were given as `faces`, so no number among them is a total. */
  asFaces: z.boolean().optional(),
  /** How many faces came before the word `wild`, if it was typed. */
  wildAt: z.number().optional(),
});
export type Thrown = Infer<typeof Thrown>;

const notDice = (text: string): never =>
  reject(
    `a roll is its faces, such as 5 4 6, or its total, such as {total: 19}; found ${quoted(text)}`,
  );

/** Reads `5 4 6`, `total 19` or `19`, each perhaps followed by `by Ana`. */
export function readRoll(text: string, bareNumber: 'total' | 'face'): Thrown {
  const [, dice = text, by] = /^(.*?\d\W?)\s+by\s+(\S.*)$/i.exec(text.trim()) ?? [];
  if (by !== undefined && by.length > LIMITS.name)
    reject(`a name has at most ${LIMITS.name} characters`);
  const [, word, number = dice] =
    /^\s*(t|tot|total|=)[\s:=]*([^a-z].*)$/i.exec(plainSigns(dice)) ?? [];
  const total = asNumber(number);
  if (typeof total !== 'number' || (!word && bareNumber === 'face'))
    return { ...readFaces(dice), by };
  if (!Number.isInteger(total)) notDice(text);
  return { total, by, digits: word ? undefined : digitsOf(number) };
}

/** Reads `5 4 6`, `5, 4, 6` or `6+6+3`, and `2 4, wild 6 4 = 16` as the replay prints it. */
export function readFaces(text: string): Thrown {
  const [list = '', sum, ...more] = plainSigns(text).toLowerCase().split('=');
  const words: string[] =
    list.replace(/wild(?: die)?:?/g, ' wild ').match(/[^\s,;+()[\]、]+/g) ?? [];
  const faces = words.filter((word) => word !== 'wild');
  const total = asNumber(sum);
  const sound = faces.length > 0 && faces.every((face) => /^-?\d+$/.test(face));
  if (!sound || more.length > 0 || !(total === undefined || typeof total === 'number'))
    return notDice(text);
  if (faces.length > LIMITS.faces)
    reject(`a roll has at most ${LIMITS.faces} faces; found ${faces.length}`);
  return {
    faces: faces.map(Number),
    total,
    digits: words.length === 1 ? digitsOf(words.join()) : undefined,
    wildAt: words.includes('wild') ? words.indexOf('wild') : undefined,
  };
}

const digitsOf = (text: string): string | undefined =>
  /^\s*(\d{2,})\s*$/.exec(plainSigns(text))?.[1];
