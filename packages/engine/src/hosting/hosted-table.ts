import {
  BehaviorSubject,
  defer,
  distinctUntilChanged,
  filter,
  finalize,
  interval,
  map,
  merge,
  type Observable,
  type Subscription,
  take,
  timer,
} from 'rxjs';
import { sha256Hex } from '../base/hash';
import { attemptAsync, type Result, unwrap } from '../base/result';
import { counted } from '../base/words';
import { forbid } from '../commands/rights';
import { askedChainAt, pendingAt } from '../driver/pending';
import { isEvent, type LogEvent } from '../events/events';
import type { LiveBattle } from '../live/live-battle';
import type { History } from '../log/history';
import { formatLog } from '../log/write';
import { notDone } from '../rules/turns';
import { unrecorded } from './asides';
import { Presence } from './presence';
import {
  type BodyOf,
  bodyOf,
  type PollQuery,
  type Reply,
  type TableRoute,
  type TableView,
} from './protocol';
import {
  type Action,
  answerAction,
  autoAction,
  chainAction,
  cutAction,
  orderAction,
  type Sender,
  type Table,
} from './requests';
import {
  checkSeat,
  type SeatView,
  seatView,
  type TableSettings,
  withAutopilot,
  withSeat,
  withStanding,
} from './seats';
import { holdingsOf } from './shares';
import { deviceKey, TableDriver } from './table-driver';
import { grantAction, openTakeBacks, takeBackAction } from './take-backs';

/** How often the table looks at who is there, and at what has waited too long. */
const TICK_MS = 250;

function uncutWarnings(events: readonly LogEvent[]): string[] {
  const { length } = events.filter(
    (event) => isEvent(event, 'dice-rolled') && event.data.cut && !event.data.cut.seat,
  );
  const rolls = counted(length, 'roll was', 'rolls were');
  return length > 0 ? [`${rolls} made uncut, with no player’s device. The audit shows that`] : [];
}

/** One battle, served to its seats. A server only has to tell whose each request is, and pass it on. */
export class HostedTable {
  readonly #battle: LiveBattle;
  readonly #driver: TableDriver;
  readonly #seatsPresent = new Presence();
  readonly #view: BehaviorSubject<{ readonly table: TableView; readonly tag: string }>;
  readonly #running: Subscription;
  /** Every waiting seat asks for the same lines at the same moment, so the last answer is kept. */
  #lines = { key: '', text: '' };

  readonly view$: Observable<TableView>;

  constructor(
    battle: LiveBattle,
    settings: TableSettings,
    save: (settings: TableSettings) => Promise<void>,
    /** Whether the host posts the battle to Discord, which every seat is told. */
    private readonly posted = false,
  ) {
    this.#battle = battle;
    this.#driver = new TableDriver(battle, settings, save);
    this.#view = new BehaviorSubject(this.#currentView());
    this.view$ = this.#view.pipe(
      distinctUntilChanged((a, b) => a.tag === b.tag),
      map(({ table }) => table),
    );
    this.#running = merge(
      battle.updates$.pipe(map(() => true)),
      interval(TICK_MS).pipe(map(() => false)),
    ).subscribe((changed) => this.#review(changed));
  }

  get view(): TableView {
    return this.#view.value.table;
  }

  /** Emits once: as soon as the log does not end at `after`, or the wait is over. The seat is present until then. */
  poll$(seat: string | null, { after, wait, chain, view }: PollQuery): Observable<Reply> {
    return defer(() => {
      const leave = this.#arrive(seat, chain);
      if (chain !== undefined) void this.#driver.carryOn(false);
      return merge(
        this.#battle.updates$.pipe(filter(({ timeline }) => timeline.length - 1 !== after)),
        this.#view.pipe(filter(({ tag }) => view !== undefined && tag !== view)),
        timer(1000 * wait),
      ).pipe(
        take(1),
        map(() => this.#reply(seat, after)),
        finalize(leave),
      );
    });
  }

  /** Does what a seat asks. The reply comes once any new lines are stored, and does not wait for a cut. */
  post(name: string | null, route: TableRoute, raw: unknown): Promise<Result<Reply>> {
    return attemptAsync(async () => {
      const seat = this.#sender(name);
      switch (route) {
        case 'order':
          return this.#record(name, bodyOf(route, raw), orderAction);
        case 'answer':
          return this.#record(name, bodyOf(route, raw), answerAction);
        case 'cut':
          return this.#record(name, bodyOf(route, raw), cutAction);
        case 'auto':
          return this.#record(name, bodyOf(route, raw), autoAction);
        case 'chain':
          return this.#record(name, bodyOf(route, raw), chainAction);
        case 'take-back':
          return this.#record(name, bodyOf(route, raw), takeBackAction);
        case 'grant':
          return this.#record(name, bodyOf(route, raw), grantAction);
        case 'standing': {
          const change = bodyOf(route, raw);
          await this.#configure((settings) => withStanding(settings, name, change));
          break;
        }
        case 'autopilot':
          await this.#setAutopilot(seat, bodyOf(route, raw));
          break;
        case 'settings': {
          if (seat.role !== 'gm') forbid('only the game master can change the table’s settings');
          const change = bodyOf(route, raw);
          await this.#configure((settings) => ({ ...settings, ...change }));
        }
      }
      return this.#reply(name, this.#battle.timeline.length - 1);
    });
  }

  /** Adds a seat, or changes what it is given. */
  setSeat(name: string, what: readonly string[]): Promise<Result<SeatView>> {
    return attemptAsync(async () => {
      const seat = unwrap(checkSeat(this.#battle.timeline, name, what));
      await this.#configure((settings) => withSeat(settings, seat));
      return this.#seat(name);
    });
  }

  removeSeat(name: string): Promise<Result<void>> {
    return attemptAsync(() =>
      this.#configure((settings) => ({
        ...settings,
        seats: settings.seats.filter((seat) => seat.name !== name),
      })),
    );
  }

  close(): void {
    this.#running.unsubscribe();
  }

  /** Counts a seat, and any device of it, as there until the function that this gives is called. */
  #arrive(seat: string | null, chain: string | undefined): () => void {
    const leaving = seat === null ? [] : [this.#seatsPresent.arrive(seat)];
    if (seat !== null && chain !== undefined)
      leaving.push(this.#driver.devices.arrive(deviceKey(seat, chain)));
    return () => leaving.forEach((leave) => leave());
  }

  #seat(name: string | null): SeatView {
    return seatView(this.#battle.timeline, this.#driver.settings, name, this.#battle.reserves);
  }

  #sender(name: string | null): Sender {
    const seat = this.#seat(name);
    return seat.name === null ? forbid('a watcher can only watch') : { ...seat, name: seat.name };
  }

  async #record<Body extends object>(
    name: string | null,
    body: Body & { readonly after?: number },
    actionOf: (history: History, seat: Sender, body: Body, table: Table) => Action,
  ): Promise<Reply> {
    // A device that cuts one roll after another has no time to poll.
    const { timeline } = this.#battle;
    const asked = askedChainAt(timeline, timeline.length - 1);
    const leave = this.#arrive(name, asked?.seat === name ? asked.name : undefined);
    const done = await this.#driver
      .act((history, table) => actionOf(history, this.#sender(name), body, table))
      .finally(leave);
    this.#review(false);
    const { events, warnings } = unwrap(done);
    const first = events[0]?.seq ?? this.#battle.timeline.length;
    return {
      ...this.#reply(name, body.after ?? first - 1),
      warnings: [...warnings, ...uncutWarnings(events)],
    };
  }

  async #setAutopilot(
    seat: Sender,
    { on = true, now, ...party }: BodyOf<'autopilot'>,
  ): Promise<void> {
    if (now && seat.role !== 'gm')
      forbid('only the game master can have the autopilot act out of turn');
    await this.#configure((settings) =>
      withAutopilot(this.#battle.timeline, settings, seat, party, on),
    );
    if (now)
      unwrap(await this.#driver.act(({ fold }) => ({ goAhead: { round: fold.battle.round } })));
  }

  async #configure(change: (settings: TableSettings) => TableSettings): Promise<void> {
    await this.#driver.configure(change);
    this.#review(true);
  }

  #review(changed: boolean): void {
    this.#driver.devices.sweep();
    this.#view.next(this.#currentView());
    void this.#driver.carryOn(changed);
  }

  #currentView(): { table: TableView; tag: string } {
    const { timeline } = this.#battle;
    const { settings, waiting, trouble } = this.#driver;
    const seats = settings.seats.map((seat) => {
      const { name, what } = seat;
      const { ships, characters } = holdingsOf(timeline, settings.seats, seat);
      return { name, what, ships, characters, connected: this.#seatsPresent.has(name) };
    });
    const { autopilot, uncutAfter, screen } = settings;
    const table = {
      seats,
      waiting,
      yetToAct: notDone(timeline.rules, timeline.fold.battle).map(({ id }) => id),
      autopilot,
      asides: unrecorded(timeline, settings.asides),
      takeBacks: openTakeBacks(timeline, settings),
      screen,
      uncutAfter,
      trouble,
      posted: this.posted,
    };
    const standing = [settings, ...settings.seats].map((one) => one.standing);
    return { table, tag: sha256Hex(JSON.stringify([table, standing])).slice(0, 16) };
  }

  #reply(seat: string | null, after: number): Reply {
    const { timeline } = this.#battle;
    const { receipt } = timeline;
    const key = `${after} ${receipt}`;
    if (this.#lines.key !== key)
      this.#lines = { key, text: formatLog(timeline.events.slice(Math.max(0, after + 1))) };
    const { table, tag } = this.#view.value;
    const lines = this.#lines.text;
    return {
      lines,
      receipt,
      seat: this.#seat(seat),
      pending: pendingAt(timeline),
      table,
      view: tag,
      warnings: [],
    };
  }
}
