import { formatChance, odds } from '@broadside/engine';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Failure, orFail } from '../terminal/failure';
import { print, printJson } from '../terminal/output';
import { examples, type Json, jsonOption } from './arguments';

interface Options extends Json {
  readonly atLeast?: number;
  readonly beats?: string;
  readonly wildOne: 'count' | 'drop';
}

function total(text: string): number {
  if (!/^[+-]?\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export const oddsCommand = (): Command =>
  new Command('odds')
    .summary('work out an exact chance')
    .description('Works out the exact chance that a pool reaches a total, or beats another pool.')
    .argument(
      '<pool>',
      '6D+1 has a wild die; a pool that names its sides, such as 2d6+1 or d10, has none',
    )
    .addOption(
      new Option('--at-least <n>', 'the total to reach').argParser(total).conflicts('beats'),
    )
    .option('--beats <pool>', 'the pool to beat; a tie does not count')
    .addOption(
      new Option('--wild-one <rule>', 'what a 1 on the wild die does, in both pools')
        .choices(['count', 'drop'])
        .default('count'),
    )
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('odds 6D+1 --at-least 33', 'odds 6D+1 --beats 6D --wild-one drop'),
    )
    .action((pool: string, { atLeast, beats, wildOne, json }: Options) => {
      const goal = atLeast === undefined ? beats && { beats } : { atLeast };
      if (!goal) throw new Failure('say what to work out, with --at-least N or --beats POOL');
      const probability = orFail(odds(pool, goal, { wildOne }));
      if (json) return printJson({ probability });
      const event = 'beats' in goal ? `beats ${goal.beats}` : `reaches ${goal.atLeast}`;
      print(
        `${pool} ${event}: ${formatChance(probability)} (${Number(probability.toPrecision(10))})`,
      );
    });
