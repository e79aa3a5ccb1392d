import {
  counted,
  type Definition,
  formatProblem,
  formatShips,
  formatYaml,
  type Imported,
  importShips,
  LIMITS,
  parseBattleFile,
  plainData,
  type RuleSet,
  withCharactersAdded,
  withShipsAdded,
} from '@broadside/engine';
import { Command, Option } from 'commander';
import { replaceFile } from '../files/durable';
import { games } from '../files/games';
import { readTyped } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { onFile } from '../files/system-error';
import { checkOutput, deliver, type Output } from '../files/write';
import { Failure, orFail } from '../terminal/failure';
import { print, warn } from '../terminal/output';
import { examples, type Json, jsonOption, withOutputFile } from './arguments';

interface Options extends Json, Partial<Output> {
  readonly into?: string;
  readonly ship?: string;
}

export const importCommand = (): Command =>
  withOutputFile(new Command('import'), 'the list')
    .summary('read ships and characters from a book, a wiki or Foundry')
    .description(
      'Turns D6 stat blocks and character sheets, Foundry od6s actors and Endless Horizons vessels into ships and characters for a battle file. Whatever it had to guess or leave out is a warning.',
    )
    .argument('[file]', 'the text to read', '-')
    .addOption(
      new Option('--into <battle>', 'add them to this battle file').conflicts(['output', 'json']),
    )
    .option('--ship <id>', 'with --into, the ship that the characters go aboard')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'import pasted.txt --into battle.yaml',
        'import crew.txt --into battle.yaml --ship heron',
        'import starships.db -o ships.yaml',
      ),
    )
    .action(async (path: string, { into, ship, json, output, force }: Options) => {
      if (ship !== undefined && into === undefined)
        throw new Failure('--ship needs --into, with the battle file that has that ship');
      if (output !== undefined) await checkOutput({ output, force }, path);
      const name = path === '-' ? 'standard input' : path;
      if (path === '-' && process.stdin.isTTY) warn('Paste the text, and then press Ctrl-D.');
      const text = await readTyped(path, await readBytes(path, LIMITS.imported));
      const found = orFail(importShips(text, games()), name);
      const byLine = found.warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
      for (const warning of byLine) warn(formatProblem(warning, name));
      if (ship !== undefined && found.characters.length === 0)
        throw new Failure(`${name}: it has no character to put aboard a ship, so leave out --ship`);
      if (into !== undefined) return addTo(into, found, ship);
      await deliver({ ...(output !== undefined && { output }), force }, listOf(found, json));
    });

/** One list, or one under each heading if there are both ships and characters. */
function listOf({ ships, characters }: Imported, json = false): string {
  const both = ships.length > 0 && characters.length > 0;
  const list = [...ships, ...characters];
  if (json) return `${plainData(JSON.stringify(both ? { ships, characters } : list, null, 2))}\n`;
  return both ? formatYaml({ ships, characters }, () => 3) : formatShips(list);
}

const idsOf = (list: readonly Definition[]): string => list.map(({ id }) => id).join(', ');

async function addTo(
  path: string,
  { ships, characters, rules }: Imported & { readonly rules: RuleSet },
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
    print('Give each a "side", or it fights on a side of its own.');
  }
  if (aboard)
    print(
      `Put ${counted(characters.length, 'character')} aboard ${aboard.ship} in ${path}: ${idsOf(characters)}.`,
    );
}
