import {
  awaited,
  type Command,
  deviceCode,
  formatLog,
  type Pending,
  type Receipt,
  type SeatClient,
  type SeatStatus,
  sheetsOf,
  unwrap,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Autopilot } from '../console/autopilot-controls';
import { OrderConsole } from '../console/console';
import type { Role } from '../console/role';
import { whenOpen } from '../console/when-open';
import { saveAs } from '../kit/files';
import { headline, headlineStyles } from '../kit/headline';
import { html } from '../kit/html';
import { lineOf } from '../model/telling';
import { seatConsoleStyles } from './seat.styles';
import { standingAnswersForm } from './standing-answers';
import { waitingInWords } from './waiting';

/** The console of a player or the game master at a hosted table. Its commands go to the host. */
export class SeatConsole extends OrderConsole {
  static override styles = [OrderConsole.styles, headlineStyles, seatConsoleStyles];

  @property({ attribute: false }) client!: SeatClient;
  @property({ attribute: false }) status!: SeatStatus;

  /** Whether this seat was being asked at the last render. */
  #wasAsked = false;

  get #isGameMaster(): boolean {
    return this.status.seat?.role === 'gm';
  }

  protected override get seatRole(): Role {
    const { role = 'watcher', ships = [] } = this.status.seat ?? {};
    return { seat: { role, ships }, mayOrder: (ship) => ships.includes(ship), choosesDice: false };
  }

  protected override get autopilot(): Autopilot {
    const { autopilot: ships = [], yetToAct = [] } = this.status.table ?? {};
    const due = this.#isGameMaster && ships.some((id) => yetToAct.includes(id));
    return {
      ships,
      set: (ids, on) => this.#send('autopilot', ...ids.map((ship) => ({ ship, on }))),
      playNow: due ? () => this.submit() : undefined,
    };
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

  protected override willUpdate(): void {
    const [first] = this.status.seat?.ships ?? [];
    const { ship } = this.entry;
    const lostShip = ship !== undefined && !this.seatRole.mayOrder(ship);
    if (!this.#isGameMaster && (lostShip || (ship === undefined && first && !this.entry.item)))
      this.entry.start(first);
  }

  /** A question may come while the player has scrolled down to the story. */
  protected override updated(): void {
    super.updated();
    const asked = awaited(this.status)?.asked ?? false;
    if (asked && !this.#wasAsked)
      this.renderRoot.querySelector('.question')?.scrollIntoView({ block: 'nearest' });
    this.#wasAsked = asked;
  }

  protected override body(): TemplateResult {
    const { timeline } = this.battle;
    const { seat, notices, chain } = this.status;
    const listed = notices.filter(({ serious }) => !serious);
    const latest =
      timeline.heads.findLast((seq) => timeline.eventAt(seq)?.type !== 'chain-committed') ?? 0;
    return html`<p class="notice latest" ?hidden=${this.#isGameMaster || latest === 0}>
        ${headline(lineOf(timeline, latest))}
      </p>
      ${super.body()}
      <div class="row folds">
        ${this.#sheets()}
        ${seat ? standingAnswersForm(timeline, seat.standing, (change) => this.#send('standing', change)) : nothing}
        <details ?hidden=${this.#isGameMaster}>
          <summary>Done in your name (${listed.length})</summary>
          ${whenOpen(
            () =>
              html`${listed.map(({ message }) => html`<p>${message}</p>`)}
              ${chain ? html`<p class="muted">This device’s code is <code>${deviceCode(chain)}</code>.</p>` : nothing}`,
          )}
        </details>
      </div>`;
  }

  /** The game master may answer for anyone. Everyone else sees a question only if it is theirs. */
  protected override question(pending: Pending): unknown {
    const wait = awaited(this.status);
    const line = html`<p class="turn">
      ${wait ? waitingInWords(this.battle.timeline, this.status) : 'Rolling…'}
    </p>`;
    // The copy of the log can be a moment ahead of the host's word on who is waited for.
    const ownShip = pending.kind !== 'outcome' && this.seatRole.mayOrder(pending.ship ?? '');
    if (wait?.asked && (ownShip || this.#isGameMaster)) return super.question(pending);
    if (wait?.answer)
      return html`${line}${this.#isGameMaster ? super.question(pending) : html`<p class="muted">${pending.prompt}</p>`}`;
    return html`${line}
      <button
        ?hidden=${!wait?.mayRollUncut}
        title="The host alone makes these rolls, and the audit counts them"
        @click=${() => this.submit({ kind: 'answer', answer: 'uncut' })}
      >
        Roll the rest of this order uncut
      </button>`;
  }

  /** A player's own sheets, beside their orders. The game master has every sheet in the replay. */
  #sheets(): unknown {
    if (this.#isGameMaster) return nothing;
    const { rules, fold } = this.battle.timeline;
    return sheetsOf(rules, fold.battle)
      .filter(({ id }) => this.seatRole.mayOrder(id))
      .map(
        ({ name, lines }) =>
          html`<details>
            <summary>Sheet: <bdi>${name}</bdi></summary>
            <dl>
              ${lines.map(
                ([label, value]) =>
                  html`<dt>${label}</dt>
                    <dd>${value}</dd>`,
              )}
            </dl>
          </details>`,
      );
  }

  protected override tools(): TemplateResult {
    const { start, events } = this.battle.timeline;
    return html`<button @click=${() => saveAs(start.title, 'battle.jsonl', formatLog(events))}>
      Download the log
    </button>`;
  }

  protected override notices(): unknown {
    return nothing;
  }
}
