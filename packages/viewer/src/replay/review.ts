import type { Review as Report, Timeline } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { BackgroundJob } from '../analysis/background-job';
import type { JobWorker } from '../analysis/job-worker';
import { html } from '../kit/html';

const AWAITED: Report = {
  runs: 0,
  margin: 1,
  questions: {},
  chances: [],
  turningPoints: [],
  stalemate: null,
  assumptions: '',
};

/** Each side's chance through the battle on show. It keeps up as the battle grows, until it is stopped. */
export class Review {
  readonly #job: BackgroundJob<'review'>;
  /** The reader has started or stopped it, which holds for as long as the battle is on show. */
  #wanted: boolean | undefined;
  /** It stays on show until the review of a longer log is as fine, so that the graph does not turn rough. */
  #earlier: Report | undefined;

  constructor(worker: JobWorker) {
    this.#job = new BackgroundJob(worker, 'review');
  }

  get report(): Report | undefined {
    const [latest, earlier] = [this.#job.report?.report, this.#earlier];
    if (this.#job.problem) return undefined;
    if (!latest || !earlier) return latest ?? earlier;
    const sameGoals = JSON.stringify(latest.questions) === JSON.stringify(earlier.questions);
    return sameGoals && latest.runs < earlier.runs && !this.finished ? earlier : latest;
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

  /** Reviews the log as it is now, unless that is left to the reader. */
  update(timeline: Timeline, { manual }: { readonly manual: boolean }): void {
    if (this.#wanted ?? (!manual && !timeline.rules.missing)) this.#start();
    else {
      this.#job.clear();
      this.#earlier = undefined;
    }
  }

  #start(): void {
    this.#earlier = this.report;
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
