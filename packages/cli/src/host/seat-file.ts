import { randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import {
  GAME_MASTER,
  type Timeline,
  NO_SETTINGS,
  sha256Hex,
  TableSettings,
} from '@broadside/engine';
import { type Observable, Subject } from 'rxjs';
import * as z from 'zod';
import { dataFolder } from '../files/data-folder';
import { savePrivately } from '../files/durable';
import { onFile } from '../files/system-error';
import { Failure } from '../terminal/failure';

/** A seat's name, or null for the watchers. */
export type Seat = string | null;

const Saved = z.object({
  /** The port that was last served on, which the links hold. */
  port: z.number().optional(),
  tokens: z.array(z.object({ seat: z.string().nullable(), token: z.string() })),
  settings: TableSettings,
  /** Each `--seat` as it was last given, so that giving it again undoes nothing done since. */
  flags: z.array(z.object({ name: z.string(), what: z.array(z.string()) })).default([]),
  /** While the battle is posted to Discord: the first event that the channel has yet to hear of. */
  unposted: z.number().optional(),
});
type Saved = Omit<z.infer<typeof Saved>, 'settings'> & { readonly settings: TableSettings };

/** A table's seats, tokens and settings, kept in the data folder so that links outlast a restart. */
export class SeatFile {
  #saved: Saved;
  readonly #revoked = new Subject<string>();

  /** Each token that has stopped working. */
  readonly revoked$: Observable<string> = this.#revoked;

  private constructor(
    private readonly path: string,
    saved: Saved,
  ) {
    this.#saved = saved;
  }

  static async open(path: string): Promise<SeatFile> {
    const file = new SeatFile(path, await onFile('read', path, () => readSaved(path)));
    for (const seat of [GAME_MASTER, null]) await file.admit(seat);
    return file;
  }

  get saved(): Readonly<Saved> {
    return this.#saved;
  }

  get tokens(): readonly { readonly seat: Seat; readonly token: string }[] {
    return this.#saved.tokens;
  }

  /** Whose token this is. The comparison takes the same time however much of a token is right. */
  seatOf(token: string): Seat | undefined {
    const given = Buffer.from(token);
    return this.tokens.find((known) => {
      const right = Buffer.from(known.token);
      return right.length === given.length && timingSafeEqual(right, given);
    })?.seat;
  }

  /** Gives a seat a token, unless it has one. */
  async admit(seat: Seat): Promise<void> {
    if (!this.tokens.some((known) => known.seat === seat)) await this.replaceToken(seat);
  }

  replaceToken(seat: Seat): Promise<void> {
    return this.#setToken(seat, randomBytes(16).toString('hex'));
  }

  removeToken(seat: Seat): Promise<void> {
    return this.#setToken(seat, undefined);
  }

  async save(change: Partial<Saved>): Promise<void> {
    const before = this.#saved;
    this.#saved = { ...before, ...change };
    try {
      await savePrivately(this.path, `${JSON.stringify(this.#saved)}\n`);
    } catch (error) {
      this.#saved = before;
      throw error;
    }
  }

  async #setToken(seat: Seat, token: string | undefined): Promise<void> {
    const old = this.tokens.find((known) => known.seat === seat);
    const others = this.tokens.filter((known) => known !== old);
    await this.save({ tokens: token === undefined ? others : [...others, { seat, token }] });
    if (old) this.#revoked.next(old.token);
  }
}

/**
 * Where a battle's seats are kept. It is named for the first event that has a time, so the seats
 * follow a log that is moved. Two tables that `run` the same file differ only by their paths until then.
 */
export function seatFileOf(log: string, { events, fold }: Timeline): string {
  const named = (hash = '', place = ''): string =>
    join(dataFolder(), 'tables', `${sha256Hex([hash, fold.record.forkOf, place].join('\n'))}.json`);
  const byPath = named(events[0]?.hash, realpathSync(log));
  const timed = events.find(({ at }) => at !== undefined);
  if (!timed) return byPath;
  const byTime = named(timed.hash, timed.at);
  if (existsSync(byPath) && !existsSync(byTime)) renameSync(byPath, byTime);
  return existsSync(byPath) ? byPath : byTime;
}

function readSaved(path: string): Saved {
  if (!existsSync(path)) return { tokens: [], settings: NO_SETTINGS, flags: [] };
  const text = readFileSync(path, 'utf8');
  try {
    return Saved.parse(JSON.parse(text));
  } catch {
    // The parsers' own messages would quote the file, tokens and all.
    throw new Failure(
      `${path}: this table's seats cannot be read. Delete the file to make new links`,
    );
  }
}
