import { BehaviorSubject } from 'rxjs';
import * as z from 'zod';
import { sameJson } from '../base/hash';
import { Queue } from '../base/queue';
import { attemptAsync, refuseAs, reject, unwrap } from '../base/result';
import { FORMAT } from '../events/events';
import { RECEIPT } from '../events/receipt';
import type { Games } from '../rules/rule-set';
import { type EntryOf, Journal, type JournalStore } from './journal';
import { type Notice, NoticeBoard } from './notices';
import type { Reply, TableView } from './protocol';
import { sidesSeenBy } from './screen';
import type { SeatView } from './seats';
import { type Alarm, type CopyStore, isFailedAudit, Witness } from './witness';

export interface SeatStatus {
  /** The link is `refused` once the game master has replaced it. */
  readonly connection: 'online' | 'offline' | 'refused';
  /** These two are the host's word, and absent until it has answered. */
  readonly seat?: SeatView;
  readonly table?: TableView;
  /** The sides that the game master's screen leaves in view, as the host last said; undefined for all. */
  readonly sight?: readonly string[] | undefined;
  /** Once there is one, nothing more is sent or taken. */
  readonly alarm: Alarm | null;
  readonly notices: readonly Notice[];
  /** What this device cannot do, and what the player can do about it. */
  readonly trouble?: string | undefined;
  /** The name of this device's chain, once it has one. */
  readonly chain?: string | undefined;
}

const COPY_LOST =
  'this device cannot add to its copy of the log: its storage was cleared, or is full. Make room, and open your link again';

/** The parts of a reply that the seat's own checks rest on. */
const ReplyShape = z.looseObject({
  lines: z.string(),
  receipt: z.string().regex(RECEIPT),
  seat: z.looseObject({
    name: z.string().nullable(),
    role: z.enum(['gm', 'player', 'watcher']),
    ships: z.array(z.string()),
  }),
  table: z.looseObject({}),
});

/** All that a seat knows: its audited copy, what it has done, and what the host last said. */
export class SeatState {
  readonly witness: Witness;
  readonly journal: Journal;
  readonly status$ = new BehaviorSubject<SeatStatus>({
    connection: 'offline',
    alarm: null,
    notices: [],
  });
  /** The tag of the host's view that the status holds. */
  view: string | undefined;
  readonly #board = new NoticeBoard();
  #viewAt = -1;
  readonly #queue = new Queue();

  constructor(copy: CopyStore, journal: JournalStore, games: Games) {
    this.witness = new Witness(copy, games);
    this.journal = new Journal(journal);
  }

  report(change: Partial<SeatStatus>): void {
    this.status$.next({ ...this.status$.value, ...change });
  }

  /** Reads what earlier runs stored. */
  async load(): Promise<void> {
    await this.journal.load();
    const found = await this.witness.load();
    // An older release takes a newer host's events for faults, so the host's lines are audited afresh.
    const raised =
      this.journal.all('alarm').find((one) => one.format >= FORMAT || !isFailedAudit(one)) ?? found;
    const alarm = raised ? { seq: raised.seq, message: raised.message } : null;
    const sight = this.journal.all('see').at(-1)?.sides;
    this.report({ alarm, sight, notices: await this.#notices(undefined) });
  }

  /** Takes the reply to a request that named the event `after`. It throws a `Refusal` if that raises the alarm. */
  take(after: number, json: unknown): Promise<Reply> {
    return this.#queue.run(async () => {
      this.checkCalm();
      if (!ReplyShape.safeParse(json).success)
        refuseAs('unavailable', 'this address does not answer as a Broadside host does');
      const reply = json as Reply;
      const [seq, hash = ''] = reply.receipt.split(':');
      const receipt = { seq: Number(seq), hash };
      const taken = await attemptAsync(() =>
        this.witness.take({ after, lines: reply.lines, receipt }),
      );
      if (!taken.ok) this.report({ trouble: COPY_LOST });
      const alarm = unwrap(taken);
      if (alarm) {
        this.report({ alarm });
        // With no copy yet there is nothing to protect, and a later try may find a sound log.
        if (this.witness.copy) await this.journal.add({ did: 'alarm', ...alarm, format: FORMAT });
        this.checkCalm();
      }

      const { seat, table, view } = reply;
      if (seat.role === 'player' && seat.name !== null && this.journal.all('join').length === 0)
        await this.journal.add({ did: 'join', seat: seat.name });
      // Replies can overtake each other, and an earlier one has an earlier view.
      const latest = receipt.seq >= this.#viewAt;
      if (latest) [this.#viewAt, this.view] = [receipt.seq, view];
      this.report({
        connection: 'online',
        ...(reply.lines && this.status$.value.trouble === COPY_LOST && { trouble: undefined }),
        ...(latest && { seat, table, sight: await this.#sightFor(seat, table) }),
        notices: await this.#notices(seat),
      });
      return reply;
    });
  }

  /** Writes down what the player says of the notices, and judges them afresh. */
  acknowledge(entry: EntryOf<'confirm' | 'dismiss'>): Promise<void> {
    return this.#queue.run(async () => {
      await this.journal.add(entry);
      this.#board.clear();
      this.report({ notices: await this.#notices(this.status$.value.seat) });
    });
  }

  /** Refuses to go on once the alarm has been raised. */
  checkCalm(): void {
    const { alarm } = this.status$.value;
    if (alarm) reject(`${alarm.message}. This seat has stopped, and keeps its own copy`);
  }

  /** It is written down, so that the screen stays as it was while the host is away. */
  async #sightFor(seat: SeatView, table: TableView): Promise<string[] | undefined> {
    const { copy } = this.witness;
    const sides = copy && sidesSeenBy(copy.timeline, seat, table);
    if (!sameJson(sides ?? null, this.journal.all('see').at(-1)?.sides ?? null))
      await this.journal.add({ did: 'see', sides });
    return sides;
  }

  async #notices(seat: SeatView | undefined): Promise<readonly Notice[]> {
    const { journal, witness } = this;
    const name = journal.all('join')[0]?.seat;
    if (name === undefined || !witness.copy) return [];
    // Which ships are the seat's is not known before the host answers, so those notices are not kept.
    const board = seat ? this.#board : new NoticeBoard();
    await board.update(witness.copy.timeline, { name, seat, journal });
    return board.notices;
  }
}
