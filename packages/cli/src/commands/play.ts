import { Command } from 'commander';
import { openRecording, type Uncut } from '../remote/open-recording';
import { play } from '../play/play';
import { examples, uncutOption, writableLog } from './arguments';

export const playCommand = (): Command =>
  new Command('play')
    .summary('record a battle at a prompt, which asks as it goes')
    .description(
      'Records a battle at a prompt. Give orders from menus or in one line, and it says what to throw and who answers. It can be stopped at any question, and resumes there. Start the log with "new".',
    )
    .addArgument(writableLog())
    .addOption(uncutOption())
    .addHelpText(
      'after',
      examples('new ambush.yaml -o night.battle.jsonl', 'play night.battle.jsonl'),
    )
    .action(async (path: string, { uncut }: Uncut) =>
      play(await openRecording(path, { uncut, willRoll: true })),
    );
