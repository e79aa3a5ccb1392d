import {
  type Command,
  type FormValues,
  type MenuItem,
  type SeatClient,
  type SeatView,
  takeBackFor,
  type Timeline,
  unwrap,
} from '@broadside/engine';
import type { ReactiveControllerHost } from 'lit';
import { destinationIn } from '../console/order-entry';
import type { ActionRunner } from '../kit/action-runner';
import { TurnEntry } from './turn-entry';
import { shipsDue, stillToAct } from './turn-words';

export type DrawerName = 'more' | 'order' | 'story' | 'sheet' | 'seat' | 'replay';

/** How many others may get in first before Done is given up. */
const MOST_RACES = 5;

/** The page that a player acts on. */
export interface PlayersPage extends ReactiveControllerHost {
  readonly client: SeatClient;
  readonly actions: ActionRunner;
  drawer: DrawerName | undefined;
  /** What the host had to say about the last command. */
  warnings: readonly string[];
}

/** All that a player can do from their page. Whatever fails leaves their order as it was. */
export class Player {
  readonly entry: TurnEntry;

  constructor(
    private readonly page: PlayersPage,
    public seat: SeatView,
  ) {
    this.entry = new TurnEntry(
      page,
      () => this.history,
      () => this.seat,
    );
  }

  get history(): Timeline {
    return this.page.client.live.timeline;
  }

  /** Whether they have yet to finish the round for the ship on show. */
  get isDue(): boolean {
    return shipsDue(this.history, this.seat).some(({ id }) => id === this.entry.ship);
  }

  /** Their latest order can be taken back until dice or an answer follow it. After that, they ask. */
  get takeBack(): { label: string; free: boolean; run: () => void } | undefined {
    const { seq, free = false } = takeBackFor(this.history, this.seat) ?? {};
    const asked = this.page.client.status.table?.takeBacks.some((one) => one.seq === seq);
    if (seq === undefined || asked) return undefined;
    return free
      ? { label: 'Take back', free, run: () => this.give({ do: 'undo' }) }
      : { label: 'Ask to take back', free, run: () => this.send('take-back', { seq }) };
  }

  open(drawer: DrawerName | undefined): void {
    if (drawer === 'order') this.entry.keep();
    this.page.drawer = drawer;
  }

  /** Puts an order on the main button, and opens its form if the stage cannot complete it. */
  choose({ values }: MenuItem): void {
    const { entry } = this;
    this.page.actions.dismiss();
    entry.begin(values);
    const asks = entry.form?.missing.some(
      (field) => field.key !== 'target' && field !== destinationIn(entry.form),
    );
    this.open(asks ? 'order' : undefined);
  }

  give(order: FormValues): void {
    this.#act(async () => {
      await this.#submit({ kind: 'order', order, ask: true });
      this.entry.start(this.entry.ship);
      this.open(undefined);
    });
  }

  /** A note or a dispute, which leaves a half-filled order alone. */
  remark(order: FormValues, sent: () => void): void {
    this.#act(() => this.#submit({ kind: 'order', order }).then(sent));
  }

  answer(answer: unknown): void {
    this.#act(() => this.#submit({ kind: 'answer', answer }));
  }

  /** Says Done for each of their characters aboard, or else for the ship. */
  finish(): void {
    const { history, seat, entry } = this;
    const { sheet, ship } = entry;
    const people = sheet ? stillToAct(history, seat, sheet) : [];
    const named = people.map((person) => ({ [history.rules.people?.field ?? '']: person }));
    this.#act(async () => {
      for (const who of named.length > 0 ? named : [{}]) {
        const command = { kind: 'order', order: { do: 'done', ship, ...who } } as const;
        // A whole crew often says it at once, and it means the same whoever gets in first.
        let sent = await this.page.client.submit(command);
        for (
          let tries = 0;
          tries < MOST_RACES && !sent.ok && sent.problems[0]?.code === 'moved-on';
          tries++
        )
          sent = await this.page.client.submit(command);
        unwrap(sent);
      }
      entry.turnTo();
    });
  }

  send(route: string, ...bodies: readonly object[]): void {
    this.#act(async () => {
      for (const body of bodies) unwrap(await this.page.client.send(route, body));
    });
  }

  #act(action: () => Promise<unknown>): void {
    this.page.actions.run(action);
  }

  async #submit(command: Command): Promise<void> {
    this.page.warnings = unwrap(await this.page.client.submit(command)).warnings;
  }
}
