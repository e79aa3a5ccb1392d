import { statSync } from 'node:fs';
import { formatLog, holdsLog, isLink, LIMITS, logTextOf, momentIn } from '@broadside/engine';
import { Command } from 'commander';
import { games } from '../files/games';
import { readBattleFile, readingOf } from '../files/read';
import { readBytes } from '../files/read-bytes';
import type { Served } from '../server/serve';
import { orFail } from '../terminal/failure';
import { colour, print, warn } from '../terminal/output';
import { examples, portNumber } from './arguments';
import { playFile } from './run';

export const viewCommand = (): Command =>
  new Command('view')
    .summary('watch or record a battle in your browser')
    .description(
      'Serves the viewer to this machine alone, and prints its address. A log that is being played is followed live. Without a file, it opens the page where battles are started and recorded.',
    )
    .argument('[file]', 'a log, a battle file, an exported HTML file, or a file that holds a link')
    .option(
      '--port <n>',
      'the port; 0 takes any that is free (default: 4680, if it is free)',
      portNumber,
    )
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', examples('view ambush.battle.jsonl', 'view'))
    .action(async (path: string | undefined, { port, open }: { port?: number; open: boolean }) => {
      const battle = path === undefined ? undefined : await battleAt(path);
      const { serve } = await import('../server/serve');
      const moment = battle?.at === undefined ? '' : `#at=${battle.at}`;
      const address = (await serve(battle, port)) + moment;
      print(`Broadside is at ${address}`, colour.bold);
      print('Press Ctrl-C to stop.', colour.dim);
      if (open) await openBrowser(address);
    });

async function battleAt(path: string): Promise<Served & { readonly at?: number | undefined }> {
  const bytes = await readBytes(path, LIMITS.logText);
  const text = bytes.toString();
  const fixed = (log: string): Served => ({
    version: () => 'fixed',
    read: () => Promise.resolve(log),
  });
  if (!holdsLog(text))
    return fixed(formatLog(playFile(path, await readBattleFile(path, bytes)).events));

  const log = orFail(logTextOf(text, games()), path);
  // The first line is enough to know that there will be something to show.
  orFail(readingOf(/^\s*.*/.exec(log)?.[0] ?? ''), path);
  if (log !== text || path === '-')
    return { ...fixed(log), at: isLink(text) ? momentIn(text) : undefined };
  return {
    version() {
      const { size, mtimeMs } = statSync(path);
      return `${size}-${mtimeMs}`;
    },
    read: async () => (await readBytes(path, LIMITS.logText)).toString(),
  };
}

async function openBrowser(address: string): Promise<void> {
  const unopened = (): void => warn('No browser could be opened, so open that address yourself.');
  const { default: open } = await import('open');
  // An opener such as xdg-open reports that there is no browser only by its exit status.
  await open(address).then(
    (opener) => opener.on('error', unopened).on('exit', (status) => status && unopened()),
    unopened,
  );
}
