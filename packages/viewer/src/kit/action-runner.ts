import { capitalised, formatProblem, type Problem, Refusal, stopped } from '@broadside/engine';
import { Task, TaskStatus } from '@lit/task';
import { nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { html } from './html';

export const sentence = (text: string): string => stopped(capitalised(text));

export const problemsIn = (error: unknown): readonly Problem[] =>
  error instanceof Refusal ? error.problems : [{ message: String(error) }];

/** Problems as an alert. `file` names what was being read. */
export function problemNotice(
  problems: readonly Problem[],
  { file, dismiss }: { file?: string | undefined; dismiss?: () => void } = {},
): TemplateResult | typeof nothing {
  if (problems.length === 0) return nothing;
  return html`<div class="notice bad problems" role="alert">
    ${problems.map((problem) => html`<p>${file ? formatProblem(problem, file) : sentence(formatProblem(problem))}</p>`)}
    ${dismiss ? html`<button class="link" @click=${dismiss}>Dismiss</button>` : nothing}
  </div>`;
}

/** Things that were accepted, but may not be what was meant. */
export function warningNotice(
  warnings: readonly string[],
  dismiss?: () => void,
): TemplateResult | typeof nothing {
  if (warnings.length === 0) return nothing;
  return html`<div class="notice whole warnings" role="status">
    ${warnings.map((warning) => html`<p>${sentence(warning)}</p>`)}
    ${dismiss ? html`<button type="button" class="link" @click=${dismiss}>Dismiss</button>` : nothing}
  </div>`;
}

/** Runs what someone asked an element to do, one action at a time, and shows why the last one failed. */
export class ActionRunner {
  readonly #task: Task<[action: () => unknown]>;
  #file: string | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#task = new Task(host, { autoRun: false, task: ([action]) => action() });
  }

  get busy(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  /** Does nothing while another action runs. `file` names what the action reads. */
  run(action: () => unknown, file?: string): void {
    if (this.busy) return;
    this.#file = file;
    void this.#task.run([action]);
  }

  readonly dismiss = (): void => {
    if (this.#task.status === TaskStatus.ERROR) this.run(() => undefined);
  };

  render(): unknown {
    return this.#task.render({
      error: (error) =>
        problemNotice(problemsIn(error), { file: this.#file, dismiss: this.dismiss }),
    });
  }
}
