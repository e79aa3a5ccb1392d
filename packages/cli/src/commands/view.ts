import { statSync } from 'node:fs';
import {
  firstLineOf,
  formatLog,
  holdsLog,
  isLink,
  LIMITS,
  logTextOf,
  momentIn,
} from '@broadside/engine';
import { games } from '../files/games';
import { readBattleFile, readingOf } from '../files/read';
import { readBytes } from '../files/read-bytes';
import { saveReserves } from '../files/reserves';
import { withTicket } from '../lobby/tickets';
import type { Served } from '../server/serve';
import { orFail } from '../terminal/failure';
import { colour, print, warn } from '../terminal/output';
import { playFile } from './run';
import { portNumber, Subcommand } from './subcommand';

interface Options {
  readonly port?: number;
  readonly open: boolean;
  readonly tablePort?: number;
  readonly tableBind?: string;
}

export const viewCommand = (): Subcommand =>
  new Subcommand('view', 'watch, record or host a battle in your browser')
    .description(
      'Serves the viewer to this machine alone, and prints its address. A log that is being played is followed live. Without a file, it opens the page where battles are started, recorded and hosted; so does `broadside` alone, on a terminal.',
    )
    .argument('[file]', 'a log, a battle file, an exported HTML file, or a file that holds a link')
    .option(
      '--port <n>',
      'the port; 0 takes any that is free (default: 4680, if it is free)',
      portNumber,
    )
    .option('--table-port <n>', 'the port that a new table tries first (default: 4681)', portNumber)
    .option('--table-bind <address>', 'host tables only on this address (default: every interface)')
    .option('--no-open', 'do not open a browser')
    .examples('view ambush.battle.jsonl', 'view')
    .action(async (path: string | undefined, { port, open, tablePort, tableBind }: Options) => {
      const battle = path === undefined ? undefined : await battleAt(path);
      const { openLobby, runningLobby } = await import('../lobby/lobby');
      // A second one would need another port, where the browser has none of its battles.
      const running = !battle && port === undefined ? runningLobby() : undefined;
      const address = running
        ? `${running}&home`
        : (await openLobby(battle, port, { usualPort: tablePort, bind: tableBind })) +
          (battle?.at === undefined ? '' : `&at=${battle.at}`);
      print(`Broadside is ${running ? 'already running ' : ''}at ${address}`, colour.bold);
      if (!running) print('Press Ctrl-C to stop.', colour.dim);
      if (open) await openBrowser(withTicket(address));
    });

async function battleAt(path: string): Promise<Served & { readonly at?: number | undefined }> {
  const bytes = await readBytes(path, LIMITS.logText);
  const text = bytes.toString();
  const fixed = (log: string): Served => ({
    version: () => 'fixed',
    read: () => Promise.resolve(log),
  });
  if (!holdsLog(text)) {
    const file = await readBattleFile(path, bytes);
    const timeline = playFile(path, file);
    await saveReserves(path, timeline, file.reserves);
    return fixed(formatLog(timeline.events));
  }

  const log = orFail(logTextOf(text, games()), path);
  // The first line is enough to know that there will be something to show.
  orFail(readingOf(firstLineOf(log)), path);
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
