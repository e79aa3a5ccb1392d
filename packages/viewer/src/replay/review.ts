import type { Review as Report, Timeline } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { BackgroundJob } from '../analysis/background-job';
import type { JobWorker } from '../analysis/job-worker';
import { html } from '../kit/html';

/** A longer log takes minutes to review, so that is left until the reader asks. */
const MAX_ORDERS_UNASKED = 800;

const AWAITED: Report = { runs: 0, margin: 1, chances: [], turningPoints: [], assumptions: '' };

/** Each side's chance to win through the battle on show. It keeps up as the battle grows, until it is stopped. */
export class Review {
  readonly #job: BackgroundJob<'review'>;
  /** The reader has started or stopped it, which holds for as long as the battle is on show. */
  #wanted: boolean | undefined;
  /** It stays on show while a longer log is reviewed. */
  #earlier: Report | undefined;

  constructor(worker: JobWorker) {
    this.#job = new BackgroundJob(worker, 'review');
  }

  get report(): Report | undefined {
    return this.#job.problem ? undefined : (this.#job.report?.report ?? this.#earlier);
  }

  /** The report or, while the first is awaited, an empty one that holds the graph's place. */
  get graph(): Report | undefined {
    return this.report ?? (this.#job.running ? AWAITED : undefined);
  }

  get finished(): boolean {
    return this.#job.report?.share === 1;
  }

  /** Forgets the battle that was on show. */
  reset(): void {
    this.#job.clear();
    this.#wanted = this.#earlier = undefined;
  }

  /** Reviews the log as it is now, unless that is left to the reader or would take too long. */
  update(timeline: Timeline, { manual }: { readonly manual: boolean }): void {
    const unasked =
      !manual && !timeline.rules.missing && timeline.heads.length <= MAX_ORDERS_UNASKED;
    if (this.#wanted ?? unasked) this.#start();
    else {
      this.#job.clear();
      this.#earlier = undefined;
    }
  }

  #start(): void {
    this.#earlier = this.#job.report?.report ?? this.#earlier;
    this.#job.start({});
  }

  /** How far it has got, with the button that starts or stops it. */
  status(): TemplateResult | typeof nothing {
    const { running, report, problem } = this.#job;
    const toggle = (): void => {
      this.#wanted = !running;
      if (running) this.#job.stop();
      else this.#start();
    };
    if (problem) return this.#wanted ? html`<span>No estimate: ${problem}.</span>` : nothing;
    if (this.finished) return nothing;
    const label = running ? 'Stop' : report?.report ? 'Refine' : 'Estimate who was winning';
    return html`<span>
      ${running ? `Estimating… ${Math.round(100 * (report?.share ?? 0))}%` : nothing}
      <button class="link" @click=${toggle}>${label}</button>
    </span>`;
  }
}
