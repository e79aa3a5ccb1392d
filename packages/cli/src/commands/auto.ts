import { autoPlay, pendingAt, stateAt } from '@broadside/engine';
import { openRecording, type Uncut } from '../remote/open-recording';
import { printChange } from '../terminal/change';
import { orFail } from '../terminal/failure';
import { colour, print, printJson, printReceipt, warn } from '../terminal/output';
import { printAwaited } from './record';
import { collect, type Json, Subcommand, wholeNumber } from './subcommand';

interface Options extends Json, Uncut {
  readonly side?: string[];
  readonly ship?: string[];
  readonly rounds?: number;
  readonly range?: string;
  readonly ask?: boolean;
}

export const autoCommand = (): Subcommand =>
  new Subcommand('auto', 'have the autopilot play some ships')
    .description(
      'Records what is left of these ships’ round, as the autopilot would play it, with the log’s own dice. Without --side or --ship it plays every ship.',
    )
    .addsToLog()
    .option('--side <side>', 'play this side’s ships; can be repeated', collect)
    .option('--ship <id>', 'play this ship, or one character as ship/id; can be repeated', collect)
    .option('--rounds <n>', 'play so many whole rounds, from initiative to end-round', wholeNumber)
    .range()
    .option('--ask', 'stop when another ship may react or has dice to throw')
    .uncut()
    .json()
    .examples(
      'auto tonight.battle.jsonl --side Empire',
      'auto tonight.battle.jsonl --ship heron/vex',
      'auto tonight.battle.jsonl --rounds 3',
    )
    .action(async (path: string, { side, ship, json, uncut, ...given }: Options) => {
      const recording = await openRecording(path, { uncut, willRoll: true });
      const from = recording.timeline.length;
      const options = {
        ...given,
        sides: side,
        ships: ship,
        ask: given.ask ?? 'status' in recording,
      };
      try {
        const play = orFail(autoPlay(recording.timeline, options), recording.name);
        for await (const recorded of recording.auto(options, play.policy)) {
          const change = orFail(recorded, recording.name);
          if (json) change.warnings.forEach(warn);
          else printChange(change);
        }

        const { timeline } = recording;
        const { assumptions } = play;
        const { receipt } = timeline;
        const pending = pendingAt(timeline);
        const events = timeline.events.slice(from);
        if (json)
          return printJson({ events, pending, assumptions, state: stateAt(timeline), receipt });
        if (pending) printAwaited(recording, pending);
        else print(play.conclusion(timeline), colour.bold);
        print(assumptions, colour.dim);
        printReceipt(receipt);
      } finally {
        recording.close();
      }
    });
