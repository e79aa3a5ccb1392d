import { fork, formatLog, formatTime } from '@broadside/engine';
import { readSeen, unscreened } from '../files/read';
import { freshSeed } from '../files/secrets';
import { checkOutput, type Output, writeOutput } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, printReceipt } from '../terminal/output';
import { Subcommand, wholeNumber } from './subcommand';

export const forkCommand = (): Subcommand =>
  new Subcommand('fork', 'start a what-if from some point in a battle')
    .writesNewLog()
    .description(
      'Copies a log through the last whole order at or before an event, and goes on from there with fresh dice. The copy is marked as a what-if.',
    )
    .readsLog()
    .requiredOption('--at <seq>', 'the event to part at', wholeNumber)
    .examples('fork ambush.battle.jsonl --at 120 -o what-if.battle.jsonl')
    .action(async (path: string, options: Output & { at: number }) => {
      await checkOutput(options, path);
      const { timeline } = unscreened(await readSeen(path));
      const whatIf = orFail(
        fork(timeline, options.at, { seed: freshSeed(), at: formatTime(Date.now()) }),
        path,
      );
      await writeOutput(options, formatLog(whatIf.events));
      print(
        `Wrote a what-if to ${options.output}. It parts from the battle after event ${whatIf.length - 2}.`,
      );
      printReceipt(whatIf.receipt);
    });
