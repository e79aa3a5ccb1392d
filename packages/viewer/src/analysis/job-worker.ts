import { formatLog, type RuleSet, type Timeline, unwrap } from '@broadside/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Observable } from 'rxjs';
import type { Connection } from './connect';
import type { JobArguments, JobName, JobReports, JobRequest } from './jobs';

/** An element's worker. It starts with the first job, and ends when the element leaves the page. */
export class JobWorker implements ReactiveController {
  /** The game that the jobs are about. If it is from outside, the worker is sent its file. */
  rules: RuleSet | undefined;

  #connection: Promise<Connection> | undefined;
  #log: { readonly timeline: Timeline; readonly text: string | undefined } | undefined;
  /** How many events of the log the worker has. */
  #sent = 0;
  #lastJob = 0;

  constructor(readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    void this.#connection?.then(({ worker }) => worker?.terminate());
    this.#connection = undefined;
    this.#sent = 0;
  }

  /** Sets the log that later jobs work on. Its text, where there is one, is the cheapest way to send it. */
  use(timeline: Timeline, text?: string): void {
    this.rules = timeline.rules;
    this.#log = { timeline, text };
    this.#sent = 0;
  }

  /** A job's reports, ending with its result or a `Refusal`. Unsubscribing cancels the job. */
  run<K extends JobName>(name: K, args: JobArguments[K]): Observable<JobReports[K]> {
    return new Observable((subscriber) => {
      const request: JobRequest = { name, args };
      const id = ++this.#lastJob;
      const pull = async ({ runner, worker }: Connection): Promise<void> => {
        const file = this.rules?.file;
        if (file) await runner.useGame({ name: file.name, source: file.source });
        this.#sendLog(runner);
        await runner.start(id, request);
        // A worker is asked for a slice ahead, so that it does not wait while the page is drawing.
        let ahead = worker && runner.step(id);
        while (!subscriber.closed) {
          const step = ahead ?? runner.step(id);
          ahead &&= runner.step(id);
          const { done, report } = unwrap(await step);
          if (report) subscriber.next(report as JobReports[K]);
          if (done) subscriber.complete();
          else if (!worker) await new Promise((resume) => setTimeout(resume));
        }
        await runner.drop(id);
      };
      this.#connection ??= this.#connect();
      this.#connection.then(pull).catch((error: unknown) => subscriber.error(error));
    });
  }

  /** The element is drawn first, so that the worker's script does not hold up its first frame. */
  async #connect(): Promise<Connection> {
    await this.host.updateComplete;
    return (await import('./connect')).connect();
  }

  #sendLog(runner: Connection['runner']): void {
    if (!this.#log) return;
    const { timeline, text } = this.#log;
    if (this.#sent === 0) {
      void runner.open(text ?? formatLog(timeline.events.slice(0, 1)));
      this.#sent = text === undefined ? 1 : timeline.length;
    }
    void runner.append(timeline.events.slice(this.#sent));
    this.#sent = timeline.length;
  }
}
