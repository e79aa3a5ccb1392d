import * as z from 'zod';
import { canonicalJson, sameJson, sha256Hex } from '../base/hash';
import { matchKeyword } from '../base/keywords';
import { attempt } from '../base/result';
import { type Command, decide } from '../commands/decide';
import { parseOrder } from '../commands/order-input';
import { fitThrow, Thrown } from '../dice/typed-roll';
import { isEvent, isHead, type LogEvent } from '../events/events';
import { Draft } from '../log/draft';
import type { History } from '../log/history';
import type { Infer } from '../schema/values';
import { records, Remark, remarkToHold } from './asides';

/** A durable list of one-line texts, which is only ever added to. */
export interface JournalStore {
  read(): Promise<string[]>;
  add(line: string): Promise<void>;
}

/** What a device must remember of its own doings. Each is written down before it is done. */
const Entry = z.discriminatedUnion('did', [
  /** The name that the host first gave this seat. */
  z.object({ did: z.literal('join'), seat: z.string() }),
  z.object({ did: z.literal('make-chain'), chain: z.string() }),
  /** `asked` is the `seq` of the request. */
  z.object({ did: z.literal('cut'), asked: z.number() }),
  /** An order or an answer: the fingerprints of the events that it should give, and its typed dice. */
  z.object({
    did: z.literal('send'),
    after: z.number(),
    events: z.array(z.string()),
    rolls: z.record(z.string(), Thrown),
    /** A remark that the host holds until the unfinished order ends. */
    aside: Remark.optional(),
  }),
  /** The player has said that another device is theirs. Without cut dice, a device has no chain. */
  z.object({ did: z.literal('confirm'), chain: z.string().optional() }),
  /** The player has read the notices up to this event. */
  z.object({ did: z.literal('dismiss'), seq: z.number() }),
  /** The sides that the game master's screen leaves in view from now on; absent for all. */
  z.object({ did: z.literal('see'), sides: z.array(z.string()).optional() }),
  /** `format` is the newest log format that this device could read then. */
  z.object({
    did: z.literal('alarm'),
    seq: z.number(),
    message: z.string(),
    format: z.number().default(2),
  }),
]);
type Entry = Infer<typeof Entry>;
export type EntryOf<Did extends Entry['did']> = Extract<Entry, { did: Did }>;
export type Sent = EntryOf<'send'>;

/** What this device has done, as every tab and process that shares its store has written it down. */
export class Journal {
  #entries: Entry[] = [];

  constructor(private readonly store: JournalStore) {}

  async load(): Promise<void> {
    const known = this.#entries.length;
    const stored = (await this.store.read()).flatMap((line) => entryIn(line) ?? []);
    // What was added during the read may not be in it.
    this.#entries = [...stored, ...this.#entries.slice(known)];
  }

  async add(entry: Entry): Promise<void> {
    await this.store.add(JSON.stringify(entry));
    this.#entries.push(entry);
  }

  all<Did extends Entry['did']>(did: Did): EntryOf<Did>[] {
    return this.#entries.filter((entry): entry is EntryOf<Did> => entry.did === did);
  }
}

/** A line that a crash cut short is skipped: what it announced was never done. */
function entryIn(line: string): Entry | undefined {
  try {
    return Entry.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

const fingerprintOf = ({ type, data }: LogEvent): string =>
  sha256Hex(canonicalJson([type, data])).slice(0, 32);

/** What a command, sent by a seat that has seen the event `after`, should add to the log in its name. */
export function sentWith(history: History, after: number, command: Command): Sent {
  const seen = new Draft(history, { length: Math.min(after + 1, history.length) });
  const trial = decide(seen, command, { withoutDrawing: true });
  const parsed = command.kind === 'order' ? parseOrder(history.rules, command.order) : undefined;
  const given = parsed?.ok ? parsed.value : undefined;
  return {
    did: 'send',
    after,
    events: trial.ok
      ? trial.value.events.filter(({ by }) => by !== undefined).map(fingerprintOf)
      : [],
    // The host holds these until the order reaches them.
    rolls: given && 'order' in given ? given.rolls : {},
    aside: given && remarkToHold(seen, 'order' in given ? given.order : given),
  };
}

/** Whether an event is one that this request gave: the same content, in the order that it was sent for. */
export function cameFrom(history: History, event: LogEvent, sent: Sent): boolean {
  if (sent.aside) return event.seq > sent.after && records(event, sent.aside);
  let before = (isHead(event) ? event.seq : history.headOf(event.seq)) - 1;
  while (isEvent(history.eventAt(before), 'chain-committed')) before--;
  if (sent.after < before || sent.after >= event.seq) return false;
  if (sent.events.includes(fingerprintOf(event))) return true;
  if (!isEvent(event, 'dice-rolled')) return false;

  const { name, faces, total } = event.data;
  const thrown = sent.rolls[matchKeyword(name, Object.keys(sent.rolls)) ?? ''];
  const fitted = thrown && attempt(() => fitThrow(name, event.data, thrown));
  return fitted?.ok === true && sameJson(fitted.value, { faces, total });
}
