import {
  type BattleOnDisk,
  type Handover,
  type OpenTable,
  type Problem,
  Refusal,
  reject,
} from '@broadside/engine';
import { takeKey } from '../kit/secret-address';
import { Remembered } from './remembered';

/** The Broadside that serves this page, which hosts tables and keeps their battles in its data folder. */

/** The port that a table's links lead to is taken. */
export class PortInUse extends Refusal {}

const lobbyKey = new Remembered<string>('localStorage', 'lobby key');
let admitted: Promise<unknown> | undefined;
let entered = false;

/** Whether a Broadside serves this page, and not a plain web server or the disk. */
export const hasLobby = (): boolean => entered;

/** Keeps the key that the page was opened with, or that its ticket buys. A wrong one is dropped, so that an old link cannot lock anyone out. */
export function enterLobby(): void {
  entered = true;
  const key = takeKey();
  if (key)
    admitted = call('GET', 'key', key).then(
      (granted) => lobbyKey.set(granted as string),
      () => undefined,
    );
}

async function call(method: string, path: string, key = '', body?: object): Promise<unknown> {
  const response = await fetch(`lobby/${path}`, {
    method,
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: body ? JSON.stringify(body) : null,
  }).catch(() => reject('Broadside does not answer. Start it again, and then try again'));
  if (response.status === 401)
    reject(
      'only the page that Broadside opened can host. Open the whole address that it printed, or start it again',
    );
  if (response.status === 413) reject('this battle’s log is too long to host');
  if (response.ok) return response.json();
  const { problems } = (await response.json()) as { problems: Problem[] };
  throw response.status === 409 ? new PortInUse(problems) : new Refusal(problems);
}

async function ask<T = void>(method: string, path: string, body?: object): Promise<T> {
  await admitted;
  return (await call(method, path, lobbyKey.get(), body)) as T;
}

const battle = (name: string): string => `battles/${encodeURIComponent(name)}`;
const table = (name: string): string => `tables/${encodeURIComponent(name)}`;

export const lobby = {
  battles: (): Promise<BattleOnDisk[]> => ask('GET', 'battles'),
  log: (name: string): Promise<string> => ask('GET', battle(name)),
  /** Saves a battle under this name, and hosts it. Asking twice does no harm. */
  receive: (name: string, handover: Handover): Promise<void> => ask('PUT', battle(name), handover),
  delete: (name: string): Promise<void> => ask('DELETE', battle(name)),
  /** What the data folder keeps under a battle's `reservesName`. */
  reserves: (name: string): Promise<string | null> => ask('GET', `reserves/${name}`),
  table: (name: string): Promise<OpenTable | null> => ask('GET', table(name)),
  host: (name: string, port: 'same' | 'any'): Promise<void> =>
    ask('PUT', `${table(name)}?port=${port}`),
  stop: (name: string): Promise<void> => ask('DELETE', table(name)),
  /** The address of this page at another port, where it is then served. */
  serveAt: (port: string): Promise<string> => ask('PUT', `ports/${port}`),
};
