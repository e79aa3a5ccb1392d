import { wordsOf } from '../../../base/keywords';
import { LIMITS } from '../../../base/limits';
import type { ShipBlock } from './blocks';
import type { StatBlockField } from './fields';
import { linesOf, unwrapped } from './markup';

export const tidyName = (text: string): string =>
  unwrapped(text)
    .slice(0, LIMITS.name)
    .replace(/[ *:;,]+$/, '')
    .toWellFormed();

/** A block's own name, else its title, else its craft without the maker, else its type. */
export function shipName({ title, fields }: ShipBlock): string {
  const [name = '', craft = '', type = ''] = [
    fields.name,
    fields.craft ?? fields.model,
    fields.type,
  ].map(wrappedName);
  // A line above the block that shares few words with it is more likely to be prose.
  const described = wordsOf(`${craft} ${type}`);
  const shared = wordsOf(title).filter((word) => described.includes(word));
  const titled = !craft || 3 * shared.length >= 2 * wordsOf(title).length;
  const names = [name, titled ? title : '', craft.replace(/^.* \S+s['’] (?=\S)/, ''), type];
  return names.map(tidyName).find((one) => wordsOf(one).length > 0) ?? 'Unnamed ship';
}

/** A field's first line, with the short lines below it onto which a narrow column has wrapped it. */
function wrappedName(field: StatBlockField | undefined): string {
  const [first = '', ...rest] = linesOf(field?.text ?? '').filter(Boolean);
  const end = rest.findIndex((line) => !/^[^:]{0,44}[^:.]$/.test(line));
  const wrapped = rest.slice(0, Math.min(2, end < 0 ? rest.length : end));
  // On one line, a label that is of no use here may follow the name.
  return first.includes(':') ? first.replace(/\S*:.*/, '') : [first, ...wrapped].join(' ');
}
