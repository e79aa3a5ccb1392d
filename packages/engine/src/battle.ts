import { map, type Observable } from 'rxjs';
import { type Audit, audit } from './audit/audit';
import { checkedSecret, commitmentOf, secretsAmong } from './dice/seal';
import { passagesOf } from './export/account';
import { checkSelection, type Selection } from './export/selection';
import {
  exportBattle,
  type Exported,
  type ExportFormat,
  type ExportOptions,
} from './export/export';
import { openText } from './links/open';
import { type State, stateAt } from './driver/state';
import type { Timeline } from './log/timeline';
import { parseBattleFile } from './load/battle-file';
import { parseReceipts } from './events/receipt';
import { formatLog } from './log/write';
import { type Command, decideInTurn, type FollowUps } from './commands/decide';
import { fork } from './commands/fork';
import { type AutopilotOptions, suggestOrder } from './analysis/auto';
import { type AutoOptions, autoPlay, nextCommand } from './flow';
import { type Impact, impactOf } from './analysis/impact';
import { keptRun } from './analysis/keep';
import { reviewOf, type ReviewOptions } from './analysis/review';
import type { Review } from './analysis/review-figures';
import type { StudyOptions } from './analysis/settings';
import { type Simulation, simulationOf, type SimulationOptions } from './analysis/simulate';
import { runStudy, type Study } from './analysis/study';
import type { BattleEvent, DiceOptions, GameOptions, OrderOptions, Recorded } from './battle-types';
import type { Change, RecordOptions } from './commands/change';
import { finishInSlices, type WorkOptions } from './base/slices';
import { type Report, reportOf, withTurningPoints } from './statistics/report';
import { runBattle } from './load/run';
import { LogFeed } from './live/feed';
import { startBattle } from './commands/start';
import { attempt, attemptAsync, type Problem, reject, type Result, unwrap } from './base/result';
import type { Passage } from './story/passage';
import { alteredWarning, checkUnaltered, checkWritable, type Damage, type Log } from './log/log';
import { GAMES } from './rule-sets';
import type { Games } from './rules/rule-set';

interface Origin {
  readonly secret?: string | undefined;
  readonly warnings?: readonly Problem[];
  readonly reserves?: RecordOptions['reserves'];
  /** The text that was opened has no line feed after its last event. */
  readonly openLine?: boolean;
}

const studied = <S, R>(study: Result<Study<S, R>>, options: WorkOptions): Promise<Result<R>> =>
  attemptAsync(() => finishInSlices(runStudy(unwrap(study)), options));

const withBuiltIn = (games: GameOptions['games'] = []): Games => [...(games as Games), ...GAMES];

/** A battle in memory: its log, its state at any event, and the means to play on. */
export class Battle {
  readonly #feed: LogFeed;
  readonly #secrets: string[];
  readonly #reserves: RecordOptions['reserves'];
  #openLine: boolean;

  /** The state now, and again after each order, answer or reveal: each once, and in order. */
  readonly state$: Observable<State>;
  /** What a battle file may not have meant, or that a log that was opened has been edited by hand. */
  readonly warnings: readonly Problem[];

  private constructor(
    log: Log,
    { secret, warnings = [], reserves, openLine = false }: Origin = {},
  ) {
    this.#feed = new LogFeed(log);
    this.#secrets = secret === undefined ? [] : [secret];
    this.#reserves = reserves;
    this.#openLine = openLine;
    this.warnings = warnings;
    this.state$ = this.#feed.updates$.pipe(map(({ timeline, to }) => stateAt(timeline, to)));
  }

  /** Plays all the orders of a battle file. The engine has no randomness, so it or the file must give a seed. */
  static run(
    battleFile: string,
    { seed, games }: { readonly seed?: string } & GameOptions = {},
  ): Result<Battle> {
    return attempt(() => {
      const file = unwrap(parseBattleFile(battleFile, { games: withBuiltIn(games) }));
      const played = unwrap(
        runBattle(file, {
          seed: seed ?? file.seed ?? reject('this battle file has no seed, so pass one'),
        }),
      );
      return new Battle(
        { timeline: played.timeline },
        { warnings: played.warnings, reserves: file.reserves },
      );
    });
  }

  /** Starts with a battle file's ships and none of its orders. Save a secret before you store the log. */
  static start(battleFile: string, dice: DiceOptions & GameOptions): Result<Battle> {
    return attempt(() => {
      const file = unwrap(parseBattleFile(battleFile, { games: withBuiltIn(dice.games) }));
      const [source, secret] =
        'seed' in dice
          ? [{ seed: dice.seed }]
          : [{ commitment: commitmentOf(checkedSecret(dice.secret)) }, dice.secret];
      const log = { timeline: unwrap(startBattle(file, source)) };
      return new Battle(log, { secret, warnings: file.warnings, reserves: file.reserves });
    });
  }

  /** Opens a log, an exported page or a link. Engine dice under an open seal need its `secret`. */
  static open(
    text: string,
    { secret, games }: { readonly secret?: string } & GameOptions = {},
  ): Result<Battle> {
    return attempt(() => {
      const log = unwrap(openText(text, withBuiltIn(games)));
      const message = alteredWarning(log.timeline);
      const warnings = message ? [{ message }] : [];
      return new Battle(log, { secret, warnings, openLine: /\}[ \t]*$/.test(text.slice(-100)) });
    });
  }

  /** The line at which an opened log could be read no further. Only a torn last line can be played past. */
  get damage(): Damage | undefined {
    return this.#feed.log.damage;
  }

  get #timeline(): Timeline {
    return this.#feed.timeline;
  }

  get events(): readonly BattleEvent[] {
    return this.#timeline.events as readonly BattleEvent[];
  }

  /** The whole log, as the text of a `.battle.jsonl` file. */
  get log(): string {
    return formatLog(this.#timeline.events);
  }

  get receipt(): string {
    return this.#timeline.receipt;
  }

  get state(): State {
    return stateAt(this.#timeline);
  }

  /** The state after an event. It throws if the log has no such event. */
  stateAt(seq: number): State {
    return stateAt(this.#timeline, seq);
  }

  /** Gives an order, written as in a battle file. A refused order changes nothing. */
  order(order: object | string, options: OrderOptions = {}): Result<Recorded> {
    return this.#record({ kind: 'order', order, ask: options.ask }, options);
  }

  /** Answers what is pending: with faces, a total, a choice, or `'engine'`. */
  answer(answer: unknown, options: Omit<OrderOptions, 'ask'> = {}): Result<Recorded> {
    return this.#record({ kind: 'answer', answer }, options);
  }

  /** Reveals the open seal and, unless the battle has ended, seals `nextSecret`. */
  reveal(
    nextSecret: string,
    options: Omit<OrderOptions, 'ask'> & { readonly lost?: boolean } = {},
  ): Result<Recorded> {
    return this.#record({ kind: 'reveal', lost: options.lost }, options, {
      freshSecret: () => nextSecret,
    });
  }

  /** Has the autopilot play some ships, or all, for the rest of the round or for whole rounds. */
  auto(options: AutoOptions & OrderOptions = {}): Result<Recorded> {
    return attempt(() => {
      const { policy } = unwrap(autoPlay(this.#timeline, options));
      return unwrap(
        this.#record(undefined, options, { followUp: (after) => nextCommand(after, policy) }),
      );
    });
  }

  /** The order that the autopilot would give this ship next, ready for `order`; null if it would pass. */
  suggest(ship: string, options: AutopilotOptions = {}): Result<{ readonly do: string } | null> {
    return suggestOrder(this.#timeline, ship, options);
  }

  /** Who wins if the autopilot plays on to the end, again and again. The same as `simulate --json`. */
  simulate(options: SimulationOptions & WorkOptions = {}): Promise<Result<Simulation>> {
    return studied(simulationOf(this.#timeline, options), options);
  }

  /** One run of the simulation with these options, as a battle of its own. */
  keepRun(run: number, options: SimulationOptions = {}): Result<Battle> {
    return attempt(() => new Battle({ timeline: unwrap(keptRun(this.#timeline, run, options)) }));
  }

  /** Each side's chance after every order, and the turning points. The same as `review --json`. */
  review(options: ReviewOptions & WorkOptions = {}): Promise<Result<Review>> {
    return studied(reviewOf(this.#timeline, options), options);
  }

  /** The chances as the roll `seq` fell, beside those had it been thrown afresh. */
  impact(seq: number, options: StudyOptions & WorkOptions = {}): Promise<Result<Impact>> {
    return studied(impactOf(this.#timeline, seq, options), options);
  }

  /** Who won, who did what, and who was lucky. Pass a `review` to have its turning points told. */
  report({ review }: { readonly review?: Review } = {}): Report {
    const report = Battle.report([this]);
    return review ? withTurningPoints(report, this.#timeline, review) : report;
  }

  /** A campaign's tally over several battles, by ship and by person. It throws if one was edited by hand. */
  static report(battles: readonly Battle[]): Report {
    for (const battle of battles) checkUnaltered(battle.#timeline);
    return reportOf(battles.map((battle) => battle.#timeline));
  }

  /** A what-if that goes on from the last whole order at or before `seq`, with a fresh seed. */
  fork(seq: number, seed: string): Result<Battle> {
    return attempt(() => new Battle({ timeline: unwrap(fork(this.#timeline, seq, { seed })) }));
  }

  /** The battle in sentences, an order at a time. */
  story(selection: Selection = {}): Result<Passage[]> {
    return attempt(() => passagesOf(this.#timeline, checkSelection(this.#timeline, selection)));
  }

  /** The same as `broadside audit --json`. It fails only for a receipt that is not one. */
  audit(receipts: readonly string[] = []): Result<Audit> {
    return attempt(() =>
      audit(
        this.#feed.log,
        receipts.flatMap((text) => unwrap(parseReceipts(text))),
      ),
    );
  }

  export(format: ExportFormat, options: ExportOptions = {}): Result<Exported> {
    return exportBattle(this.#feed.log, format, options);
  }

  #record(
    command: Command | undefined,
    { at, store }: OrderOptions,
    { freshSecret, followUp }: Pick<RecordOptions, 'freshSecret'> & FollowUps = {},
  ): Result<Recorded> {
    return attempt(() => {
      checkWritable(this.#feed.log);
      // Under cut dice the secret is that of the host's chain, which has no commitment to find it by.
      const sealed = secretsAmong(this.#secrets);
      const cut = this.#timeline.fold.record.dice.kind === 'cut';
      const secrets = cut ? () => this.#secrets[0] : sealed;
      const change = unwrap(
        decideInTurn(
          this.#timeline,
          command,
          { at, secrets, freshSecret, reserves: this.#reserves },
          { followUp, allOrNothing: true },
        ),
      );
      const recorded = this.#asRecorded(change);
      store?.(recorded);
      if (change.secret) this.#secrets.push(change.secret.value);
      this.#openLine = false;
      this.#feed.grow(change.after);
      return recorded;
    });
  }

  #asRecorded({ events, lines, warnings, pending }: Change): Recorded {
    const recorded = { events: events as readonly BattleEvent[], lines, warnings, pending };
    if (!this.damage) return this.#openLine ? { ...recorded, lines: `\n${lines}` } : recorded;
    const torn = `line ${this.damage.line} was torn off in mid-write and is dropped; store this log in place of the old one`;
    return { ...recorded, lines: this.log + lines, whole: true, warnings: [torn, ...warnings] };
  }
}
