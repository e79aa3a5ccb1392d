import {
  type BattleFile,
  counted,
  formatLog,
  runningBattle,
  stageAt,
  type Timeline,
} from '@broadside/engine';
import { readBattleFile } from '../files/read';
import { saveReserves } from '../files/reserves';
import { freshSeed } from '../files/secrets';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, printReceipt, warnOf } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { Subcommand } from './subcommand';

interface Playing {
  readonly seed?: string;
  readonly skipRefused?: boolean;
}

export const runCommand = (): Subcommand =>
  new Subcommand('run', 'play a battle file into a new log')
    .writesNewLog()
    .description(
      'Plays a battle file’s orders into a new log. The same file and seed give the same bytes. A refused order stops it, and nothing is written.',
    )
    .argument('<battle>', 'a battle file, in YAML or JSON')
    .option('--seed <text>', 'the seed for engine dice, in place of the file’s')
    .option('--skip-refused', 'report a refused order and go on')
    .examples('run ambush.yaml -o ambush.battle.jsonl')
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
  warnOf(warnings, path);
  return timeline;
}
