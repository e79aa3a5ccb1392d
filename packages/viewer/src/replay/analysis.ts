import type { Damage, Receipt, Timeline } from '@broadside/engine';
import type { ReactiveControllerHost } from 'lit';
import { BackgroundJob } from '../analysis/background-job';
import { JobWorker } from '../analysis/job-worker';
import type { Finding } from '../analysis/jobs';
import type { ImpactQuery } from '../inspector/impact';
import type { Opened } from '../model/log-loader';
import { Remembered } from '../storage/remembered';
import { Review } from './review';

const NOT_BEGUN: Finding = { share: 0 };

/** Every copy of a battle shares its receipts, and a what-if has its own. */
const receiptsKeptFor = ({ origin }: Timeline): Remembered<readonly Receipt[]> =>
  new Remembered('localStorage', `receipts ${origin.hash}`);

/** What a replay's worker works out about the log on show: the audit, the review and a roll's impact. */
export class Analysis {
  readonly worker: JobWorker;
  readonly review: Review;
  /** The receipts that the reader has given the audit of this battle, now or on an earlier visit. */
  receipts: readonly Receipt[] = [];

  readonly #audit: BackgroundJob<'audit'>;
  readonly #impact: BackgroundJob<'impact'>;
  /** The roll that the reader has asked about. */
  #impactOf: number | null = null;
  #damage: Damage | undefined;
  #kept: Remembered<readonly Receipt[]> | undefined;

  constructor(private readonly host: ReactiveControllerHost & { readonly manualReview: boolean }) {
    this.worker = new JobWorker(host);
    this.review = new Review(this.worker);
    this.#audit = new BackgroundJob(this.worker, 'audit');
    this.#impact = new BackgroundJob(this.worker, 'impact');
  }

  /** The audit of the log as it is now, and never of an earlier state of it. */
  get finding(): Finding {
    return this.#audit.report ?? NOT_BEGUN;
  }

  get impact(): ImpactQuery | undefined {
    const { report: estimate, problem } = this.#impact;
    return this.#impactOf === null ? undefined : { seq: this.#impactOf, estimate, problem };
  }

  /** Starts on a log that has just been read. A longer copy of the same battle keeps what was asked of it. */
  open(opened: Opened, sameBattle: boolean): void {
    this.worker.use(opened.timelineIndex.timeline, opened.text);
    if (!sameBattle) {
      this.#kept = receiptsKeptFor(opened.timelineIndex.timeline);
      this.review.reset();
      this.askImpact(null);
    }
    this.update(opened);
  }

  /** Starts again on a log that has grown. */
  update({ timelineIndex, damage }: Opened): void {
    this.#damage = damage;
    this.#startAudit();
    // The chances to win would give away what the screen hides.
    if (timelineIndex.sides) this.review.reset();
    else this.review.update(timelineIndex.timeline, { manual: this.host.manualReview });
  }

  audit(receipts: readonly Receipt[]): void {
    this.#kept?.set(receipts.length > 0 ? receipts : undefined);
    this.#startAudit();
  }

  #startAudit(): void {
    this.receipts = this.#kept?.get() ?? [];
    this.#audit.start({ receipts: this.receipts, damage: this.#damage });
  }

  askImpact(seq: number | null): void {
    this.#impactOf = seq;
    if (seq === null) this.#impact.clear();
    else this.#impact.start({ seq });
  }
}
