import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attemptAsync, reject } from '@broadside/engine';
import { dataFolder } from '../files/data-folder';
import { makeFolder, savePrivately } from '../files/durable';
import { games } from '../files/games';
import { isLocked, lock, lockFileOf } from '../files/lock';
import { freshSeed } from '../files/secrets';
import { onFile } from '../files/system-error';
import { listen, PortInUse } from '../server/listen';
import { LOOPBACK, type Served, viewerApp } from '../server/serve';
import { warn } from '../terminal/output';
import { lobbyRoutes } from './routes';
import { type TableOptions, Tables } from './tables';

/** The game master's own page: the viewer, on loopback, from which tables are hosted. */

/** A browser keeps recorded battles by address, so the port stays the same where it can. */
const USUAL_PORT = 4680;

const addressFile = (): string => join(dataFolder(), 'viewer.link');

/** Serves the page, with one log to show if there is one, and gives its address with the key that lets it host. */
export async function openLobby(
  battle: Served | undefined,
  wanted: number | undefined,
  options: TableOptions,
): Promise<string> {
  const key = freshSeed();
  const routes = lobbyRoutes(key, new Tables(options), serveAlsoAt);
  const app = viewerApp(battle, routes);
  const onPortInUse = (): void =>
    warn(`Port ${USUAL_PORT} is in use, so another is taken. The browser keeps battles by port.`);
  const binding = wanted === undefined ? { port: USUAL_PORT, onPortInUse } : { port: wanted };
  const { port } = await listen(app, { host: LOOPBACK, ...binding });
  const ports = new Set([port]);

  const addressAt = (at: number): string => `http://${LOOPBACK}:${at}/#key=${key}`;

  async function serveAlsoAt(other: number): Promise<string> {
    if (ports.has(other)) return addressAt(other);
    const running = announced();
    if (running && new URL(running).port === `${other}`) return running;
    await listen(app, { host: LOOPBACK, port: other }).catch((error: unknown) => {
      if (!(error instanceof PortInUse)) throw error;
      reject(
        `another program is using port ${other}. Those battles are safe: end it and try again`,
      );
    });
    ports.add(other);
    return addressAt(other);
  }

  const address = addressAt(port);
  // Watching a battle needs no data folder.
  if (wanted === undefined) await attemptAsync(() => announce(address));
  return address;
}

/** The lock lasts as long as the process, so an address that is left behind misleads nobody. */
async function announce(address: string): Promise<void> {
  await onFile('write', addressFile(), async () => {
    makeFolder(dataFolder());
    if (await lock(lockFileOf(addressFile(), 'host'), 0))
      await savePrivately(addressFile(), address);
  });
}

const announced = (): string | undefined =>
  existsSync(addressFile()) && isLocked(lockFileOf(addressFile(), 'host'))
    ? readFileSync(addressFile(), 'utf8')
    : undefined;

/** The address of a Broadside that is running already, unless this one has games that it may lack. */
export const runningLobby = (): string | undefined =>
  games().some(({ file }) => file) ? undefined : announced();
