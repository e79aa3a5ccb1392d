import {
  headingLines,
  pendingAt,
  screenedState,
  sees,
  sheetLines,
  waitingLines,
} from '@broadside/engine';
import { openSeen } from '../files/read';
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
      const { timeline, sight: side } = await openSeen(path);
      const state = screenedState(timeline, side, at);
      if (json) return printJson(state);
      printLines([...headingLines(timeline), ...sheetLines(timeline, state.seq, { side })]);
      const pending = pendingAt(timeline, state.seq);
      if (!pending) return;
      if (!sees(side, pending.side))
        return printLines(waitingLines(timeline, state.seq, side, String));
      print();
      printPending(timeline, pending);
    });
