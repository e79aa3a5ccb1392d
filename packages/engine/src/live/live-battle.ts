import { attemptAsync, type Problem, refuseAs, type Result, unwrap } from '../base/result';
import type { Change, RecordOptions } from '../commands/change';
import { type Command, decideInTurn, type FollowUps } from '../commands/decide';
import { stillInReserve } from '../commands/reserves';
import { secretNameOf } from '../dice/seal';
import type { Receipt } from '../events/receipt';
import type { Spec } from '../events/ship';
import type { ReadLog } from '../load/reading';
import { checkWritable } from '../log/log';
import type { Timeline } from '../log/timeline';
import { loadReserves } from './kept-reserves';
import { type FollowOptions, LiveLog, readWhole } from './live-log';
import type { LogStore, SecretStore } from './stores';
import { checkPlayable } from '../rules/rule-set';

export interface LiveOptions extends FollowOptions {
  readonly secrets: SecretStore;
  /** The time in UTC, as ISO 8601. */
  readonly now: () => string;
}

export interface SubmitOptions extends FollowUps {
  /** The last event that the sender saw. If the log has moved on from it, the command is refused. */
  readonly ifHead?: Receipt | undefined;
  /** Saves whatever else must not be lost once the change is stored, or refuses the change. */
  readonly beforeStoring?: ((change: Change) => Promise<void> | void) | undefined;
}

/** A battle that is being recorded in a store. Subscribers hear of an event only once it is stored. */
export class LiveBattle extends LiveLog {
  readonly #store: LogStore;
  readonly #options: LiveOptions;
  readonly #reserves: readonly Spec[];

  private constructor(
    store: LogStore,
    log: ReadLog,
    options: LiveOptions,
    reserves: readonly Spec[],
  ) {
    super(store, log, options);
    this.#reserves = reserves;
    this.#store = store;
    this.#options = options;
  }

  static open(store: LogStore, options: LiveOptions): Promise<Result<LiveBattle>> {
    return attemptAsync(async () => {
      const { lines } = await store.read();
      const log = await readWhole(lines, options);
      checkPlayable(log.timeline.rules);
      const reserves = await loadReserves(options.secrets, log.timeline);
      return new LiveBattle(store, log, options, reserves);
    });
  }

  /** The ships that a `join` can still bring in. */
  get reserves(): Spec[] {
    return stillInReserve(this.timeline, this.#reserves);
  }

  /**
   * Records a command, after any that were submitted before it. If another writer gets in first, it
   * is decided again against the longer log. A command that depends on the battle can be a function.
   */
  submit(
    command: Command | ((timeline: Timeline) => Command | undefined),
    { ifHead, beforeStoring, ...followUps }: SubmitOptions = {},
  ): Promise<Result<Change>> {
    return this.inTurn(async () => {
      for (;;) {
        checkWritable(await this.catchUp());
        const { timeline } = this;
        if (ifHead) checkHead(timeline, ifHead);
        const given = typeof command === 'function' ? command(timeline) : command;
        const decided = decideInTurn(timeline, given, await this.#recordOptions(), followUps);
        const change = unwrap(decided, (problem) => this.#placed(problem));
        await beforeStoring?.(change);
        if (change.events.length === 0) return change;

        if (change.secret)
          await this.#options.secrets.save(change.secret.name, change.secret.value);
        if ((await this.#store.append(timeline.head, change)) === 'stale') continue;
        this.feed.grow(change.after);
        return change;
      }
    });
  }

  /** The name of the secret that engine rolls now need. */
  get #secretName(): string | undefined {
    return secretNameOf(this.timeline.fold.record.dice);
  }

  /** Adds, to a problem with the secret, where the store looked for it. */
  #placed(problem: Problem): Problem {
    const name = problem.code === 'no-secret' ? this.#secretName : undefined;
    const place = name && this.#options.secrets.placeOf?.(name);
    return place
      ? { ...problem, message: `${problem.message}. The secret’s place is ${place}` }
      : problem;
  }

  async #recordOptions(): Promise<RecordOptions> {
    const { secrets, now } = this.#options;
    const name = this.#secretName;
    const secret = name === undefined ? undefined : await secrets.load(name);
    return {
      at: now(),
      reserves: this.#reserves,
      secrets: () => secret,
      freshSecret: () => secrets.fresh(),
    };
  }
}

function checkHead({ head }: Timeline, seen: Receipt): void {
  if (head.seq !== seen.seq || !head.hash.startsWith(seen.hash)) refuseAsMovedOn();
}

export function refuseAsMovedOn(): never {
  return refuseAs('moved-on', 'the battle moved on before this arrived, so it was not recorded');
}
