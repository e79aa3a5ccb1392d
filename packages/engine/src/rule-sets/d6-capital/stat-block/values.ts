import { formatCode } from '../../../dice/code';
import { quoted } from '../../../base/words';
import type { Warn } from '../../../rules/reader';
import type { StatBlockField } from './fields';
import { firstLine, unwrapped } from './markup';

/** Reads the value at the start of a field's text. */

export type { Warn };

export interface Reading<T> {
  readonly value: T;
  /** The text that gave the value. */
  readonly read: string;
  /** What follows it. */
  readonly rest: string;
  /** The text does not quite say this value, though it must mean it. */
  readonly guessed: boolean;
}
export type Reader<T> = (text: string) => Reading<T> | undefined;

const reader =
  <T>(
    pattern: RegExp,
    value: (...groups: (string | undefined)[]) => T,
    guess?: RegExp,
  ): Reader<T> =>
  (text) => {
    const [read, ...groups] = pattern.exec(text) ?? [];
    if (read === undefined) return undefined;
    const guessed = guess?.test(read) ?? false;
    return { value: value(...groups), read, rest: text.slice(read.length), guessed };
  };

export const NONE = String.raw`(?:none|n/?a|no|nil|0)\b|-(?!\d)`;

/** A scanner reads 1 as I or l, and 0 as O. */
const scanned = (digits: string): number =>
  Number(digits.replace(/[il]/gi, '1').replace(/o/gi, '0'));

/** `4D+2`, `4d6 + 2`, `+2`, `None`, and `ID` for `1D`. */
export const dieCode = reader(
  new RegExp(
    String.raw`^(?:\+?(\d{1,2}|1?[IlO]) ?D6?(?![a-z\d])|(?=\+\s?\d{1,2}(?![\dD]))|${NONE})(?:\s?\+\s?(\d{1,2}|[Il]\b)(?![\dD]))?`,
    'i',
  ),
  (dice = '0', pips = '0') => formatCode({ dice: scanned(dice), pips: scanned(pips) }),
  /^\+?1?[IlO] ?D|\+\s?[Il]$/i,
);

/** A Space rating. The first edition gives dice instead, and each die is 2, with 1 more for any pips. */
export const spaceRating = reader(
  new RegExp(
    String.raw`^(?:(\d) ?D(\+\d)?\b|(\d{1,6})(?![\dD])(?: (?:space )?units?)?|${NONE})`,
    'i',
  ),
  (dice, pips, units = '0') =>
    dice === undefined ? Number(units) : 2 * Number(dice) + Number(pips !== undefined),
  /^\d ?D/i,
);

/** `1,600 meters`, `1 600 m`, `1.6 km`, `1,6 km`. */
export const metres = (capital: boolean): Reader<number> =>
  reader(
    /^(?:about |approx\S* |~ ?)?(\d{1,9}(?:[, ]\d{3}(?!\d))*)(?:[.,](\d{1,9}))?(?: ?(k)(?:m|ilomet\w+)| ?m(?:et\w+)?\b)?(?: long| in length| (?:in )?diameter)?/i,
    (whole = '', fraction = '0', kilo) => {
      // No capital ship is measured to the millimetre, so the stop in "1.600 m" groups thousands.
      const thousands =
        kilo !== undefined || (capital && fraction.length === 3 && whole.length < 3);
      return Number(`${whole.replace(/\D/g, '')}.${fraction}e${thousands ? 3 : 0}`);
    },
    capital ? /^\D*\d{1,2}\.\d{3}(?!\d| ?k)/i : undefined,
  );

const FIGURE = String.raw`(\d{1,6}(?:\.\d{1,3})?)`;
const BAND = String.raw`\s?/\s?(?:\d+\s?-\s?)?${FIGURE}`;

/** `3-15/35/75`, `3-15/16-35/36-75`, and a missile's `1/3/7`, which has no point-blank range. */
export const rangeBands = reader(
  new RegExp(String.raw`^(?:${FIGURE}\s?[-/]\s?)?${FIGURE}${BAND}${BAND}(?![\d.]* ?k?m\b)`),
  (least = '0', ...limits) => `${least}-${limits.join('/')}`,
);

/** Why a field gave no value. */
export const whyNoValue = (field: StatBlockField | undefined): string =>
  field?.text ? `cannot read ${quoted(firstLine(field.text))}` : 'not given';

/** A field's value, with a warning if it is a guess, or if more follows it on its line. */
export function readField<T>(
  name: string,
  field: StatBlockField | undefined,
  read: Reader<T>,
  warn: Warn,
): T | undefined {
  const reading = read(field?.text ?? '');
  if (!reading) return undefined;
  const value = String(reading.value);
  if (reading.guessed) warn(name, `${quoted(reading.read)} is read as ${value}`, field);
  // Words before a colon are a label that is of no use here.
  if (/[^\s.,;]/.test(firstLine(reading.rest.replace(/\p{Lu}[\p{L} /]{0,40}:.*/u, ''))))
    warn(name, `read as ${value}, without ${quoted(unwrapped(reading.rest))}`, field);
  return reading.value;
}

/** The same, with a warning if it comes to the fallback. */
export function readFieldOr<T>(
  fallback: T,
  ...[name, field, read, warn]: Parameters<typeof readField<T>>
): T {
  const value = readField(name, field, read, warn);
  if (value === undefined) warn(name, `${whyNoValue(field)}, so it is ${String(fallback)}`, field);
  return value ?? fallback;
}
