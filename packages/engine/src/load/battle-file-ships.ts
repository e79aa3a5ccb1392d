import { matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, Refusal, reject, type Result, unwrap } from '../base/result';
import { listed, quoted } from '../base/words';
import { type Definition, freeId } from '../rules/reader';
import type { RuleSet } from '../rules/rule-set';
import { forgive } from '../schema/forgive';
import { isList, isMapping, keyIn, type Siblings } from '../schema/input-hints';
import { parseYaml, type YamlText } from '../schema/yaml-text';
import { withListExtended } from './list-insertion';

/** A battle file's text with a game's ships added to the end of its `ships`. */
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
    checkRoom(before, shipsIn(before, games), ships);
    return (
      withListExtended(text, { key: 'ships', entries: ships, yaml }) ??
      reject(
        'cannot add to "ships" as it is written here; make it a list with a "-" before each ship',
      )
    );
  });
}

const idOf = (entry: unknown): string | undefined =>
  isMapping(entry) ? String(keyIn(entry, 'id')).trim().toLowerCase() : undefined;

const crewOf = ({ boarding }: RuleSet, ship: object): Siblings[] =>
  [keyIn(ship as Siblings, boarding.key)].flat().filter(isMapping);

/** A character as a ship needs them written, with a warning for whatever does not suit it. */
export function boarded(
  rules: RuleSet,
  arriving: Definition,
  ship: object,
): { character: Definition; warnings: string[] } {
  const { boarding } = rules;
  const warnings: string[] = [];
  const { id, name = id } = arriving;
  const crew = crewOf(rules, ship);
  const isSame = (other: Siblings): boolean =>
    idOf(other)?.startsWith(id) === true && [name, id].includes(String(other.name ?? other.id));
  if (crew.some(isSame)) reject(`${quoted(id)} is aboard this ship already, so nobody was added`);
  // Two names can give one id, as all those in another alphabet do.
  const character = { ...arriving, id: freeId(id, new Set(crew.map(idOf))) };
  const warn = (what: string): number => warnings.push(`${name}: ${what}`);
  return { character: boarding.fit?.(character, ship as never, warn) ?? character, warnings };
}

interface Party {
  readonly characters: readonly Definition[];
  /** The id of their ship, which may be left out if the file has only one. */
  readonly ship: string | undefined;
  readonly rules: RuleSet;
  /** The ids of the games that they suit. */
  readonly games: readonly string[];
}

/** A battle file's text with characters put aboard one of its ships. `format` writes a YAML list. */
export const withCharactersAdded = (
  text: string,
  { characters, ship, rules, games }: Party,
  format: (entries: readonly unknown[]) => string,
): Result<{ text: string; ship: string; warnings: string[] }> =>
  attempt(() => {
    const file = unwrap(parseYaml(text));
    const ships = shipsIn(file, games);
    const ids = ships.map((one) => idOf(one) ?? '');
    const id = ship?.trim().toLowerCase() ?? (ids.length === 1 ? ids[0] : undefined);
    if (ids.length === 0) reject('it has no ship yet for the characters to go aboard');
    if (id === undefined || !ids.includes(id))
      reject(
        `${id === undefined ? 'say with --ship which ship they go aboard' : `it has no ship ${quoted(id)}`}; its ships are ${listed(ids)}`,
      );
    const index = ids.indexOf(id);
    const spec = forgive(rules.spec, ships[index]);
    if (!spec.ok) throw new Refusal(spec.problems.map((one) => file.locate(one, ['ships', index])));

    const { key } = rules.boarding;
    const entries: Definition[] = [];
    const warnings = characters.flatMap((arriving) => {
      const soFar = { ...spec.value, [key]: [...crewOf(rules, spec.value), ...entries] };
      const fitted = boarded(rules, arriving, soFar);
      entries.push(fitted.character);
      return fitted.warnings;
    });
    const edited = withListExtended(text, { key, ship: index, entries, yaml: format(entries) });
    if (!edited)
      reject(
        `cannot add to the "${key}" of ${id} alone. Make that a list of its own, in a ship that no other copies`,
      );
    return { text: edited, ship: id, warnings };
  });

function shipsIn({ value }: YamlText, games: readonly string[]): unknown[] {
  const rules = isMapping(value) ? keyIn(value, 'rules') : undefined;
  if (!isMapping(value) || typeof rules !== 'string')
    return reject(`this is not a battle file, which has "rules: ${games[0] ?? ''}" and "ships"`);
  if (!matchKeyword(rules, games))
    reject(
      `these are characters or ships for ${games.join(' or ')}, and this battle's rules are ${quoted(rules)}`,
    );
  return [keyIn(value, 'ships') ?? []].flat();
}

function checkRoom(
  file: YamlText,
  present: readonly unknown[],
  ships: readonly { id: string }[],
): void {
  if (present.length + ships.length > LIMITS.ships)
    reject(`a battle has at most ${LIMITS.ships} ships`);
  const orders = keyIn(file.value as Siblings, 'orders');
  const places = [
    ...present.map((ship, index) => ({ ship, path: ['ships', index] })),
    // A ship that joins later has an id too.
    ...(isList(orders) ? orders : []).map((order, index) => ({
      ship: isMapping(order) && keyIn(order, 'ship'),
      path: ['orders', index],
    })),
  ];
  const problems = places.flatMap(({ ship, path }) => {
    const id = idOf(ship);
    if (!ships.some((added) => added.id === id)) return [];
    const message = `the id ${quoted(id)} is already used here, so nothing was added. Give this ship another id, and import again`;
    return file.locate({ path, message });
  });
  if (problems.length > 0) throw new Refusal(problems);
}
