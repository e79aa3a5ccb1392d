import { filter, firstValueFrom, merge, type Observable, Subject, timer } from 'rxjs';
import { Queue } from '../base/queue';
import { attemptAsync, type Problem, Refusal, reject, type Result, unwrap } from '../base/result';
import type { Command } from '../commands/decide';
import type { SubmitOptions } from '../live/live-battle';
import type { LiveLog } from '../live/live-log';
import type { SecretStore } from '../live/stores';
import type { Games } from '../rules/rule-set';
import { awaited } from './awaited';
import { Cutter } from './cutter';
import {
  type Answered,
  type Fetch,
  parseSeatLink,
  request,
  type RequestOptions,
} from './host-connection';
import { cameFrom, type JournalStore, type Sent, sentWith } from './journal';
import type { Reply } from './protocol';
import { orderCommand } from './requests';
import { SeatState, type SeatStatus } from './seat-state';
import type { CopyStore } from './witness';

/** What a device keeps for one seat's link. Several tabs or processes may share these. */
export interface SeatStores {
  readonly copy: CopyStore;
  readonly journal: JournalStore;
  readonly secrets: SecretStore;
}

interface SeatOptions extends SeatStores {
  readonly fetch: Fetch;
  /** The games that the table's log may name. */
  readonly games: Games;
}

/** Short enough to pass through a tunnel that drops idle requests. */
const POLL_SECONDS = 25;
/** The pauses before each further try of a request that got no answer. The poll goes on at the last. */
const RETRY_MS = [250, 1000, 3000] as const;

const cannotCut = ([problem]: readonly Problem[]): string =>
  `this device cannot cut the dice: ${problem?.message ?? ''}. You can still play while other devices cut. To cut again, ask the game master for a seat under another name`;

const isUnanswered = (result: Result<unknown>): boolean =>
  !result.ok && result.problems[0]?.code === 'unavailable';

/** One device at a hosted table. It keeps and audits its own copy of the log, cuts the dice, and sends orders. */
export class SeatClient {
  readonly #state: SeatState;
  readonly #cutter: Cutter;
  readonly #request: (path: string, options?: RequestOptions) => Promise<Answered>;
  readonly #committing = new Queue();
  readonly #woken = new Subject<void>();
  #running = false;
  #mayHold: () => boolean = () => true;

  readonly status$: Observable<SeatStatus>;

  private constructor(text: string, { copy, journal, secrets, fetch, games }: SeatOptions) {
    const link =
      parseSeatLink(text) ?? reject('this is not a seat’s link, which ends in #seat= and a token');
    this.#state = new SeatState(copy, journal, games);
    this.#cutter = new Cutter(this.#state.journal, secrets);
    this.#request = (path, options) => request(fetch, link, path, options);
    this.status$ = this.#state.status$.asObservable();
  }

  /** Loads the copy and asks the host once. With a copy it opens whatever the host says: see `status`. */
  static open(link: string, options: SeatOptions): Promise<Result<SeatClient>> {
    return attemptAsync(async () => {
      const client = new SeatClient(link, options);
      await client.#state.load();
      const asked = await client.#poll(0);
      if (!client.#state.witness.copy) unwrap(asked);
      return client;
    });
  }

  /** The seat's own copy, as far as it is audited and stored. */
  get live(): LiveLog {
    return this.#state.witness.copy ?? reject('the host has sent no log');
  }

  get status(): SeatStatus {
    return this.#state.status$.value;
  }

  /**
   * Follows the host, and cuts whenever it is asked to, until `close`. Unless it `mayHold` a connection
   * open for news, it asks again and again.
   */
  start(mayHold = this.#mayHold): void {
    this.#mayHold = mayHold;
    if (this.#running) return;
    this.#running = true;
    void this.#follow();
  }

  /** Asks the host again at once, as when a phone wakes or finds the network. */
  wake(): void {
    this.#woken.next();
  }

  close(): void {
    this.#running = false;
    this.wake();
  }

  /** Sends an order or an answer. With `ifHead` it is refused if the log has moved on from that event. */
  submit(command: Command, { ifHead }: Pick<SubmitOptions, 'ifHead'> = {}): Promise<Result<Reply>> {
    return attemptAsync(() => this.#record(command, ifHead?.seq ?? this.#state.witness.last));
  }

  /** Any other request, such as a change of standing answers. Without a body it is a GET. */
  async send(route: string, body?: unknown): Promise<Result<unknown>> {
    const answered = await this.#request(route, { body });
    if (answered.ok && body !== undefined) await this.#poll(0);
    return answered;
  }

  /** Resolves once the order has ended, or waits for something other than this device and the host. */
  settled(): Promise<SeatStatus> {
    const isSettled = (status: SeatStatus): boolean => {
      if (status.connection !== 'online' || status.alarm) return true;
      const mayBeAsked =
        status.table?.waiting?.for === 'device' && !status.table.trouble && this.#isCommitted;
      return !mayBeAsked && (awaited(status)?.stopped ?? true);
    };
    return firstValueFrom(this.status$.pipe(filter(isSettled)));
  }

  /** Accepts another device of this seat as the player's own. Where dice are not cut, it has no chain. */
  confirmDevice(chain?: string): Promise<void> {
    return this.#state.acknowledge({ did: 'confirm', chain });
  }

  /** Takes the unread notices out of view, for good. */
  dismissNotices(): Promise<void> {
    return this.#state.acknowledge({ did: 'dismiss', seq: this.#state.witness.last });
  }

  get #cuts(): boolean {
    const { alarm, seat, trouble } = this.status;
    return (
      this.#running &&
      !alarm &&
      !trouble &&
      seat?.role === 'player' &&
      this.live.timeline.fold.record.dice.kind === 'cut'
    );
  }

  get #isCommitted(): boolean {
    return (
      this.#cuts &&
      this.live.timeline.fold.record.chains.some(({ name }) => name === this.#cutter.chain)
    );
  }

  async #follow(): Promise<void> {
    const goesOn = (): boolean =>
      this.#running && !this.status.alarm && this.status.connection !== 'refused';
    for (let failures = 0; goesOn();) {
      const before = `${this.#state.witness.last} ${this.#state.view ?? ''}`;
      const cut = await attemptAsync(() => this.#cut());
      // A cut that got no answer is sent again soon, and a host that was away is seen to be back at once.
      const patient = goesOn() && this.#mayHold() && cut.ok && this.status.connection === 'online';
      const polled = goesOn() && (await this.#poll(patient ? POLL_SECONDS : 0)).ok;
      failures = polled && cut.ok ? 0 : failures + 1;
      const idle = before === `${this.#state.witness.last} ${this.#state.view ?? ''}`;
      if (goesOn() && (failures > 0 || idle)) await this.#pause(Math.max(0, failures - 1));
    }
  }

  #pause(tries: number): Promise<unknown> {
    const pause = RETRY_MS[Math.min(tries, RETRY_MS.length - 1)] ?? 0;
    return firstValueFrom(merge(timer(pause), this.#woken));
  }

  async #poll(wait: number): Promise<Result<Reply>> {
    const { witness, view } = this.#state;
    const after = witness.last;
    const chain = this.#cuts ? this.#cutter.chain : undefined;
    const query = Object.entries({ after, wait, chain, view })
      .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encodeURIComponent(value)}`))
      .join('&');
    const waking = { woken: false };
    const listening = this.#woken.subscribe(() => (waking.woken = true));
    const answered = await this.#request(`log?${query}`, {
      waitSeconds: wait,
      cancel$: this.#woken,
    });
    listening.unsubscribe();
    if (!answered.ok && waking.woken && this.#running) return this.#poll(0);

    const taken = await attemptAsync(() => this.#state.take(after, unwrap(answered)));
    if (!taken.ok && !this.status.alarm && !waking.woken)
      this.#state.report({ connection: answered.status === 401 ? 'refused' : 'offline' });
    return taken;
  }

  /** Sends each link that is due. It throws a `Refusal` if it should be tried again soon. */
  async #cut(): Promise<void> {
    await this.#commitChain();
    while (this.#cuts) {
      const body = await this.#cutter.cutToSend(this.live.timeline);
      const answered = body && (await this.#request('cut', { body }));
      if (!answered || answered.status === 409) return;
      await this.#state.take(body.after, unwrap(answered));
      if (this.#state.witness.last === body.after) reject('the host did not use the cut');
    }
  }

  #commitChain(): Promise<void> {
    return this.#committing.run(async () => {
      const link = this.#cuts ? await this.#cutter.chainToCommit(this.live.timeline) : undefined;
      if (this.status.chain !== this.#cutter.chain)
        this.#state.report({ chain: this.#cutter.chain });
      if (link === undefined) return;
      // If the host cannot take it now, it is offered again after the next poll.
      const answered = await this.#request('chain', { body: { link } });
      if (answered.ok || answered.status === 400) await this.#poll(0);
      // Another tab of this device may have committed the same chain first.
      if (!answered.ok && answered.status === 400 && !this.#isCommitted)
        this.#state.report({ trouble: cannotCut(answered.problems) });
    });
  }

  async #record(command: Command, after: number): Promise<Reply> {
    if (command.kind !== 'order' && command.kind !== 'answer')
      return reject(
        'a hosted table takes only orders and answers: its dice are cut, and have no seal',
      );
    const state = this.#state;
    state.checkCalm();
    if (after > state.witness.last) reject(`your copy has no event ${after}`);
    await this.#commitChain();
    const player = state.journal.all('join')[0]?.seat;
    const { name, role = 'player' } = this.status.seat ?? {};
    const by = player ?? name ?? '';
    const [fields, asRecorded] =
      command.kind === 'order'
        ? [
            { order: command.order, ask: command.ask, nextRound: command.nextRound },
            orderCommand({ name: by, role }, command.order, command.ask),
          ]
        : [{ answer: command.answer }, { ...command, by }];
    const sent = sentWith(this.live.timeline, after, asRecorded);
    if (player !== undefined) await state.journal.add(sent);

    // The host acts on a given `after` only once, so it is safe to send the same request again.
    const body = { after, ...fields };
    let answered = await this.#request(command.kind, { body });
    let tries = 0;
    for (; isUnanswered(answered) && tries < RETRY_MS.length; tries++) {
      await this.#pause(tries);
      answered = await this.#request(command.kind, { body });
    }
    if (answered.ok) return state.take(after, answered.value);

    const caughtUp = answered.status === 409 ? await this.#poll(0) : undefined;
    state.checkCalm();
    if (tries > 0 && caughtUp?.ok && this.#wasRecorded(sent)) return caughtUp.value;
    throw new Refusal(answered.problems);
  }

  /** Whether an earlier try got through, though its reply was lost. */
  #wasRecorded(sent: Sent): boolean {
    const { timeline } = this.live;
    const next = timeline.events
      .slice(sent.after + 1)
      .find(({ type }) => type !== 'chain-committed');
    return next !== undefined && cameFrom(timeline, next, sent);
  }
}
