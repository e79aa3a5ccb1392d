import { isMap, isScalar, isSeq, LineCounter, type ParsedNode } from 'yaml';
import { sameJson } from '../base/hash';
import { matchKeyword } from '../base/keywords';
import { unwrap } from '../base/result';
import { isList, isMapping, keyIn } from '../schema/input-hints';
import { documentOf } from '../schema/yaml-document';
import { parseYaml } from '../schema/yaml-text';

export interface Addition {
  /** The list's key: at the top of the battle file, or in the ship with this index. */
  readonly key: string;
  readonly ship?: number;
  readonly entries: readonly unknown[];
  /** The same entries as a YAML list. */
  readonly yaml: string;
}

/**
 * Adds to a list in a battle file's own text, so that every comment and every line stays as it was.
 * Undefined if that cannot be done, or would change anything else.
 */
export function withListExtended(text: string, addition: Addition): string | undefined {
  const source = text.replace(/\r\n?/g, '\n');
  const root = documentOf(source, new LineCounter())?.contents ?? undefined;
  const map = addition.ship === undefined ? root : shipNode(root, addition.ship);
  const edited = map && inserted(source, map, addition);
  const after = parseYaml(edited ?? '');
  if (!edited || !after.ok) return undefined;
  const [old, rest] = takenApart(unwrap(parseYaml(text)).value, addition);
  const [now, restNow] = takenApart(after.value.value, addition);
  const sound =
    now.length === old.length + addition.entries.length &&
    sameJson([now.slice(0, old.length), restNow], [old, rest]);
  return sound ? edited.replaceAll('\n', /\r\n?|\n/.exec(text)?.[0] ?? '\n') : undefined;
}

function shipNode(root: ParsedNode | undefined, index: number): ParsedNode | undefined {
  const ships = isMap(root)
    ? root.items.find(({ key }) => isScalar(key) && matchKeyword(String(key.value), ['ships']))
    : undefined;
  return isSeq(ships?.value) ? ships.value.items[index] : undefined;
}

/** The list that is added to, and everything else in the file. */
function takenApart(file: unknown, { key, ship }: Addition): [unknown[], unknown] {
  const copy: unknown = JSON.parse(JSON.stringify(file));
  const ships = isMapping(copy) && keyIn(copy, 'ships');
  const map = ship === undefined ? copy : isList(ships) && ships[ship];
  if (!isMapping(map)) return [[], copy];
  const list = [keyIn(map, key) ?? []].flat();
  Reflect.deleteProperty(map, matchKeyword(key, Object.keys(map)) ?? key);
  return [list, copy];
}

/** The text with the entries after the last in a mapping's list, or undefined if there is no such place. */
function inserted(
  text: string,
  map: ParsedNode,
  { key, entries, yaml }: Addition,
): string | undefined {
  if (!isMap(map)) return undefined;
  const pair = map.items.find(
    (one) => isScalar(one.key) && matchKeyword(String(one.key.value), [key]),
  );
  const at = (offset: number, added: string): string =>
    text.slice(0, offset) + added + text.slice(offset);
  const columnOf = (offset: number): number => offset - text.lastIndexOf('\n', offset - 1) - 1;
  const lineEndAfter = (offset: number): number => (text + '\n').indexOf('\n', offset);
  const block = (column: number): string =>
    `\n${yaml.trimEnd()}`.replaceAll('\n', `\n${' '.repeat(column)}`);
  const json = entries.map((entry) => JSON.stringify(entry)).join(', ');
  const endOf = ({ range }: ParsedNode): number => text.slice(0, range[1]).trimEnd().length;

  const list = pair?.value;
  if (!pair) {
    if (map.flow)
      return at(
        text
          .slice(0, map.range[1] - 1)
          .trimEnd()
          .replace(/,$/, '').length,
        `, "${key}": [${json}]`,
      );
    const column = columnOf(map.range[0]);
    return at(lineEndAfter(endOf(map)), `\n${' '.repeat(column)}${key}:${block(column + 2)}`);
  }
  if (isSeq(list) && !list.flow)
    return at(lineEndAfter(endOf(list)), block(columnOf(list.range[0])));
  const last = isSeq(list) ? list.items.at(-1) : undefined;
  if (last) return at(last.range[1], `, ${json}`);
  if (!list || map.flow) return isSeq(list) ? at(list.range[0] + 1, json) : undefined;
  if (!isSeq(list) && !(isScalar(list) && list.value === null)) return undefined;

  // An empty `ships: []` or `ships:` becomes a list of blocks.
  const [start, end] = list.range;
  const rest = text.slice(end, lineEndAfter(end));
  const added = block(columnOf(pair.key.range[0]) + 2);
  return (text.slice(0, start) + rest).trimEnd() + added + text.slice(lineEndAfter(end));
}
