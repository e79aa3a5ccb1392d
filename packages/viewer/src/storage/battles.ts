import {
  attemptAsync,
  checkPlayable,
  checkWritable,
  commitmentOf,
  compareLogs,
  finishInSlices,
  fork,
  formatLog,
  formatTime,
  keepReserves,
  LiveBattle,
  type Log,
  readLog,
  reject,
  reservesName,
  type Setup,
  startBattle,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import { pageGames } from '../model/games';
import { inDatabase, type StoredBattle } from './database';
import { settleMove } from './handover';
import { hasLobby, lobby } from './lobby';
import { noteBattlesHere } from './other-ports';
import { SEAT_COPY } from './seat-stores';
import { BrowserLogStore, browserSecrets, randomHex } from './stores';

/** The battles that are recorded in this browser. Whatever goes wrong is thrown as a `Refusal`. */

const now = (): string => formatTime(Date.now());

const storedBattles = async (): Promise<StoredBattle[]> =>
  (await inDatabase((database) => database.getAll('battles')))
    .filter(({ id }) => !id.startsWith(SEAT_COPY))
    .sort((a, b) => b.updated - a.updated);

/** The latest first. It finishes any move to the data folder that was cut short, if the lobby answers. */
export async function listBattles(): Promise<StoredBattle[]> {
  for (const { id, movingTo } of await storedBattles())
    if (movingTo) await attemptAsync(() => settleMove(new BrowserLogStore(id), movingTo));
  const battles = await storedBattles();
  noteBattlesHere(battles.length);
  return battles;
}

export const loadLog = async (id: string): Promise<string> =>
  (await new BrowserLogStore(id).read()).lines;

export async function openBattle(id: string): Promise<{ live: LiveBattle; entry: StoredBattle }> {
  const store = new BrowserLogStore(id);
  const entry = await store.existingEntry();
  const options = { secrets: browserSecrets, now, games: pageGames(), run: finishInSlices };
  return { live: unwrap(await LiveBattle.open(store, options)), entry };
}

/** Plain HTTP has no `navigator.storage`, and neither have some builds of WebKit. */
const canAskToKeep = (): boolean => 'storage' in navigator;

/** Whether the browser has promised not to clear this site's storage by itself. */
export const storageIsKept = async (): Promise<boolean> =>
  canAskToKeep() && (await navigator.storage.persisted());

/** A title for the list of battles that no other battle there has. */
async function unusedTitle({ start, fold }: Timeline): Promise<string> {
  const { forkOf } = fold.record;
  const base = forkOf ? `${start.title}, what if from event ${parseInt(forkOf)}` : start.title;
  const taken = new Set((await storedBattles()).map(({ title }) => title));
  let title = base;
  for (let count = 2; taken.has(title); count++) title = `${base} (${count})`;
  return title;
}

/** Stores a battle and returns its id. If it extends a stored one, the new events are appended there. */
async function storeBattle(timeline: Timeline): Promise<string> {
  checkPlayable(timeline.rules);
  // Firefox asks the user first, and the battle must not wait for the answer.
  if (canAskToKeep()) void navigator.storage.persist();
  const title = await unusedTitle(timeline);

  // A copy that has diverged from the stored one is kept apart, under the hash of its last event.
  for (const { hash } of [timeline.origin, timeline.last]) {
    const store = new BrowserLogStore(hash.slice(0, 16));
    const stored = (await store.entry()) && unwrap(readLog(await loadLog(store.id), pageGames()));
    if (stored && compareLogs(stored, { timeline }).relation === 'parts') continue;
    const lines = formatLog(timeline.events.slice(stored?.timeline.length));
    const outcome =
      lines && (await store.append(stored?.timeline.head, { lines, after: timeline }, title));
    if (outcome === 'stale') return storeBattle(timeline);
    noteBattlesHere((await storedBattles()).length);
    return store.id;
  }
  return reject(
    'another battle in this browser has the same hashes, so one of the two was altered',
  );
}

/** Starts a battle, with sealed dice unless there is a seed, and returns its id. */
export async function createBattle(setup: Setup, seed?: string): Promise<string> {
  const secret = browserSecrets.fresh();
  const commitment = commitmentOf(secret);
  const timeline = unwrap(startBattle(setup, seed ? { seed } : { commitment }, now()));
  if (!seed) await browserSecrets.save(commitment, secret);
  await keepReserves(browserSecrets, timeline, setup.reserves);
  return storeBattle(timeline);
}

/** A battle that was begun at the command line has its reserves in the data folder. */
async function storeWithReserves(timeline: Timeline): Promise<string> {
  const name = reservesName(timeline);
  if (hasLobby() && !(await browserSecrets.load(name))) {
    const kept = await attemptAsync(() => lobby.reserves(name));
    if (kept.ok && kept.value) await browserSecrets.save(name, kept.value);
  }
  return storeBattle(timeline);
}

/** Stores a log that was opened as a replay, so that more can be recorded, and returns its id. */
export function continueLog(log: Log): Promise<string> {
  checkWritable(log);
  return storeWithReserves(log.timeline);
}

/** Stores a copy of a log that goes on from the event `seq` with fresh dice, and returns its id. */
export function whatIf(log: Log, seq: number): Promise<string> {
  return storeWithReserves(unwrap(fork(log.timeline, seq, { seed: randomHex(8), at: now() })));
}
