import { formatChance, formatPool, odds, parsePool } from '@broadside/engine';
import { InvalidArgumentError, Option } from 'commander';
import { Failure, orFail } from '../terminal/failure';
import { print, printJson, warn } from '../terminal/output';
import { type Json, Subcommand } from './subcommand';

interface Options extends Json {
  readonly atLeast?: number;
  readonly beats?: string;
  readonly wildOne: 'count' | 'drop';
}

function total(text: string): number {
  if (!/^[+-]?\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** A battle file reads `4D6+1` as a D6 code, which has a wild die, so the difference is worth a word. */
function warnOfNoWildDie(text: string): void {
  const pool = parsePool(text);
  if (!pool.ok || pool.value.style !== 'plain' || pool.value.sides !== 6) return;
  const wild = formatPool({ ...pool.value, style: 'wild' });
  warn(`${text} names its sides, so it has no wild die. For a D6 pool with one, write ${wild}`);
}

export const oddsCommand = (): Subcommand =>
  new Subcommand('odds', 'work out an exact chance')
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
    .json()
    .examples('odds 6D+1 --at-least 33', 'odds 6D+1 --beats 6D --wild-one drop')
    .action((pool: string, { atLeast, beats, wildOne, json }: Options) => {
      const goal = atLeast === undefined ? beats && { beats } : { atLeast };
      if (!goal) throw new Failure('say what to work out, with --at-least N or --beats POOL');
      const probability = orFail(odds(pool, goal, { wildOne }));
      for (const text of [pool, beats ?? '']) warnOfNoWildDie(text);
      if (json) return printJson({ probability });
      const event = 'beats' in goal ? `beats ${goal.beats}` : `reaches ${goal.atLeast}`;
      print(
        `${pool} ${event}: ${formatChance(probability)} (${Number(probability.toPrecision(10))})`,
      );
    });
