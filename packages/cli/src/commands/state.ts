import { headingLines, sheetLines, stateAt } from '@broadside/engine';
import { openLog } from '../files/read';
import { printPending } from '../terminal/change';
import { print, printJson, printLines } from '../terminal/output';
import { type Json, Subcommand, wholeNumber } from './subcommand';

export const stateCommand = (): Subcommand =>
  new Subcommand('state', 'show every ship’s sheet')
    .description(
      'Shows every ship’s sheet after an event, and what an unfinished order is waiting for.',
    )
    .readsLog()
    .option('--at <seq>', 'the event (default: the last)', wholeNumber)
    .json()
    .examples('state ambush.battle.jsonl --at 40')
    .action(async (path: string, { at, json }: Json & { at?: number }) => {
      const { timeline } = await openLog(path);
      const state = stateAt(timeline, at);
      if (json) return printJson(state);
      printLines([...headingLines(timeline), ...sheetLines(timeline, state.seq)]);
      if (!state.pending) return;
      print();
      printPending(timeline, state.pending);
    });
