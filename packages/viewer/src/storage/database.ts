import { Refusal, reject } from '@broadside/engine';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

/** A battle's entry in the list of those that this browser keeps. */
export interface StoredBattle {
  readonly id: string;
  /** The battle's title, with a number or a note where that alone would not tell it from another. */
  readonly title: string;
  /** The round, or how the battle ended. */
  readonly stage: string;
  /** The hash of the last event. */
  readonly hash: string;
  readonly updated: number;
  /** The commitment of the open seal, if there is one. */
  readonly seal?: string | undefined;
  /** While it is being handed over to be hosted, and so takes no more events: the name of its file. */
  readonly movingTo?: string | undefined;
}

interface Schema extends DBSchema {
  battles: { key: string; value: StoredBattle };
  /** The lines that were added together, by battle and first `seq`; each seat's journal; and the hangar. */
  lines: { key: [string, number]; value: string };
  /** By commitment. Deleting a battle leaves its secret, since a downloaded log may still need it. */
  secrets: { key: string; value: string };
}

const STORES = ['battles', 'lines', 'secrets'] as const;

/** A transaction with this option is on disk before it completes. */
export const DURABLE = { durability: 'strict' } as const;

export const linesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Does some work in IndexedDB, and throws any failure as a `Refusal` that says what it means.
 * Each piece of work has a new connection, because a browser may drop one while the page sleeps.
 */
export async function inDatabase<T>(
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('broadside', 1, {
      upgrade: (fresh) => STORES.forEach((name) => fresh.createObjectStore(name)),
    });
    return await work(database);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return reject(
      `this browser’s storage failed, so nothing new was recorded. It may be full, or closed to this page (${String(error)})`,
    );
  } finally {
    database?.close();
  }
}

/** Changes one store, and resolves once that is on disk. */
export const writeTo = <Name extends (typeof STORES)[number]>(
  name: Name,
  write: (store: IDBPObjectStore<Schema, [Name], Name, 'readwrite'>) => Promise<unknown>,
): Promise<void> =>
  inDatabase(async (database) => {
    const { store, done } = database.transaction(name, 'readwrite', DURABLE);
    await Promise.all([write(store), done]);
  });
