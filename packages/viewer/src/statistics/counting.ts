import { finishInSlices, type Progress, type Timeline } from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { html } from '../kit/html';

/**
 * A panel that counts something over a whole log. On a long one it shows how far it has got, and
 * while a live log grows it keeps showing the last count until the next is ready.
 *
 * Properties: `timeline`; `length`, which says when it has grown.
 */
export abstract class CountingPanel<T> extends LitElement {
  @property({ attribute: false }) timeline!: Timeline;
  @property({ type: Number }) length = 0;
  @state() private share = 0;

  readonly #count = new Task(this, {
    args: () => [this.timeline, this.length] as const,
    task: async ([timeline], { signal }) => {
      const onProgress = (share: number): void => void (this.share = share);
      return {
        timeline,
        counted: await finishInSlices(this.count(timeline), { signal, onProgress }),
      };
    },
  });

  protected abstract count(timeline: Timeline): Progress<T>;
  protected abstract renderCount(counted: T): TemplateResult;

  protected override render(): TemplateResult {
    const { value, error } = this.#count;
    if (value?.timeline === this.timeline) return this.renderCount(value.counted);
    if (error instanceof Error)
      return html`<section role="alert">This log cannot be counted: ${error.message}</section>`;
    return html`<section>
      <p class="muted">Counting…</p>
      <progress aria-label="Counting" value=${this.share}></progress>
    </section>`;
  }
}
