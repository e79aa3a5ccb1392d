import { type Exported, sidesOf } from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { JobWorker } from '../analysis/job-worker';
import { problemsIn, sentence } from '../kit/action-runner';
import { copy, download, fileName } from '../kit/deliver';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import type { Opened } from '../model/log-loader';
import { field, type FormValues, NO_VALUES, optionsFrom } from './fields';
import { DESCRIPTIONS, SHARE_FORMATS, type ShareFormat } from './formats';
import { chosenBase, pageIsBetter } from './moment-link';
import { prepare, type Prepared } from './prepare';
import { styles } from './share.styles';

const MAX_PREVIEW = 8000;

/** Long enough for a pause in typing, and for the page to say that it is working. */
const SETTLE_MS = 120;

/**
 * The Share menu: every format, with its options, its warnings and a preview.
 *
 * Properties: `opened`, the battle, which is a new object whenever it grows; `at`, the event on
 * show; `base`, where links lead; `worker`, the replay's.
 */
export class Share extends LitElement {
  static override styles = [controls, styles];

  @property({ attribute: false }) opened!: Opened;
  @property({ attribute: false }) worker!: JobWorker;
  @property({ type: Number }) at = 0;
  @property() base = '';
  @state() private format: ShareFormat = 'html';
  @state() private typed: FormValues | undefined;
  @state() private progress = 0;
  @state() private status = '';

  /** While it runs nothing can be copied, since the last result is not what the form now asks for. */
  readonly #export = new Task(this, {
    args: () => [this.opened, this.format, this.typed] as const,
    task: async ([opened, format], { signal }) => {
      this.progress = 0;
      this.status = '';
      await new Promise((resume) => setTimeout(resume, SETTLE_MS));
      const options = {
        ...optionsFrom(this.#values, DESCRIPTIONS[format].fields),
        ...(format === 'link' && this.at > 0 && { at: this.at }),
      };
      const progress = (share: number): number => (this.progress = share);
      return prepare(opened, format, options, { worker: this.worker, signal, progress });
    },
  });

  get #values(): FormValues {
    return this.typed ?? { ...NO_VALUES, base: chosenBase.get() ?? this.base };
  }

  readonly #type = (typed: FormValues): void => {
    if (typed.base !== this.#values.base) chosenBase.set(typed.base.trim() || undefined);
    this.typed = typed;
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#export.abort();
  }

  protected override render(): TemplateResult {
    const { purpose, fields } = DESCRIPTIONS[this.format];
    const { rules, fold } = this.opened.timelineIndex.timeline;
    const sides = sidesOf(fold.battle.ships);
    return html`
      <div class="formats" role="radiogroup" aria-label="Format">
        ${SHARE_FORMATS.map(
          (format) =>
            html`<label>
              <input
                type="radio"
                name="format"
                .checked=${format === this.format}
                @change=${() => (this.format = format)}
              />
              ${DESCRIPTIONS[format].label}
            </label>`,
        )}
      </div>
      <div class="result">
        <p>${purpose}</p>
        <div class="fields">
          ${fields.map((name) => field(name, this.#values, { sides, rules, at: this.at }, this.#type))}
        </div>
        ${this.#export.render({
          pending: () =>
            html`<p class="muted" role="status">Preparing…</p>
              <progress aria-label="Preparing" .value=${this.progress}></progress>`,
          complete: (prepared) => this.#result(prepared),
          error: (error) => problemsIn(error).map(({ message }) => notice(message, 'bad')),
        })}
      </div>
    `;
  }

  #result(prepared: Prepared): TemplateResult {
    const { warnings } = prepared;
    const content = 'text' in prepared ? prepared.text : prepared.picture;
    const { extension, mediaType } = DESCRIPTIONS[this.format];
    const name = fileName(this.opened.timelineIndex.timeline.start.title, extension);
    return html`
      ${warnings.map((warning) => notice(warning))}
      ${'text' in prepared ? this.#preview(prepared, name) : guard([prepared], () => picturePreview(prepared.picture))}
      <div class="actions">
        <span class="muted" role="status">${this.status}</span>
        ${
          this.format === 'link' && typeof content === 'string' && pageIsBetter(content.trim())
            ? html`<button @click=${() => (this.format = 'html')}>Share a page instead</button>`
            : nothing
        }
        ${'text' in prepared ? this.#copyButtons(prepared) : nothing}
        <button class="primary" @click=${() => download(content, name, mediaType)}>Download</button>
      </div>
    `;
  }

  #preview({ text }: Exported, name: string): TemplateResult {
    if (this.format === 'html') {
      return html`<p class="file">
        <b>${name}</b> <span class="muted">${Math.ceil(text.length / 1000)} kB</span>
      </p>`;
    }
    // Someone may copy a link by hand, so it is never shortened.
    const whole = text.length <= MAX_PREVIEW || this.format === 'link';
    const shown = whole ? text : `${text.slice(0, MAX_PREVIEW)}…`;
    return html`<textarea readonly aria-label="Preview" .value=${shown}></textarea>`;
  }

  #copyButtons({ text, posts = [text] }: Exported): TemplateResult[] {
    if (this.format === 'html') return [];
    return posts.map(
      (post, index) =>
        html`<button @click=${() => this.#copy(post)}>
          ${posts.length > 1 ? `Copy post ${index + 1}` : 'Copy'}
        </button>`,
    );
  }

  async #copy(text: string): Promise<void> {
    this.status = (await copy(text))
      ? 'Copied.'
      : 'The browser would not copy it. Download it instead.';
  }
}

function picturePreview(picture: Blob): TemplateResult {
  const address = URL.createObjectURL(picture);
  return html`<img alt="Preview" src=${address} @load=${() => URL.revokeObjectURL(address)} />
    <p class="muted">${Math.ceil(picture.size / 1000)} kB</p>`;
}

const notice = (message: string, tone = ''): TemplateResult =>
  html`<p class="notice ${tone}" role="alert">${sentence(message)}</p>`;
