import {
  type BattleFile,
  counted,
  formatLog,
  formatProblem,
  runningBattle,
  stageAt,
  type Timeline,
} from '@broadside/engine';
import { Command } from 'commander';
import { readBattleFile } from '../files/read';
import { saveReserves } from '../files/reserves';
import { freshSeed } from '../files/secrets';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, printReceipt, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { examples, withNewLog } from './arguments';

interface Playing {
  readonly seed?: string;
  readonly skipRefused?: boolean;
}

export const runCommand = (): Command =>
  withNewLog(new Command('run'))
    .summary('play a battle file into a new log')
    .description(
      'Plays a battle file’s orders into a new log. The same file and seed give the same bytes. A refused order stops it, and nothing is written.',
    )
    .argument('<battle>', 'a battle file, in YAML or JSON')
    .option('--seed <text>', 'the seed for engine dice, in place of the file’s')
    .option('--skip-refused', 'report a refused order and go on')
    .addHelpText('after', examples('run ambush.yaml -o ambush.battle.jsonl'))
    .action(async (path: string, options: Output & Playing) => {
      await checkOutput(options, path);
      const file = await readBattleFile(path);
      const timeline = playFile(path, file, options);
      await saveReserves(options.output, timeline, file.reserves);
      await writeOutput(options, formatLog(timeline.events));
      print(
        `Wrote ${counted(timeline.length, 'event')} to ${options.output}. ${stageAt(timeline)}.`,
      );
      printReceipt(timeline.receipt);
    });

export function playFile(
  path: string,
  file: BattleFile,
  { seed = file.seed ?? freshSeed(), skipRefused }: Playing = {},
): Timeline {
  const { timeline, warnings } = orFail(
    withProgress('Playing', runningBattle(file, { seed, skipRefused })),
    path,
  );
  for (const warning of warnings) warn(formatProblem(warning, path));
  return timeline;
}
