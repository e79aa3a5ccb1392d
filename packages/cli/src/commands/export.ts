import { deflateRawSync } from 'node:zlib';
import {
  EXPORT_FORMATS,
  exportingBattle,
  type ExportFormat,
  FORMATS,
  type Log,
  type Selection,
} from '@broadside/engine';
import type { PictureFormat } from '@broadside/viewer/pictures';
import { Option } from 'commander';
import { readSiteFile } from '../files/installed';
import { checkNotEdited, readSeen, sidesToTell, unscreened } from '../files/read';
import { checkOutput, deliver } from '../files/write';
import { Failure, orFail } from '../terminal/failure';
import { printReceipt, warn } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { restorables, restoreOption } from './restore';
import { Subcommand, wholeNumber } from './subcommand';

interface Options extends Selection {
  readonly format: ExportFormat | PictureFormat;
  readonly at?: number;
  readonly output?: string;
  readonly force?: boolean;
  readonly base?: string;
  readonly restore?: string[] | undefined;
}

const FORMAT_HELP = `
Formats:
  html      one page that plays the battle, with no network
  link      the battle in an address, after --base
  markdown, bbcode, text, discord
            the story, the sheets and the receipt
  csv       a row for each roll
  yaml      a battle file with every roll typed in
  ships     the survivors, with their damage, for the next battle
  png       a card of the battle for a chat, or with --at, one order and its dice
  gif       the battle animated, with captions`;

export const exportCommand = (): Subcommand =>
  new Subcommand('export', 'share a battle as a page, a link, a post or a table')
    .selects()
    .description(
      'Writes a battle in another format. The story formats and csv take --from, --to, --round and --side; gif takes the first three.',
    )
    .readsLog()
    .addOption(
      new Option('-f, --format <format>', 'see below')
        .choices([...EXPORT_FORMATS, 'png', 'gif'])
        .makeOptionMandatory(),
    )
    .writes('the file')
    .option('--at <seq>', 'for a png: the order to show; for a link: where it opens', wholeNumber)
    .option('--base <url>', 'for a link: the address of a copy of the viewer')
    .addOption(restoreOption())
    .addHelpText('after', FORMAT_HELP)
    .examples(
      'export ambush.battle.jsonl --format html -o ambush.html',
      'export ambush.battle.jsonl --format discord --round 3 --side Rebel',
      'export ambush.battle.jsonl --format ships --restore shields,ion',
      'export ambush.battle.jsonl --format png --at 68 -o shot.png',
    )
    .action(async (path: string, { format, output, force, ...options }: Options) => {
      const restore = options.restore && restorables(options.restore);
      await checkOutput({ output, force }, path);
      const isPicture = format === 'png' || format === 'gif';
      if (isPicture && output === undefined && process.stdout.isTTY)
        throw new Failure(`a terminal cannot show a picture: add -o battle.${format}`);
      const log = await readSeen(path);
      checkNotEdited(path, log);
      if (isPicture || !FORMATS[format].takes.includes('side')) unscreened(log);
      const { content, warnings } = isPicture
        ? await (await import('./export-picture')).exportPicture(log, format, options)
        : exportText(
            log,
            format,
            { ...options, restore, side: sidesToTell(log, options.side) },
            path,
          );
      for (const warning of warnings) warn(`${path}: ${warning}`);
      await deliver({ output, force }, content);
      if (output !== undefined) printReceipt(log.timeline.receipt);
    });

/** Node's zlib makes a page about 20 kB smaller than the engine's own packing does. */
const deflate = (text: string): Uint8Array => deflateRawSync(text, { level: 9 });

function exportText(
  log: Log,
  format: ExportFormat,
  options: Omit<Options, 'format'>,
  path: string,
): { content: string; warnings: string[] } {
  const viewer = format === 'html' ? readSiteFile('broadside.js') : undefined;
  const work = exportingBattle(log, format, { ...options, viewer, deflate });
  const { text, warnings } = orFail(withProgress('Exporting', work), path);
  // Opening the log has warned of any damage, which is the export's first warning too.
  return { content: text, warnings: warnings.slice(log.damage ? 1 : 0) };
}
