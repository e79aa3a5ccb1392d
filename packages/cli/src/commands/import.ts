import {
  counted,
  formatProblem,
  formatShips,
  importShips,
  plainData,
  type RuleSet,
  withShipsAdded,
} from '@broadside/engine';
import { Command, Option } from 'commander';
import { replaceFile } from '../files/durable';
import { readTyped } from '../files/read';
import { onFile } from '../files/system-error';
import { checkOutput, deliver, type Output } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, warn } from '../terminal/output';
import { examples, type Json, jsonOption, withOutputFile } from './arguments';
import { games } from '../files/games';

interface Options extends Json, Partial<Output> {
  readonly into?: string;
}

export const importCommand = (): Command =>
  withOutputFile(new Command('import'), 'the list of ships')
    .summary('turn printed D6 stat blocks into ships')
    .description(
      'Turns D6 stat blocks, pasted from a book, a wiki or a forum, into ships for a battle file. Whatever it had to guess or leave out is a warning.',
    )
    .argument('[file]', 'one or more stat blocks', '-')
    .addOption(
      new Option('--into <battle>', 'add the ships to this battle file').conflicts([
        'output',
        'json',
      ]),
    )
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('import pasted.txt --into battle.yaml', 'import pasted.txt -o ships.yaml'),
    )
    .action(async (path: string, { into, json, output, force }: Options) => {
      if (output !== undefined) await checkOutput({ output, force }, path);
      const name = path === '-' ? 'standard input' : path;
      if (path === '-' && process.stdin.isTTY)
        warn('Paste the stat blocks, and then press Ctrl-D.');
      const { ships, warnings, rules } = orFail(importShips(await readTyped(path), games()), name);
      for (const warning of warnings) warn(formatProblem(warning, name));
      if (into !== undefined) return addTo(into, ships, rules);
      const text = json ? `${plainData(JSON.stringify(ships, null, 2))}\n` : formatShips(ships);
      await deliver({ ...(output !== undefined && { output }), force }, text);
    });

async function addTo(
  path: string,
  ships: readonly { id: string }[],
  rules: RuleSet,
): Promise<void> {
  const family = ({ base, id }: RuleSet): string => base?.id ?? id;
  const suited = games()
    .filter((game) => family(game) === family(rules))
    .map(({ id }) => id);
  const text = orFail(
    withShipsAdded(await readTyped(path), ships, formatShips(ships), suited),
    path,
  );
  await onFile('write', path, () => replaceFile(path, text));
  const ids = ships.map(({ id }) => id).join(', ');
  print(`Added ${counted(ships.length, 'ship')} to ${path}: ${ids}.`);
  print('Give each a "side", or it fights on a side of its own.');
}
