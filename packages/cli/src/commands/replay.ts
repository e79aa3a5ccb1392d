import {
  checkSelection,
  headingLines,
  endOfSelection,
  type Selection,
  storyLines,
  waitingLines,
} from '@broadside/engine';
import { openSeen, sidesToTell } from '../files/read';
import { print, printLines, printReceipt } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { Subcommand } from './subcommand';

export const replayCommand = (): Subcommand =>
  new Subcommand('replay', 'tell the battle in plain words')
    .selects()
    .description(
      'Tells the battle step by step. The number in the margin is the order’s event, which "explain", "state --at" and amendments take.',
    )
    .readsLog()
    .option('--rolls', 'list every roll with its number, its parts and its faces')
    .examples('replay ambush.battle.jsonl --round 2 --rolls')
    .action(async (path: string, options: Selection & { rolls?: boolean }) => {
      const log = await openSeen(path);
      const { timeline } = log;
      const selection = checkSelection(timeline, {
        ...options,
        side: sidesToTell(log, options.side),
      });
      const detail = options.rolls ? 'rolls' : 'sentences';
      // A seat needs the events' own numbers, to dispute or explain one.
      const cite = log.sight === undefined ? undefined : String;
      const end = endOfSelection(timeline, selection);
      printLines([
        ...headingLines(timeline),
        ...withProgress('Telling', storyLines(timeline, selection, detail, cite)),
        ...(end === timeline.length - 1 ? waitingLines(timeline, end, selection.side, cite) : []),
      ]);
      print();
      printReceipt(timeline.receipt);
    });
