import {
  counted,
  type Definition,
  formatShips,
  type Imported,
  parseBattleFile,
  type RuleSet,
  withCharactersAdded,
  withShipsAdded,
} from '@broadside/engine';
import { replaceFile } from '../files/durable';
import { games } from '../files/games';
import { readTyped } from '../files/read';
import { onFile } from '../files/system-error';
import { Failure, orFail } from '../terminal/failure';
import { print, warn } from '../terminal/output';

const idsOf = (list: readonly Definition[]): string => list.map(({ id }) => id).join(', ');

/** Adds ships to a battle file, and puts characters aboard one of its ships. */
export async function addToBattleFile(
  path: string,
  { ships, characters, rules }: Omit<Imported, 'warnings'> & { readonly rules: RuleSet },
  ship = ships.length === 1 ? ships[0]?.id : undefined,
): Promise<void> {
  const family = ({ base, id }: RuleSet): string => base?.id ?? id;
  const suited = games()
    .filter((game) => family(game) === family(rules))
    .map(({ id }) => id);
  const before = await readTyped(path);
  const fleet =
    ships.length > 0
      ? orFail(withShipsAdded(before, ships, formatShips(ships), suited), path)
      : before;
  const party = { characters, ship, rules, games: suited };
  const aboard =
    characters.length > 0
      ? orFail(withCharactersAdded(fleet, party, formatShips), path)
      : undefined;
  const after = aboard?.text ?? fleet;
  // A file that names an older rules version may have no place for what was added.
  const [old, now] = [before, after].map((text) => parseBattleFile(text, { games: games() }));
  if (old?.ok && now?.ok === false)
    throw new Failure(
      ...now.problems.map(({ message }) => `${path}: nothing was added: ${message}`),
    );
  await onFile('write', path, () => replaceFile(path, after));

  for (const warning of aboard?.warnings ?? []) warn(warning);
  if (ships.length > 0) {
    print(`Added ${counted(ships.length, 'ship')} to ${path}: ${idsOf(ships)}.`);
    if (!ships.every((one) => 'side' in one))
      print('Give each a "side", or it fights on a side of its own.');
  }
  if (aboard)
    print(
      `Put ${counted(characters.length, 'character')} aboard ${aboard.ship} in ${path}: ${idsOf(characters)}.`,
    );
}
