import { EXPORT_FORMATS, exportBattle, type ExportFormat, type Selection } from '@broadside/engine';
import { Command, Option } from 'commander';
import { readSiteFile } from '../files/installed';
import { openLog } from '../files/read';
import { checkOutput, writeOutput } from '../files/write';
import { orFail } from '../terminal/failure';
import { print, printReceipt, warn } from '../terminal/output';
import { withNotice } from '../terminal/progress';
import { examples, readableLog, withSelection } from './arguments';

interface Options extends Selection {
  readonly format: ExportFormat;
  readonly output?: string;
  readonly force?: boolean;
  readonly base?: string;
}

const FORMAT_HELP = `
Formats:
  html      one page that plays the battle, with no network
  link      the battle in an address, after --base
  markdown, bbcode, text, discord
            the story, the sheets and the receipt
  csv       a row for each roll
  yaml      a battle file with every roll typed in
  ships     the survivors, with their damage, for the next battle`;

export const exportCommand = (): Command =>
  withSelection(new Command('export'))
    .summary('share a battle as a page, a link, a post or a table')
    .description(
      'Writes a battle in another format. The story formats and csv take --from, --to, --round and --side.',
    )
    .addArgument(readableLog())
    .addOption(
      new Option('-f, --format <format>', 'see below')
        .choices(EXPORT_FORMATS)
        .makeOptionMandatory(),
    )
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .option('--force', 'replace that file if it exists')
    .option('--base <url>', 'for a link: the address of a copy of the viewer')
    .addHelpText('after', FORMAT_HELP)
    .addHelpText(
      'after',
      examples(
        'export ambush.battle.jsonl --format html -o ambush.html',
        'export ambush.battle.jsonl --format discord --round 3 --side Rebel',
      ),
    )
    .action(async (path: string, { format, output, force, ...options }: Options) => {
      if (output !== undefined) await checkOutput({ output, force }, path);
      const log = await openLog(path);
      const viewer = format === 'html' ? readSiteFile('broadside.js') : undefined;
      const exported = withNotice('Exporting', log.timeline.length, () =>
        exportBattle(log, format, { ...options, viewer }),
      );
      const { text, warnings } = orFail(exported, path);
      for (const warning of warnings) warn(`${path}: ${warning}`);
      if (output === undefined) return void process.stdout.write(text);

      await writeOutput({ output, force }, text);
      print(`Wrote ${output}.`);
      printReceipt(log.timeline.receipt);
    });
