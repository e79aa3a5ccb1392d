import { listed, matchKeyword, quoted, reject } from '@broadside/engine';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { games } from '../files/games';

/** Arguments and options that several commands share. */

/** Whatever takes the number knows its limit, and names it. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text);
}

export function portNumber(text: string): number {
  if (wholeNumber(text) > 65535) throw new InvalidArgumentError('A port is at most 65535.');
  return Number(text);
}

export const readableLog = (): Argument =>
  new Argument('<log>', 'a log, an exported HTML file, a file that holds a link, or a seat’s link');
export const writableLog = (): Argument =>
  new Argument('<log>', 'the log to add to, or a seat’s link');

export const jsonOption = (): Option => new Option('--json', 'print JSON, for programs');

export const uncutOption = (): Option =>
  new Option('--uncut', 'while a hosted battle’s host is stopped, roll without the players’ cut');

export interface Json {
  readonly json?: boolean;
}

export const withNewLog = (command: Command): Command =>
  command
    .requiredOption('-o, --output <log>', 'the log to write, named like ambush.battle.jsonl')
    .option('--force', 'replace that file if it exists');

export const withOutputFile = (command: Command, what = 'the file'): Command =>
  command
    .option('-o, --output <file>', `${what} to write (default: standard output)`)
    .option('--force', 'replace that file if it exists');

export const withSelection = (command: Command): Command =>
  command
    .option('--from <seq>', 'start at the order that this event is part of', wholeNumber)
    .option('--to <seq>', 'stop after this event', wholeNumber)
    .option('--round <n>', 'only this round', wholeNumber)
    .option('--side <side>', 'leave out the other sides’ pools and sheets');

const restorable = (): string[] => [
  ...new Set(games().flatMap((game) => Object.keys(game.restorable))),
];

/** Reads `shields,ion`. The option may be given more than once. */
export const restorables = (lists: readonly string[]): string[] =>
  lists
    .flatMap((text) => text.split(','))
    .map(
      (word) =>
        matchKeyword(word, restorable()) ??
        reject(
          `--restore must list ${listed(restorable(), 'or')}, with commas between; found ${quoted(word)}`,
        ),
    );

export const restoreOption = (): Option =>
  new Option('--restore <list>', `for ships: mend some of ${restorable().join(', ')}`).argParser(
    (text, earlier: string[] = []) => [...earlier, text],
  );

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  broadside ${line}`).join('\n')}`;
