import { openRecording, type Uncut } from '../remote/open-recording';
import { play } from '../play/play';
import { Subcommand } from './subcommand';

export const playCommand = (): Subcommand =>
  new Subcommand('play', 'record a battle at a prompt, which asks as it goes')
    .description(
      'Records a battle at a prompt. Give orders from menus or in one line, and it says what to throw and who answers. It can be stopped at any question, and resumes there. Start the log with "new".',
    )
    .addsToLog()
    .uncut()
    .examples('new ambush.yaml -o night.battle.jsonl', 'play night.battle.jsonl')
    .action(async (path: string, { uncut }: Uncut) =>
      play(await openRecording(path, { uncut, willRoll: true })),
    );
