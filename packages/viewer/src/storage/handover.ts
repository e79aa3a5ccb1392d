import {
  chainName,
  formatLog,
  formatTime,
  type Handover,
  type History,
  type Timeline,
  loadReserves,
  readLog,
  reject,
  type Seating,
  secretNameOf,
  type Setup,
  startBattle,
  unwrap,
} from '@broadside/engine';
import { fileName } from '../kit/deliver';
import { pageGames } from '../model/games';
import { pilotedShipsOf } from './autopilot';
import { lobby } from './lobby';
import { BrowserLogStore, browserSecrets, randomHex } from './stores';

/** Hands a battle over to the lobby. Whatever goes wrong, exactly one copy of it can be played on. */

export interface Hostable {
  readonly history: History;
  /** Hosts the battle, and gives the name of its file. */
  host(seats: readonly Seating[]): Promise<string>;
}

const newName = ({ start }: History): string =>
  `${Array.from(fileName(start.title, '')).slice(0, -1).slice(0, 50).join('')}-${randomHex(3)}`;

/** A battle that is still being set up has cut dice from its first event, and is never stored in the browser. */
export function hostableSetup(setup: Setup): Hostable {
  const secret = browserSecrets.fresh();
  const history = unwrap(startBattle(setup, { chain: chainName(secret) }, formatTime(Date.now())));
  const [name, log] = [newName(history), formatLog(history.events)];
  return {
    history,
    async host(seats) {
      await lobby.receive(name, { log, secret, reserves: setup.reserves ?? [], seats });
      return name;
    },
  };
}

export async function hostableBattle(id: string): Promise<Hostable> {
  const store = new BrowserLogStore(id);
  const read = async (): Promise<Timeline> =>
    unwrap(readLog((await store.read()).lines, pageGames())).timeline;
  const history = await read();
  return {
    history,
    async host(seats) {
      // A lobby that will not answer could not thaw the battle either.
      await lobby.battles();
      // No tab can add to the battle from here on, so the log that is sent is all of it.
      const name = await store.beginMove(newName(history));
      try {
        await send(name, await read(), { seats, autopilot: pilotedShipsOf(id).get() });
      } finally {
        await settleMove(store, name);
      }
      return name;
    },
  };
}

async function send(
  name: string,
  history: Timeline,
  table: Pick<Handover, 'seats' | 'autopilot'>,
): Promise<void> {
  const { dice } = history.fold.record;
  const needed = secretNameOf(dice);
  const secret = needed && (await browserSecrets.load(needed));
  if (dice.kind === 'sealed' && !secret)
    reject(
      'hosting reveals the sealed dice, and their secret is not in this browser. Go back, and restore it or start a new seal',
    );
  const reserves = await loadReserves(browserSecrets, history);
  await lobby.receive(name, { log: formatLog(history.events), secret, reserves, ...table });
}

/** A reply may be lost, so the data folder itself says whether the battle arrived. Until it can, the browser's copy stays frozen. */
export async function settleMove(store: BrowserLogStore, name: string): Promise<void> {
  const arrived = (await lobby.battles()).some((battle) => battle.name === name);
  await (arrived ? store.delete() : store.cancelMove());
}
