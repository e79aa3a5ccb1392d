import {
  type Arrival,
  attemptAsync,
  Hangar,
  type HangarStore,
  keptInWords,
} from '@broadside/engine';
import { Observable } from 'rxjs';
import { pageGames } from '../model/games';
import { DURABLE, inDatabase } from './database';

/** No battle has this id, since a battle's is made of hex digits. */
const KEY: [string, number] = ['hangar', 0];

const channel = (): BroadcastChannel => new BroadcastChannel('broadside hangar');

const store: HangarStore = {
  name: 'this browser’s hangar',
  read: () => inDatabase((database) => database.get('lines', KEY)),
  async update(change) {
    await inDatabase(async (database) => {
      const { store: lines, done } = database.transaction('lines', 'readwrite', DURABLE);
      await Promise.all([lines.get(KEY).then((text) => lines.put(change(text), KEY)), done]);
    });
    const tabs = channel();
    tabs.postMessage('changed');
    tabs.close();
  },
};

export const pageHangar = (): Hangar => new Hangar(store, pageGames());

/** Emits when any tab has written to the hangar, this one included. */
export const hangarChanged$ = new Observable<void>((subscriber) => {
  const tabs = channel();
  tabs.onmessage = () => subscriber.next();
  return () => tabs.close();
});

/** Keeps things on the way to some other work, which a failure here must not stop. It says what it did. */
export async function keepInPassing(arrivals: () => readonly Arrival[]): Promise<string[]> {
  const kept = await attemptAsync(() => pageHangar().keep(arrivals()));
  return kept.ok
    ? keptInWords(kept.value)
    : kept.problems.map(({ message }) => `nothing was kept in the hangar: ${message}`);
}
