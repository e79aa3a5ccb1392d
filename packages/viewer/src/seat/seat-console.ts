import {
  awaited,
  type Command,
  diceInWords,
  formatLog,
  type Pending,
  type Receipt,
  SCREEN_CAVEAT,
  type SeatClient,
  type SeatStatus,
  unwrap,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Autopilot } from '../console/autopilot-controls';
import { OrderConsole } from '../console/console';
import type { Reserve } from '../console/desk';
import type { Role } from '../console/role';
import { standingAnswers } from '../console/standing-answers';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { playerStates, requests } from './players';
import { seatConsoleStyles } from './seat.styles';

/** The game master's console at a hosted table. Its commands go to the host. */
export class SeatConsole extends OrderConsole {
  static override styles = [OrderConsole.styles, seatConsoleStyles];

  @property({ attribute: false }) client!: SeatClient;
  @property({ attribute: false }) status!: SeatStatus;

  protected override get seatRole(): Role {
    return { seat: this.status.seat, choosesDice: false };
  }

  protected override get reserves(): readonly Reserve[] {
    return this.status.seat?.reserves ?? [];
  }

  protected override get autopilot(): Autopilot {
    const { autopilot: ships = [], yetToAct = [] } = this.status.table ?? {};
    return {
      ships,
      set: (ids, on) => this.#send('autopilot', ...ids.map((ship) => ({ ship, on }))),
      playNow: ships.some((id) => yetToAct.includes(id)) ? () => this.submit() : undefined,
    };
  }

  protected override get delegated(): readonly string[] {
    const { seats = [] } = this.status.table ?? {};
    return [...super.delegated, ...seats.flatMap(({ ships }) => ships)];
  }

  #send(route: string, ...bodies: readonly object[]): void {
    this.actions.run(async () => {
      for (const body of bodies) unwrap(await this.client.send(route, body));
    });
  }

  protected override async record(
    command: Command | undefined,
    ifHead: Receipt,
  ): Promise<readonly string[]> {
    if (command) return unwrap(await this.client.submit(command, { ifHead })).warnings;
    unwrap(await this.client.send('autopilot', { now: true }));
    return [];
  }

  protected override desk(): unknown {
    const { timeline } = this.battle;
    const { table } = this.status;
    const screen = table?.screen === true;
    return html`<div class="row toolbar">
        ${playerStates(timeline, this.status)}
        <button
          class="chip screen"
          aria-pressed=${screen}
          title=${SCREEN_CAVEAT}
          ?hidden=${timeline.fold.battle.ended}
          @click=${() => this.#send('settings', { screen: !screen })}
        >
          Screen <small>${screen ? 'up' : 'down'}</small>
        </button>
        ${table?.posted ? html`<small>posted to Discord</small>` : nothing}
      </div>
      ${requests(timeline, this.status, (seq, granted) => this.#send('grant', { seq, granted }))}
      ${super.desk()}`;
  }

  /** What a player is being asked is on show, and the game master may answer it for them. */
  protected override question(pending: Pending): unknown {
    const wait = awaited(this.status);
    if (wait?.asked) return super.question(pending);
    if (wait?.answer)
      return html`<p class="turn">Waiting for ${wait.who} to answer.</p>
        <p>${pending.prompt}</p>
        <details>
          <summary>Answer for ${wait.who}</summary>
          <div class="stack">${super.question(pending)}</div>
        </details>`;
    return html`<p class="turn">${wait?.stopped ? `Waiting for ${wait.who}.` : 'Rolling…'}</p>
      <button
        ?hidden=${!wait?.mayRollUncut}
        title="The host alone makes these rolls, and the audit counts them"
        @click=${() => this.submit({ kind: 'answer', answer: 'uncut' })}
      >
        Roll the rest of this order uncut
      </button>`;
  }

  protected override tools(): TemplateResult {
    const { timeline } = this.battle;
    const { start, events } = timeline;
    const { seat } = this.status;
    return html`<button @click=${() => saveAs(start.title, 'battle.jsonl', formatLog(events))}>
        Download the log
      </button>
      <div class="row folds whole">
        <details role="group" aria-label="Standing answers">
          <summary>Standing answers</summary>
          <div class="fields">
            ${seat && standingAnswers(timeline, seat.standing, (change) => this.#send('standing', change))}
          </div>
        </details>
        <details>
          <summary>The dice and the screen</summary>
          <p>${diceInWords(timeline)}</p>
          <p>${SCREEN_CAVEAT}</p>
        </details>
      </div>`;
  }

  protected override notices(): unknown {
    return nothing;
  }
}
