/** `1 point`, `2 points`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `shield-generator` and `characterPoints` as words. */
export const spaced = (key: string): string =>
  key.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

/** Joins the sentences that are there. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Ends someone's own words with a full stop, unless they did. */
export const stopped = (text: string): string =>
  /[.!?…]["'”’)]?\s*$/.test(text) ? text : `${text}.`;

/** Whatever looks like a double quotation mark, which would seem to end a quotation early. */
const QUOTATION_MARKS = /["“”„‟″‶〝〞〟＂ʺˮ❝❞]|['‘’′`´]{2,}/g;

/** Someone's own words, on one line and in quotation marks that nothing in them can close. */
export const spoken = (text: string): string =>
  `“${text.replace(QUOTATION_MARKS, "'").replace(/\s+/g, ' ').trim()}”`;

/** Any value, cut short enough to quote in a message. */
export function quoted(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set of keys';
  const text = JSON.stringify(value);
  return text.length > 48 ? `${text.slice(0, 44).toWellFormed()}…"` : text;
}

/** A nested value in words: `front 4, left 6`. */
export function spelledOut(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (Array.isArray(value)) return value.map(spelledOut).join(', ');
  if (typeof value !== 'object') return typeof value === 'string' ? value : JSON.stringify(value);
  return Object.entries(value)
    .map(([key, inner]: [string, unknown]) => {
      const nested = typeof inner === 'object' && inner !== null;
      return nested ? `${key} (${spelledOut(inner)})` : `${key} ${spelledOut(inner)}`;
    })
    .join(', ');
}

const RIGHT_TO_LEFT = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]';

/** The last letter of right-to-left words that a number follows, unless more such words follow that. */
const BEFORE_NUMBER = new RegExp(
  `${RIGHT_TO_LEFT}(?!\\p{M})(?=[^\\p{L}\\d]{0,40}\\d(?![^\\p{L}]{0,40}${RIGHT_TO_LEFT}))`,
  'gu',
);

/**
 * Text in which no name can turn the words or numbers around it. Direction controls are dropped,
 * and a left-to-right mark parts Hebrew or Arabic words from a number that follows them.
 */
export const isolated = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, '').replace(BEFORE_NUMBER, '$&\u200e');
