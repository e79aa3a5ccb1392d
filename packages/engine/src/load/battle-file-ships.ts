import { isMap, isScalar, isSeq, LineCounter, type ParsedNode } from 'yaml';
import { sameJson } from '../base/hash';
import { matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, Refusal, reject, type Result, unwrap } from '../base/result';
import { quoted } from '../base/words';
import { isList, isMapping, keyIn, type Siblings } from '../schema/input-hints';
import { documentOf } from '../schema/yaml-document';
import { parseYaml, type YamlText } from '../schema/yaml-text';

/**
 * A battle file's text with a game's ships added to the end of its `ships`. They are put into the text
 * itself, so that every comment and every line of the file stays as it was.
 */
export function withShipsAdded(
  text: string,
  ships: readonly { readonly id: string }[],
  /** The same ships as a YAML list. */
  yaml: string,
  /** The ids of the games that they suit. */
  games: readonly string[],
): Result<string> {
  return attempt(() => {
    const before = unwrap(parseYaml(text));
    const listed = shipsIn(before, games);
    checkRoom(before, listed, ships);

    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    const source = text.replace(/\r\n?/g, '\n');
    const root = documentOf(source, new LineCounter())?.contents;
    const edited = root && inserted(source, root, ships, yaml);
    const after = parseYaml(edited ?? '');
    const now = after.ok && edited ? shipsIn(after.value, games) : [];
    const sound =
      now.length === listed.length + ships.length && sameJson(now.slice(0, listed.length), listed);
    if (!edited || !sound)
      return reject(
        'cannot add to "ships" as it is written here; make it a list with a "-" before each ship',
      );
    return edited.replaceAll('\n', lineEnd);
  });
}

function shipsIn({ value }: YamlText, games: readonly string[]): unknown[] {
  const rules = isMapping(value) ? keyIn(value, 'rules') : undefined;
  if (!isMapping(value) || typeof rules !== 'string')
    return reject(`this is not a battle file, which has "rules: ${games[0] ?? ''}" and "ships"`);
  if (!matchKeyword(rules, games))
    reject(
      `stat blocks give ships for ${games.join(' or ')}, and this battle's rules are ${quoted(rules)}`,
    );
  return [keyIn(value, 'ships') ?? []].flat();
}

function checkRoom(
  file: YamlText,
  listed: readonly unknown[],
  ships: readonly { id: string }[],
): void {
  if (listed.length + ships.length > LIMITS.ships)
    reject(`a battle has at most ${LIMITS.ships} ships`);
  const orders = keyIn(file.value as Siblings, 'orders');
  const places = [
    ...listed.map((ship, index) => ({ ship, path: ['ships', index] })),
    // A ship that joins later has an id too.
    ...(isList(orders) ? orders : []).map((order, index) => ({
      ship: isMapping(order) && keyIn(order, 'ship'),
      path: ['orders', index],
    })),
  ];
  const problems = places.flatMap(({ ship, path }) => {
    const id = isMapping(ship) ? String(keyIn(ship, 'id')).trim().toLowerCase() : undefined;
    if (!ships.some((added) => added.id === id)) return [];
    const message = `the id ${quoted(id)} is already used here, so nothing was added. Give this ship another id, and import again`;
    return file.locate({ path, message });
  });
  if (problems.length > 0) throw new Refusal(problems);
}

/** The text with the ships after the last that it has, or undefined if there is no such place. */
function inserted(
  text: string,
  root: ParsedNode,
  ships: readonly unknown[],
  yaml: string,
): string | undefined {
  if (!isMap(root)) return undefined;
  const pair = root.items.find(
    ({ key }) => isScalar(key) && matchKeyword(String(key.value), ['ships']),
  );
  const at = (offset: number, added: string): string =>
    text.slice(0, offset) + added + text.slice(offset);
  const columnOf = (offset: number): number => offset - text.lastIndexOf('\n', offset - 1) - 1;
  const lineEndAfter = (offset: number): number => (text + '\n').indexOf('\n', offset);
  const block = (column: number): string =>
    `\n${yaml.trimEnd()}`.replaceAll('\n', `\n${' '.repeat(column)}`);
  const json = ships.map((ship) => JSON.stringify(ship)).join(', ');
  const endOf = ({ range }: ParsedNode): number => text.slice(0, range[1]).trimEnd().length;

  const list = pair?.value;
  if (!pair) {
    if (root.flow) return at(root.range[0] + 1, `"ships": [${json}], `);
    const column = columnOf(root.range[0]);
    return at(lineEndAfter(endOf(root)), `\n${' '.repeat(column)}ships:${block(column + 2)}`);
  }
  if (isSeq(list) && !list.flow)
    return at(lineEndAfter(endOf(list)), block(columnOf(list.range[0])));
  const last = isSeq(list) ? list.items.at(-1) : undefined;
  if (last) return at(last.range[1], `, ${json}`);
  if (!list || root.flow) return isSeq(list) ? at(list.range[0] + 1, json) : undefined;
  if (!isSeq(list) && !(isScalar(list) && list.value === null)) return undefined;

  // An empty `ships: []` or `ships:` becomes a list of blocks.
  const [start, end] = list.range;
  const rest = text.slice(end, lineEndAfter(end));
  const added = block(columnOf(pair.key.range[0]) + 2);
  return (text.slice(0, start) + rest).trimEnd() + added + text.slice(lineEndAfter(end));
}
