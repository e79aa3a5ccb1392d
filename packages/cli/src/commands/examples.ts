import {
  didYouMean,
  listed,
  matchKeyword,
  parseBattleFile,
  quoted,
  unwrap,
} from '@broadside/engine';
import { readExamples } from '../files/installed';
import { checkOutput, deliver, type Output } from '../files/write';
import { Failure } from '../terminal/failure';
import { print, printTable } from '../terminal/output';
import { Subcommand } from './subcommand';

/** The battle that is most like a real D6 game, which a newcomer is offered first. */
const FIRST = 'last-run';

export const examplesCommand = (): Subcommand =>
  new Subcommand('examples', 'list the example battles, or print one to copy')
    .writes('the battle file')
    .description('Lists the battle files that come with Broadside, or prints one.')
    .argument('[name]', 'the example to print')
    .examples('examples last-run -o last-run.yaml')
    .action(async (word: string | undefined, options: Partial<Output>) => {
      const all = readExamples();
      if (word === undefined && options.output !== undefined)
        throw new Failure(`say which example to write: ${listed([...all.keys()], 'or')}`);
      if (word === undefined) return printList(all);
      const names = [...all.keys()];
      const text = all.get(matchKeyword(word.replace(/\.yaml$/, ''), names) ?? '');
      if (text === undefined)
        throw new Failure(
          `there is no example ${quoted(word)}${didYouMean(word, names) || `; there are ${listed(names)}`}`,
        );
      await checkOutput(options, '');
      await deliver(options, text);
    });

function printList(all: ReadonlyMap<string, string>): void {
  printTable(
    [...all]
      .sort(([a], [b]) => Number(b === FIRST) - Number(a === FIRST))
      .map(([name, text]) => {
        const { title, rules } = unwrap(parseBattleFile(text));
        return [name, `${title} (${rules.name})`];
      }),
  );
  print();
  print('Copy one with "broadside examples NAME -o NAME.yaml".');
}
