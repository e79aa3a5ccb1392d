import {
  arrivalsOf,
  type Change,
  endedSince,
  survivorsHaul,
  type LogStore,
  type Receipt,
  reject,
  type SecretStore,
  stageAt,
  type Tail,
  tailOf,
} from '@broadside/engine';
import { defer, merge, of } from 'rxjs';
import { DURABLE, inDatabase, linesOf, type StoredBattle, writeTo } from './database';
import { keepInPassing } from './hangar';
import { changesTo, tellTabs } from './tabs';

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** The secrets of dice, which IndexedDB keeps apart from the logs. */
export const browserSecrets: SecretStore = {
  fresh: () => randomHex(32),
  load: (name) => inDatabase((database) => database.get('secrets', name)),
  save: (name, secret) => writeTo('secrets', (secrets) => secrets.put(secret, name)),
};

/** One battle's log in IndexedDB. Every tab that has it open hears of each append. */
export class BrowserLogStore implements LogStore {
  // Another tab may have written between the first read and a subscription.
  readonly changed$ = defer(() => merge(changesTo(this.id), of(undefined)));

  constructor(readonly id: string) {}

  /** Undefined if no such battle is stored. */
  entry(): Promise<StoredBattle | undefined> {
    return inDatabase((database) => database.get('battles', this.id));
  }

  async existingEntry(): Promise<StoredBattle> {
    return (
      (await this.entry()) ??
      reject('this battle is not in this browser: it was hosted or deleted, or is kept in another')
    );
  }

  async read(after?: Receipt): Promise<Tail> {
    const { hash } = await this.existingEntry();
    if (hash === after?.hash) return { lines: '', reset: false };
    const chunks = await inDatabase((database) => database.getAll('lines', linesOf(this.id)));
    return tailOf(chunks.join(''), after);
  }

  /** Without a `head`, this stores a battle that is not here yet, and lists it under `title`. */
  async append(
    head: Receipt | undefined,
    { lines, after }: Pick<Change, 'lines' | 'after'>,
    title = after.start.title,
  ): Promise<'stored' | 'stale'> {
    const { id } = this;
    const { record } = after.fold;
    const entry = {
      id,

      stage: stageAt(after),
      hash: after.last.hash,
      updated: Date.now(),
      seal: record.dice.kind === 'sealed' ? record.dice.commitment : undefined,
    };
    const [outcome] = await inDatabase((database) => {
      const transaction = database.transaction(['battles', 'lines'], 'readwrite', DURABLE);
      const write = async (): Promise<'stored' | 'stale' | 'moving'> => {
        const stored = await transaction.objectStore('battles').get(id);
        if (stored?.movingTo) return 'moving';
        if (stored?.hash !== head?.hash) return 'stale';
        await transaction.objectStore('lines').add(lines, [id, head ? head.seq + 1 : 0]);
        await transaction
          .objectStore('battles')
          .put({ ...entry, title: stored?.title ?? title }, id);
        return 'stored';
      };
      // A request that fails aborts the transaction by itself, but one that throws at once does not.
      const rollBack = (error: unknown): never => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      return Promise.all([write().catch(rollBack), transaction.done]);
    });
    if (outcome === 'moving')
      reject('this battle is being moved to be hosted, so go on with it from Battles');
    tellTabs(this.id);
    if (outcome === 'stored' && head && endedSince(after, head))
      await keepInPassing(() => arrivalsOf(survivorsHaul(after)));
    return outcome;
  }

  /** Stops all recording here, and gives the name of the battle's file: this one, unless a move has begun already. */
  async beginMove(name: string): Promise<string> {
    await this.#amend((entry) => ({ movingTo: name, ...entry }));
    return (await this.existingEntry()).movingTo ?? name;
  }

  cancelMove(): Promise<void> {
    return this.#amend(({ movingTo: _, ...entry }) => entry);
  }

  #amend(change: (entry: StoredBattle) => StoredBattle): Promise<void> {
    return writeTo('battles', async (battles) => {
      const entry = await battles.get(this.id);
      if (entry) await battles.put(change(entry), this.id);
    });
  }

  async delete(): Promise<void> {
    await inDatabase((database) => {
      const transaction = database.transaction(['battles', 'lines'], 'readwrite');
      return Promise.all([
        transaction.objectStore('battles').delete(this.id),
        transaction.objectStore('lines').delete(linesOf(this.id)),
        transaction.done,
      ]);
    });
    tellTabs(this.id);
  }
}
