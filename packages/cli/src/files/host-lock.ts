import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Hex } from '@broadside/engine';
import { Failure } from '../terminal/failure';
import { dataFolder } from './data-folder';
import { savePrivately } from './durable';
import { holderOf, isLocked, lock, lockFileOf, type Release } from './lock';
import { onFile } from './system-error';

/** How other commands on this machine learn that a log is being hosted, and where. */

/** Long enough to outlast a command that takes the lock only to see whether it is free. */
const PATIENCE_MS = 300;

const hostLockOf = (path: string): string =>
  lockFileOf(existsSync(path) ? realpathSync(path) : path, 'host');

const linkFileOf = (log: string): string =>
  join(dataFolder(), 'tables', `${sha256Hex(realpathSync(log))}.link`);

/** Two hosts of one log or seat file would each pass over the other's cuts, and undo its changes. */
export function beTheOnlyHost(path: string, name = path): Promise<Release> {
  return onFile('write', path, async () => {
    const file = hostLockOf(path);
    const release = await lock(file, PATIENCE_MS);
    if (!release) throw new Failure(`${name} is already hosted, by ${holderOf(file)}`);
    return release;
  });
}

export const saveGameMastersLink = (log: string, link: string): Promise<void> =>
  savePrivately(linkFileOf(log), link);

/** The game master's link, if this user is hosting the log right now. */
export function gameMastersLink(log: string): string | undefined {
  const file = linkFileOf(log);
  return isLocked(hostLockOf(log)) && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
