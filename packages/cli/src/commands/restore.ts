import { listed, matchKeyword, quoted, reject } from '@broadside/engine';
import { Option } from 'commander';
import { games } from '../files/games';
import { collect } from './subcommand';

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
    collect,
  );
