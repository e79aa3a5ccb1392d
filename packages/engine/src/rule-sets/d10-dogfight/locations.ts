import * as z from 'zod';
import { forgive } from '../../schema/forgive';
import { plainSigns } from '../../schema/scalars';
import { isMapping, withHints } from '../../schema/input-hints';
import { LIMITS } from '../../base/limits';
import { Count, type Infer, list } from '../../schema/values';
import { reject } from '../../base/result';
import { quoted } from '../../base/words';
import { Place } from './terms';

/** A vessel's table of hit locations, and the dice that are rolled on it. */

export function diceOf(code: string): { dice: number; sides: number } {
  const [dice = 0, sides = 0] = code.split('d').map(Number);
  return { dice, sides };
}

export const LocationDice = withHints(
  z
    .string()
    .regex(/^[1-9]\d*d[1-9]\d*$/, {
      abort: true,
      error: ({ input }) => `expected dice such as 2d6; found ${quoted(input)}`,
    })
    .refine((code) => {
      const { dice, sides } = diceOf(code);
      return dice <= LIMITS.dice && sides >= 2 && sides <= 256;
    }, `expected at most ${LIMITS.dice} dice, of 2 to 256 sides`),
  {
    tidy: (raw) => (typeof raw === 'string' ? raw.trim().toLowerCase().replace(/^d/, '1d') : raw),
    also: { type: 'string', pattern: '^\\d*[dD]\\d+$' },
  },
);

const Row = z.strictObject({ from: Count, to: Count, place: Place });
export type Row = Infer<typeof Row>;

/** `7`, `3-4`. */
export const spanOf = ({ from, to }: Omit<Row, 'place'>): string =>
  from === to ? `${from}` : `${from}-${to}`;

/** A key is a result, a span, or the book's list of results, as in `5, 6, 7`. */
function rowsOf([key, word]: [string, unknown]): Row[] {
  const spans = plainSigns(key.slice(0, LIMITS.name))
    .replace(/ *- */g, '-')
    .match(/[^\s,]+/g) ?? [''];
  const place = forgive(Place, word);
  const rows: Row[] = [];
  for (const span of spans) {
    const [, from, to = from] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(span) ?? [];
    if (from === undefined) reject('expected a result such as 7, or a span such as 3-4', [key]);
    if (!place.ok)
      reject(`expected the name of a module or location; found ${quoted(word)}`, [key]);
    const before = rows.at(-1)?.to === Number(from) - 1 ? rows.pop() : undefined;
    rows.push({ from: before?.from ?? Number(from), to: Number(to), place: place.value });
  }
  return rows;
}

const byResult = (a: Row, b: Row): number => a.from - b.from;

/** People write `{3-4: sensors}`; the log keeps the rows in a list. */
export const Locations = withHints(list(Row), {
  tidy: (raw) => (isMapping(raw) ? Object.entries(raw).flatMap(rowsOf).toSorted(byResult) : raw),
  brief: (rows: Row[]) => Object.fromEntries(rows.map((row) => [spanOf(row), row.place])),
  also: { type: 'object', additionalProperties: { type: 'string' } },
});

export interface TableProblem {
  readonly message: string;
  readonly path: string[];
}

/** Whatever keeps a table from covering each result of its dice exactly once. */
export function* problemsOfTable(rows: readonly Row[], code: string): Generator<TableProblem> {
  const { dice: least, sides } = diceOf(code);
  const most = least * sides;
  const gap = (from: number, to: number): TableProblem => ({
    message: `nothing is hit on ${spanOf({ from, to })}, and ${code} gives ${least} to ${most}`,
    path: [],
  });

  let covered = least - 1;
  for (const row of rows.toSorted(byResult)) {
    const { from, to } = row;
    const problem = (message: string): TableProblem => ({ message, path: [spanOf(row)] });
    if (from > to) yield problem(`a span runs from low to high, as in ${to}-${from}`);
    else if (from < least || to > most) yield problem(`${code} gives only ${least} to ${most}`);
    else if (from <= covered)
      yield problem(`another row also covers ${spanOf({ from, to: Math.min(to, covered) })}`);

    const start = Math.min(from, to, most + 1);
    if (start > covered + 1) yield gap(covered + 1, start - 1);
    covered = Math.max(covered, from, to);
  }
  if (covered < most) yield gap(covered + 1, most);
}

export const placeAt = (rows: readonly Row[], result: number): string =>
  rows.find(({ from, to }) => from <= result && result <= to)?.place ?? 'hull';
