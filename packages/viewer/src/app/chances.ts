import {
  attempt,
  formatLog,
  type Simulation,
  simulationInWords,
  type Timeline,
  startBattle,
  unwrap,
} from '@broadside/engine';
import { css, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { BackgroundJob } from '../analysis/background-job';
import { JobWorker } from '../analysis/job-worker';
import { sideStyle } from '../drawing/sides';
import { sentence } from '../kit/action-runner';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { type Fleet, setupOf } from './fleet';

/** The chances are worked out again once the fleet has been left alone for this long. */
const SETTLE_MS = 300;

/** Each side's chance in the battle that is being set up, simulated in a worker as the fleet changes. */
export class FleetChances extends LitElement {
  static override styles = [
    controls,
    css`
      /* The room for the result is there from the start, so that nothing moves when it comes. */
      section {
        display: grid;
        align-content: start;
        min-height: 6.5rem;
        gap: 8px;
      }
      .bar {
        display: flex;
        gap: 2px;
        height: 14px;
        overflow: hidden;
        border-radius: var(--radius);
        background: var(--line);
      }
      .bar > * {
        background: var(--side);
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 20px;
        padding: 0;
        list-style: none;
        overflow-wrap: anywhere;
      }
      strong {
        color: var(--side);
        font-size: 18px;
      }
      summary {
        cursor: pointer;
      }
      details {
        font-size: 13px;
      }
      details ul {
        margin-block: 6px;
      }
    `,
  ];

  @property({ attribute: false }) fleet!: Fleet;

  readonly #worker = new JobWorker(this);
  readonly #job = new BackgroundJob(this.#worker, 'simulate');
  /** The battle that is being simulated, and its first event as text. */
  #simulated: { log: string; timeline: Timeline } | undefined;
  /** Stays on show while the next one is worked out, so that the page does not jump. */
  #latest: { simulation: Simulation; timeline: Timeline } | undefined;
  #timer: number | undefined;

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('fleet')) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#simulate(), SETTLE_MS);
    }
    const { report, running } = this.#job;
    const [simulation, timeline] = [report?.report, this.#simulated?.timeline];
    if (simulation && timeline) this.#latest = { simulation, timeline };
    else if (!running) this.#latest = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  #simulate(): void {
    // The title and the dice are left out, since they do not change the chances.
    const fleet = { ...this.fleet, title: undefined, diceFrom: undefined };
    const started = attempt(() => unwrap(startBattle(setupOf(fleet), { seed: 'chances' })));
    if (!started.ok || fleet.ships.length < 2) {
      this.#simulated = undefined;
      this.#job.clear();
      return;
    }
    const timeline = started.value;
    const log = formatLog(timeline.events);
    if (log === this.#simulated?.log) return;
    this.#simulated = { log, timeline };
    this.#worker.rules = timeline.rules;
    this.#job.start({ log });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { problem, running } = this.#job;
    if (this.fleet.ships.length < 2) return nothing;
    const wait = this.#simulated
      ? 'The autopilot is playing it out…'
      : 'The chances come once every ship is finished.';
    return html`<section aria-label="Chances" aria-busy=${running}>
      <h2 class="caption">Is it a fair fight?</h2>
      ${this.#latest ? this.#result(this.#latest.simulation, this.#latest.timeline) : html`<p class="muted">${problem ? sentence(problem) : wait}</p>`}
      ${this.fleet.ships.some(({ reserve }) => reserve) ? html`<p class="muted">The reserves are left out.</p>` : nothing}
    </section>`;
  }

  #result(simulation: Simulation, { rules, start }: Timeline): TemplateResult {
    const { sides, runs, assumptions } = simulation;
    const { answers, length, ships } = simulationInWords(simulation, rules, start.ships);
    const colour = (side: string | null): string =>
      side === null ? '' : sideStyle(side, Object.keys(sides));
    return html`<div class="bar" aria-hidden="true">
        ${Object.entries(sides).map(([side, { chance }]) => html`<i style="${colour(side)};width:${100 * chance}%"></i>`)}
      </div>
      <ul>
        ${answers.map(
          ({ side, question, figure, aside }) =>
            html`<li style=${colour(side)}>
              <bdi>${question}</bdi>: <strong>${figure}</strong> <span class="muted">${aside}</span>
            </li>`,
        )}
      </ul>
      <details class="muted">
        <summary>
          ${length} An estimate from ${runs.toLocaleString('en')} runs by the
          autopilot${this.#job.running ? ' so far' : ''}.
        </summary>
        <ul>
          ${ships.map(([name, fates]) => html`<li><bdi>${name}</bdi>: ${fates}</li>`)}
        </ul>
        <p>${assumptions}</p>
      </details>`;
  }
}
