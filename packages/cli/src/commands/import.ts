import {
  arrivalsOf,
  formatShips,
  formatYaml,
  type Imported,
  importShips,
  keptInWords,
  LIMITS,
  plainData,
} from '@broadside/engine';
import { Option } from 'commander';
import { games } from '../files/games';
import { keepInPassing } from '../files/hangar';
import { readTyped } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { checkOutput, deliver, type Output } from '../files/write';
import { Failure, orFail } from '../terminal/failure';
import { warn, warnOf } from '../terminal/output';
import { addToBattleFile } from './add-to-battle-file';
import { type Json, Subcommand } from './subcommand';

interface Options extends Json, Partial<Output> {
  readonly into?: string;
  readonly ship?: string;
}

export const importCommand = (): Subcommand =>
  new Subcommand('import', 'read ships and characters from a book, a wiki or Foundry')
    .writes('the list')
    .description(
      'Turns D6 stat blocks and character sheets, Foundry od6s actors and Endless Horizons vessels into ships and characters for a battle file. Whatever it had to guess or leave out is a warning. They are also kept in the hangar.',
    )
    .argument('[file]', 'the text to read', '-')
    .addOption(
      new Option('--into <battle>', 'add them to this battle file').conflicts(['output', 'json']),
    )
    .option('--ship <id>', 'with --into, the ship that the characters go aboard')
    .json()
    .examples(
      'import pasted.txt --into battle.yaml',
      'import crew.txt --into battle.yaml --ship heron',
      'import starships.db -o ships.yaml',
    )
    .action(async (path: string, { into, ship, json, output, force }: Options) => {
      if (ship !== undefined && into === undefined)
        throw new Failure('--ship needs --into, with the battle file that has that ship');
      await checkOutput({ output, force }, path);
      const name = path === '-' ? 'standard input' : path;
      if (path === '-' && process.stdin.isTTY) warn('Paste the text, and then press Ctrl-D.');
      const text = await readTyped(path, await readBytes(path, LIMITS.imported));
      const found = orFail(importShips(text, games()), name);
      const byLine = found.warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
      warnOf(byLine, name);
      if (ship !== undefined && found.characters.length === 0)
        throw new Failure(`${name}: it has no character to put aboard a ship, so leave out --ship`);
      if (into !== undefined) await addToBattleFile(into, found, ship);
      else await deliver({ output, force }, listOf(found, json));
      const arrivals = arrivalsOf({ ...found, note: 'imported' });
      keptInWords(await keepInPassing((hangar) => hangar.keep(arrivals))).forEach(warn);
    });

/** One list, or one under each heading if there are both ships and characters. */
function listOf({ ships, characters }: Imported, json = false): string {
  const both = ships.length > 0 && characters.length > 0;
  const list = [...ships, ...characters];
  if (json) return `${plainData(JSON.stringify(both ? { ships, characters } : list, null, 2))}\n`;
  return both ? formatYaml({ ships, characters }, () => 3) : formatShips(list);
}
