import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { reject } from '../base/result';
import { isMapping, own } from '../schema/input-hints';

/**
 * A link's items turned on their side, with all the values of one field together. That packs to half
 * the size, since each field then repeats a few values. docs/log-format.md specifies it.
 */

/** One of these for each row says which of a column's values it has. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** The digits and then the distinct values; or no digits and then every row's value. */
const Column = z.tuple([z.string()], z.unknown());
type Column = z.infer<typeof Column>;

export const Columns = z.record(z.string(), Column);
type Columns = z.infer<typeof Columns>;

/** The column that says which others each row is in, and the one that counts the empty items after it. */
const KEYS = 'keys';
const EMPTY_AFTER = 'n';
/** An order's fields each get a column, under this prefix. */
const ORDER = 'o.';

export function toColumns(items: readonly unknown[]): Columns {
  const rows: Record<string, unknown>[] = [];
  let empty = 0;
  for (const item of items.toReversed()) {
    if (isMapping(item)) {
      const { o: order = {}, ...rest } = item;
      const fields = Object.entries(order as object).map(
        ([key, value]: [string, unknown]) => [ORDER + key, value] as const,
      );
      rows.push({ ...Object.fromEntries(fields), ...rest, [EMPTY_AFTER]: empty });
    }
    empty = isMapping(item) ? 0 : empty + 1;
  }

  const columns = new Map<string, unknown[]>();
  for (const row of rows.reverse()) {
    for (const [key, value] of Object.entries({ [KEYS]: Object.keys(row).join(' '), ...row })) {
      const values = columns.get(key) ?? [];
      values.push(value);
      columns.set(key, values);
    }
  }
  return Object.fromEntries([...columns].map(([key, values]) => [key, columnOf(values)]));
}

function columnOf(values: readonly unknown[]): Column {
  const texts = values.map((value) => JSON.stringify(value));
  const distinct = new Map(texts.map((text, row) => [text, values[row]]));
  if (distinct.size > DIGITS.length || distinct.size === values.length) return ['', ...values];
  const known = [...distinct.keys()];
  return [texts.map((text) => DIGITS[known.indexOf(text)]).join(''), ...distinct.values()];
}

/** The items as a JSON list. A column can repeat a long value, so it stops as soon as that passes a limit. */
export function fromColumns(columns: Columns): string {
  const readers = new Map(Object.entries(columns).map(([key, column]) => [key, textsIn(column)]));
  const take = (key: string): string =>
    readers.get(key)?.next().value ?? reject('this link is damaged or cut short');
  const field = (key: string, name = key): string => `${JSON.stringify(name)}:${take(key)}`;

  const items: string[] = [];
  let size = 0;
  for (const keys of textsIn(own(columns, KEYS) ?? [''])) {
    const names = z.string().parse(JSON.parse(keys)).split(' ');
    const order = names
      .filter((key) => key.startsWith(ORDER))
      .map((key) => field(key, key.slice(ORDER.length)));
    const fields = names
      .filter((key) => !key.startsWith(ORDER) && key !== EMPTY_AFTER)
      .map((key) => field(key));
    const empty = z
      .int()
      .min(0)
      .max(LIMITS.events)
      .parse(JSON.parse(take(EMPTY_AFTER)));
    const item = `{${[...(order.length > 0 ? [`"o":{${order.join()}}`] : []), ...fields].join()}}`;
    items.push(item + ',0'.repeat(empty));
    size += item.length + 2 * empty + 1;
    if (size > LIMITS.inflatedLink)
      reject(`this link inflates past the limit of ${LIMITS.inflatedLink} bytes`);
  }
  return `[${items.join()}]`;
}

/** Each row's value, as JSON. */
function* textsIn([digits, ...values]: Column): Generator<string, undefined> {
  const texts = values.map((value) => JSON.stringify(value));
  if (digits === '') yield* texts;
  for (const digit of digits)
    yield texts[DIGITS.indexOf(digit)] ?? reject('this link is damaged or cut short');
}
