import {
  type Arrival,
  attemptAsync,
  Hangar,
  type HangarStore,
  keptInWords,
} from '@broadside/engine';
import { pageGames } from '../model/games';
import { inDatabase, writeTo } from './database';
import { changesTo, tellTabs } from './tabs';

/** No battle has this id, since a battle's is made of hex digits. */
const KEY: [string, number] = ['hangar', 0];

const store: HangarStore = {
  name: 'this browser’s hangar',
  read: () => inDatabase((database) => database.get('lines', KEY)),
  async update(change) {
    await writeTo('lines', async (lines) => lines.put(change(await lines.get(KEY)), KEY));
    tellTabs('hangar');
  },
};

export const pageHangar = (): Hangar => new Hangar(store, pageGames());

export const hangarChanged$ = changesTo('hangar');

/** Keeps things on the way to some other work, which a failure here must not stop. It says what it did. */
export async function keepInPassing(arrivals: () => readonly Arrival[]): Promise<string[]> {
  const kept = await attemptAsync(() => pageHangar().keep(arrivals()));
  return kept.ok
    ? keptInWords(kept.value)
    : kept.problems.map(({ message }) => `nothing was kept in the hangar: ${message}`);
}
