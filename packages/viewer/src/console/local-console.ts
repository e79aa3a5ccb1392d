import {
  atOneScreen,
  type Command,
  commitmentOf,
  formatLog,
  type GoAhead,
  goAheadFor,
  type History,
  isEvent,
  type LiveBattle,
  nextCommand,
  pendingAt,
  type TablePolicy,
  type Receipt,
  reject,
  unwrap,
} from '@broadside/engine';
import { Task } from '@lit/task';
import { nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { pickButton, saveAs, textOf } from '../kit/files';
import { html } from '../kit/html';
import { pilotedShipsOf } from '../storage/autopilot';
import type { StoredBattle } from '../storage/database';
import type { Remembered } from '../storage/remembered';
import { browserSecrets } from '../storage/stores';
import type { Autopilot } from './autopilot-controls';
import { OrderConsole } from './console';
import type { Reserve } from './desk';
import { memo } from './memo';
import type { Role } from './role';

const GAME_MASTER: Role = { choosesDice: true };

/**
 * The console of a battle that is stored in this browser, with the tools for its log and its sealed
 * dice. It fires `sequel` to ask for a new battle with the survivors.
 */
export class LocalConsole extends OrderConsole<LiveBattle> {
  @property({ attribute: false }) stored!: StoredBattle;

  /** The secret of the open seal, or null if this browser does not have one. */
  readonly #secret = new Task(this, {
    args: () => [this.#commitment] as const,
    task: async ([commitment]) => (commitment && (await browserSecrets.load(commitment))) ?? null,
  });

  readonly #dueOrder = memo<Command | undefined>();
  #piloted: Remembered<readonly string[]> | undefined;
  #goAhead: GoAhead | undefined;

  get #commitment(): string | undefined {
    const { dice } = this.battle.timeline.fold.record;
    return dice.kind === 'sealed' ? dice.commitment : undefined;
  }

  protected override get seatRole(): Role {
    return GAME_MASTER;
  }

  protected override get reserves(): readonly Reserve[] {
    return this.battle.reserves;
  }

  get #pilotedShips(): Remembered<readonly string[]> {
    return (this.#piloted ??= pilotedShipsOf(this.stored.id));
  }

  protected override get autopilot(): Autopilot {
    const { timeline } = this.battle;
    const ships = this.#pilotedShips.get() ?? [];
    const goAhead = { round: timeline.fold.battle.round };
    const due = this.#dueOrder([timeline.last, ships.join()], () =>
      pendingAt(timeline) ? undefined : nextCommand(timeline, { ...this.#policy, goAhead }),
    );
    const playNow = (): void => {
      this.#goAhead = goAhead;
      this.submit();
    };
    return {
      ships,
      set: (ids, on) => {
        this.#pilotedShips.set([...ships.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
        this.requestUpdate();
      },
      playNow: due && playNow,
    };
  }

  get #policy(): TablePolicy {
    return {
      ...atOneScreen({ rolls: this.engineRolls ? 'engine' : 'ask' }),
      autopilot: this.#pilotedShips.get(),
      goAhead: this.#goAhead,
    };
  }

  #next(history: History): Command | undefined {
    const command = nextCommand(history, this.#policy);
    // The other ships' rolls in an autopilot's order are made as the last order's were.
    if (command?.kind === 'order')
      this.engineRolls = this.engineRolledLast && history.start.diceFrom !== 'typed';
    return command;
  }

  protected override async record(
    command: Command | undefined,
    ifHead: Receipt,
  ): Promise<readonly string[]> {
    const { timeline } = this.battle;
    if (command?.kind === 'order') this.#goAhead = goAheadFor(timeline, this.#policy, command);
    const first = !command || this.#goAhead?.closing === command ? this.#next(timeline) : command;
    const followUp = (after: History): Command | undefined => this.#next(after);
    const recorded = await this.battle.submit(() => first, { ifHead, followUp });
    if (!recorded.ok && command?.kind !== 'answer') this.#goAhead = undefined;
    const { warnings } = unwrap(recorded);
    // The notice of the new seal says what a reveal warns of.
    return command?.kind === 'reveal' ? [] : warnings;
  }

  protected override tools(): TemplateResult {
    const { id, title } = this.stored;
    const secret = this.#secret.value;
    const saveLog = (): void =>
      saveAs(title, 'battle.jsonl', formatLog(this.battle.timeline.events));
    return html`${
        secret
          ? html`<button
                title="Put the secret in the log, so that anyone can check the engine’s rolls so far"
                @click=${() => this.submit({ kind: 'reveal' })}
              >
                Reveal the dice
              </button>
              <button
                title="Keep it from the players: it foretells the engine’s rolls"
                @click=${() => saveAs(title, 'secret.txt', `${secret}\n`)}
              >
                Save the secret
              </button>`
          : nothing
      }
      <button @click=${saveLog}>Download the log</button>
      <button @click=${() => open(`#battle=${id}&players`)}>Open a players’ screen</button>
      <button @click=${() => this.dispatchEvent(new Event('sequel'))}>
        New battle with the survivors
      </button>`;
  }

  protected override notices(): unknown {
    const { start, fold, last } = this.battle.timeline;
    const { dice } = fold.record;
    if (start.diceFrom === 'typed' || this.#secret.value === undefined) return nothing;
    if (dice.kind === 'revealed' && !fold.battle.ended)
      return html`<div class="notice row">
        <p class="whole">The dice were revealed, so the engine needs a new seal to roll.</p>
        <button @click=${() => this.submit({ kind: 'reveal' })}>Start a new seal</button>
      </div>`;
    if (dice.kind !== 'sealed') return nothing;
    if (this.#secret.value === null) return this.#secretMissing();
    const newSeal = isEvent(last, 'battle-started') || isEvent(last, 'dice-sealed');
    return newSeal && this.entry.item?.do !== 'phrase'
      ? this.#phraseReminder(last.seq > 0)
      : nothing;
  }

  #phraseReminder(renewed: boolean): TemplateResult {
    return html`<div class="notice row matter" role="status">
      <p class="grow">
        ${renewed ? 'A new seal has begun, and the old phrases no longer count.' : 'The engine’s dice are sealed with a secret that only this browser has.'}
        Ask each player for a phrase, so that nobody could have picked the rolls to come.
      </p>
      <button @click=${() => this.entry.start(undefined, { do: 'phrase' })}>Add a phrase</button>
    </div>`;
  }

  #secretMissing(): TemplateResult {
    const restore = (file: File): void => this.actions.run(() => this.#restore(file), file.name);
    return html`<div class="notice row">
      <p class="whole">
        The secret of the sealed dice is not in this browser, so the engine cannot roll here. If you
        are a player, send your order to the game master, or throw your own dice.
      </p>
      <details>
        <summary>I am the game master</summary>
        <p>
          Restore the secret from the file that you saved. If it is lost, start a new seal: the old
          one’s rolls then stay unchecked for good.
        </p>
        ${pickButton('Restore the secret', restore)}
        <button @click=${() => this.submit({ kind: 'reveal', lost: true })}>
          Start a new seal
        </button>
      </details>
    </div>`;
  }

  async #restore(file: File): Promise<void> {
    const candidates = (await textOf(file)).match(/[0-9a-f]{64}/g);
    const secret =
      candidates?.find((found) => commitmentOf(found) === this.#commitment) ??
      reject('this is not the secret of this battle’s open seal');
    await browserSecrets.save(commitmentOf(secret), secret);
    await this.#secret.run();
  }
}
