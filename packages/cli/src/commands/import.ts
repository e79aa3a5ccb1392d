import { formatProblem, formatShips, importStatBlocks } from '@broadside/engine';
import { Command } from 'commander';
import { readTyped } from '../files/read';
import { orFail } from '../terminal/failure';
import { printJson, warn } from '../terminal/output';
import { examples, type Json, jsonOption } from './arguments';

export const importCommand = (): Command =>
  new Command('import')
    .summary('turn printed D6 stat blocks into ships')
    .description(
      'Turns D6 stat blocks, pasted from a book, a wiki or a forum, into a list of ships to go under "ships:" in a battle file. Whatever it had to default or leave out is a warning.',
    )
    .argument('[file]', 'one or more stat blocks', '-')
    .addOption(jsonOption())
    .addHelpText('after', examples('import pasted.txt >> battle.yaml', 'import < pasted.txt'))
    .action(async (path: string, { json }: Json) => {
      const name = path === '-' ? 'standard input' : path;
      if (path === '-' && process.stdin.isTTY)
        warn('Paste the stat blocks, and then press Ctrl-D.');
      const { ships, warnings } = orFail(importStatBlocks(await readTyped(path)), name);
      for (const warning of warnings) warn(formatProblem(warning, name));
      if (json) printJson(ships);
      else process.stdout.write(formatShips(ships));
    });
