import { asyncScheduler } from 'rxjs';
import { Queue } from '../base/queue';
import { type Result, unwrap } from '../base/result';
import type { Change } from '../commands/change';
import type { Command } from '../commands/decide';
import { pendingAt } from '../driver/pending';
import { isEvent } from '../events/events';
import { nextCommand, waitingAt } from '../flow/next-command';
import {
  GAME_MASTER,
  type GoAhead,
  notesOn,
  type OrderNotes,
  type TablePolicy,
  type Waiting,
} from '../flow/policy';
import { goAheadFor } from '../flow/turns';
import type { LiveBattle } from '../live/live-battle';
import type { History } from '../log/history';
import { answerersOf, isCalledFor } from './answerers';
import { dueAside } from './asides';
import { lacksDevice } from './awaited';
import { type Devices, requestCut } from './cut-requests';
import { Presence } from './presence';
import type { Action, Table } from './requests';
import type { TableSettings } from './seats';

/** How long a device has to cut before another is asked. */
const CUT_WITHIN_MS = 5000;

/** The name by which a device's polls are counted. */
export const deviceKey = (seat: string | null, chain: string): string => `${chain} ${seat ?? ''}`;

type Memory = Pick<Action, 'notes' | 'goAhead'>;

/** Records what seats send, and then whatever follows without a person: standing answers, rolls and cuts. */
export class TableDriver {
  readonly devices = new Presence();
  /** Why the host could not write or carry on, until it next does. */
  trouble: string | null = null;
  #memory: Memory;
  readonly #saving = new Queue();
  #carrying = false;
  /** The log or the settings have changed since the autopilot last had nothing to do. */
  #changed = false;
  /** When the log last grew, and when it last did by more than a request for a cut. */
  #times = { length: 0, grew: 0, moved: 0 };

  constructor(
    private readonly battle: LiveBattle,
    public settings: TableSettings,
    private readonly save: (settings: TableSettings) => Promise<void>,
  ) {
    this.#memory = { notes: settings.held };
  }

  get waiting(): Waiting | null {
    const { timeline } = this.battle;
    const [pending, waiting] = [
      pendingAt(timeline),
      waitingAt(timeline, this.#policy(this.#memory)),
    ];
    const called = pending && waiting?.for === 'answer' && !waiting.seats.includes(GAME_MASTER);
    return called && isCalledFor(timeline, pending) ? { ...waiting, called } : waiting;
  }

  /** Saves a change to the settings, after any that came before it. */
  configure(change: (settings: TableSettings) => TableSettings): Promise<void> {
    return this.#saving.run(async () => {
      const settings = change(this.settings);
      await this.save(settings);
      this.settings = settings;
    });
  }

  /** Records an action, and all that follows from it, in one write. */
  async act(actionAt: (history: History, table: Table) => Action): Promise<Result<Change>> {
    let memory = this.#memory;
    let change: Action['change'];
    const done = await this.battle.submit(
      (history) => {
        const policy = this.#policy(this.#memory);
        const action = actionAt(history, {
          policy,
          settings: this.settings,
          reserves: this.battle.reserves,
        });
        const { command, change: changing, ...learnt } = action;
        change = changing;
        memory = { ...this.#memory, ...learnt };
        if (command?.kind !== 'order') return command;
        memory = { ...memory, goAhead: goAheadFor(history, policy, command) };
        return memory.goAhead ? nextCommand(history, this.#policy(memory)) : command;
      },
      {
        followUp: (after) => this.#next(after, memory),
        beforeStoring: async ({ pending }) => {
          if (change) await this.configure(change);
          await this.#remember(memory.goAhead, pending ? memory.notes : undefined);
        },
      },
    );
    if (!done.ok)
      this.trouble =
        done.problems.find(({ code }) => code === 'unavailable')?.message ?? this.trouble;
    else if (done.value.events.length > 0) this.trouble = null;
    return done;
  }

  /** Records whatever is due without a person. The autopilot is costly to ask, so it is asked only if `changed`. */
  async carryOn(changed: boolean): Promise<void> {
    this.#changed ||= changed;
    if (this.#carrying) return;
    this.#carrying = true;
    try {
      while (this.#due(this.battle.timeline)) {
        const { events, warnings } = unwrap(await this.act((history) => this.#due(history) ?? {}));
        if (events.length > 0) continue;
        this.trouble = warnings[0] ?? null;
        return;
      }
      this.#changed = false;
    } catch (error) {
      // No request is waiting for this work, so the seats are told through the table's view.
      this.trouble = error instanceof Error ? error.message : String(error);
    } finally {
      this.#carrying = false;
    }
  }

  #next(history: History, memory: Memory): Command | undefined {
    return dueAside(history, this.settings.asides) ?? nextCommand(history, this.#policy(memory));
  }

  #due(history: History): Action | undefined {
    const pending = pendingAt(history);
    const policy = this.#policy(this.#memory);
    if ((pending ?? this.#changed) && this.#next(history, this.#memory)) return {};
    const limit = 1000 * (this.settings.uncutAfter ?? Infinity);
    const late = asyncScheduler.now() - this.#clock().moved >= limit;
    return pending && late && lacksDevice(waitingAt(history, policy))
      ? { notes: { ...notesOn(history, pending.order, policy), uncut: true } }
      : undefined;
  }

  #policy(memory: Memory): TablePolicy {
    const { settings } = this;
    const { length, grew } = this.#clock();
    const devices: Devices = {
      isPresent: ({ seat, name }) => this.devices.has(deviceKey(seat, name)),
      isOverdue: ({ seq }) => seq < length && asyncScheduler.now() - grew >= CUT_WITHIN_MS,
    };
    return {
      ...memory,
      autopilot: settings.autopilot,
      answerers: (history, pending) => answerersOf(history, settings, pending),
      cut: (history, roll) => requestCut(history, roll, settings, devices),
    };
  }

  #clock(): { length: number; grew: number; moved: number } {
    const { length, events } = this.battle.timeline;
    if (length !== this.#times.length) {
      const now = asyncScheduler.now();
      const moved = events.slice(this.#times.length).some((event) => !isEvent(event, 'cut-asked'));
      this.#times = { length, grew: now, moved: moved ? now : this.#times.moved };
    }
    return this.#times;
  }

  /** Typed rolls are saved, because the engine would roll in their place if a restart lost them. */
  async #remember(goAhead: GoAhead | undefined, notes: OrderNotes | undefined): Promise<void> {
    const rolls = notes?.rolls && Object.keys(notes.rolls).length > 0 ? notes.rolls : undefined;
    const held = notes && rolls && { from: notes.from, rolls };
    const saved = this.settings.held;
    if (held ? held.rolls !== saved?.rolls : notes && notes.from === saved?.from)
      await this.configure((settings) => ({ ...settings, held }));
    if (notes?.released !== this.#memory.notes?.released) this.#times.moved = asyncScheduler.now();
    this.#memory = { notes, goAhead };
  }
}
