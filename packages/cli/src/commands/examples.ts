import { didYouMean, matchKeyword, parseBattleFile, quoted, unwrap } from '@broadside/engine';
import { Command } from 'commander';
import { readExamples } from '../files/installed';
import { Failure } from '../terminal/failure';
import { print, printTable } from '../terminal/output';
import { examples } from './arguments';

export const examplesCommand = (): Command =>
  new Command('examples')
    .summary('list the example battles, or print one to copy')
    .description('Lists the battle files that come with Broadside, or prints one.')
    .argument('[name]', 'the example to print')
    .addHelpText('after', examples('examples ambush > ambush.yaml'))
    .action((word: string | undefined) => {
      const all = readExamples();
      if (word === undefined) return printList(all);
      const names = [...all.keys()];
      const text = all.get(matchKeyword(word.replace(/\.yaml$/, ''), names) ?? '');
      if (text === undefined)
        throw new Failure(`there is no example ${quoted(word)}${didYouMean(word, names)}`);
      process.stdout.write(text);
    });

function printList(all: ReadonlyMap<string, string>): void {
  printTable(
    [...all].map(([name, text]) => {
      const { title, rules } = unwrap(parseBattleFile(text));
      return [name, `${title} (${rules.name})`];
    }),
  );
  print();
  print('Copy one with "broadside examples NAME > NAME.yaml".');
}
