import {
  booksOf,
  didYouMean,
  matchKeyword,
  originInWords,
  quoted,
  type RuleText,
} from '@broadside/engine';
import { Failure } from '../terminal/failure';
import { colour, print, printJson, printTable } from '../terminal/output';
import { games } from '../files/games';
import { type Json, Subcommand } from './subcommand';

const allTexts = (): RuleText[] => booksOf(games()).flatMap(({ texts }) => texts);

export const rulesCommand = (): Subcommand =>
  new Subcommand('rules', 'read a rule, or list them all')
    .description('Shows a rule’s text and where it comes from. Without an id it lists the rules.')
    .argument('[id]', 'a rule such as d6.damage, or a whole rule set such as d6-capital')
    .json()
    .examples('rules', 'rules d6.wild-die')
    .action((id: string | undefined, { json }: Json) => {
      const rules = id === undefined ? allTexts() : rulesNamed(id);
      if (json) printJson(rules);
      else if (id === undefined) printIndex();
      else rules.forEach(printRule);
    });

function rulesNamed(word: string): readonly RuleText[] {
  const ids = [...booksOf(games()), ...allTexts()].map(({ id }) => id);
  const id = matchKeyword(word, ids);
  if (id === undefined)
    throw new Failure(`there is no rule ${quoted(word)}${didYouMean(word, ids)}`);
  return (
    booksOf(games()).find((book) => book.id === id)?.texts ??
    allTexts().filter((rule) => rule.id === id)
  );
}

function printIndex(): void {
  for (const { id, name, credit, texts } of booksOf(games())) {
    print(`${name} (${id})`, colour.bold);
    print(credit);
    printTable(texts.map((rule) => [rule.id, `${rule.title} [${rule.origin}]`]));
    print();
  }
  print('Read one with "broadside rules ID".');
}

function printRule(rule: RuleText, index: number): void {
  if (index > 0) print();
  print(`${rule.title} (${rule.id}) [${rule.origin}]`, colour.bold);
  print(rule.text);
  print(originInWords(rule), colour.dim);
}
