import {
  boarded,
  characterForm,
  charactersOn,
  type Definition,
  type Field,
  type FormValues,
  haulIn,
  reject,
  type RuleSet,
  suits,
  withCharacter,
  withSeated,
} from '@broadside/engine';
import { Task } from '@lit/task';
import { css, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { chips, fieldsOf, formStatus } from '../console/fields';
import { formStyles } from '../console/form.styles';
import { ActionRunner, warningNotice } from '../kit/action-runner';
import { openedText } from '../kit/files';
import { html } from '../kit/html';
import { controls } from '../kit/theme';
import { pageGames } from '../model/games';
import { pageHangar } from '../storage/hangar';
import { Remembered } from '../storage/remembered';
import { inWords } from './importing';
import { pageStyles } from './page.styles';
import { type Open, pasteBox } from './paste-box';

/** Which of a ship's characters is being filled in. A new one has no `index`, and may be for a `station`. */
export interface Berth {
  readonly index?: number | undefined;
  readonly station?: string | undefined;
}

const PASTE_BOX = {
  label: 'Paste a character',
  placeholder: 'Paste a character sheet here, or fill in what the character has',
  button: 'Read this sheet',
};

const draft = new Remembered<FormValues>('sessionStorage', 'character');

/** The rest are found by searching the hangar. */
const MOST_OFFERED = 12;

/**
 * The form for one character, laid out like their sheet.
 *
 * Properties: `rules`; `ship`, a definition; `berth`; `change`, which is given the ship with them aboard.
 * Events: `close`.
 */
export class CharacterDialog extends LitElement {
  static override styles = [
    controls,
    formStyles,
    pageStyles,
    css`
      dialog {
        width: min(38rem, 100vw - 24px);
      }
      form {
        gap: 12px;
      }
      form h2 {
        margin: 0;
      }
      .fields {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
        align-items: end;
        gap: 8px;
      }
      .field:has(> label) {
        --label: auto;
        --box: 100%;
        display: grid;
        gap: 2px;
      }
      .whole {
        grid-column: 1 / -1;
      }
      .foot {
        position: sticky;
        bottom: -20px;
        margin-bottom: -20px;
        padding-block: 10px 16px;
        background: var(--panel);
      }
    `,
  ];

  @property({ attribute: false }) rules!: RuleSet;
  @property({ attribute: false }) ship!: FormValues;
  @property({ attribute: false }) berth!: Berth;
  @property({ attribute: false }) change!: (ship: FormValues) => void;
  @state() private values: FormValues = {};
  @state() private warnings: readonly string[] = [];

  readonly #actions = new ActionRunner(this);
  readonly #hangar = new Task(this, { args: () => [], task: () => pageHangar().list() });

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.values = draft.get() ?? this.#before ?? {};
    else draft.set(this.values);
  }

  /** A reload does not come this way, and so leaves the draft. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    draft.set(undefined);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  get #before(): FormValues | undefined {
    return charactersOn(this.rules, this.ship)[this.berth.index ?? -1];
  }

  /** Fills the form with a character from elsewhere. Who plays them, and where they sit, are kept. */
  #fill(who: Definition, warnings: readonly string[] = []): void {
    const { rules, ship } = this;
    const fitted = boarded(rules, who, { ...ship, [rules.boarding.key]: [] });
    const { player, station } = this.values;
    this.values = { name: who.id, player, station, ...fitted.character };
    this.warnings = [...warnings, ...fitted.warnings];
  }

  readonly #read: Open = (source, opened) =>
    this.#actions.run(async () => {
      const text = typeof source === 'string' ? source : await openedText(source);
      const { rules, characters: [who, ...others] = [], warnings = [] } = haulIn(text, pageGames());
      if (!who || !suits({ rules: rules.base?.id ?? rules.id }, this.rules))
        reject(`this has no character for ${this.rules.name}`);
      if (others.length > 0)
        reject('this has several characters: paste one here, or all of them under the ships');
      this.#fill(who, inWords(warnings));
      opened?.();
    });

  readonly #close = (): void => this.renderRoot.querySelector('dialog')?.close();

  #save(): void {
    const { rules, berth } = this;
    const { ready, value } = characterForm(rules, this.ship, this.values);
    if (!ready) return;
    const aboard = withCharacter(rules, this.ship, value, berth.index);
    this.change(
      berth.station ? withSeated(rules, aboard, String(value.id), berth.station) : aboard,
    );
    this.#close();
  }

  protected override render(): TemplateResult {
    const { rules, ship } = this;
    const form = characterForm(rules, ship, this.values);
    const fill = (values: FormValues): void => {
      this.values = values;
      this.#actions.dismiss();
    };
    // Stations are given on the ship's board, and an id is asked for only if the name gives none.
    const asked = ({ key, folded }: Field): boolean =>
      folded === undefined && (key !== 'station' || !rules.people?.stations);
    const under = (heading: string | undefined): TemplateResult =>
      html`${heading && html`<h3 class="caption">${heading}</h3>`}
      ${fieldsOf(form, fill, (field) => field.group === heading && asked(field))}`;
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#actions.run(() => this.#save());
    };
    return html`<dialog
      aria-labelledby="title"
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      <form class="stack order" @submit=${submit}>
        <h2 id="title">
          ${this.#before ? 'A character aboard' : 'A character for'} <bdi>${ship.name}</bdi>
        </h2>
        ${pasteBox(PASTE_BOX, this.#read)} ${this.#before ? nothing : this.#kept()}
        ${warningNotice(this.warnings)}
        ${[...new Set(form.fields.map(({ group }) => group))].map(under)}
        <div class="stack foot">
          ${formStatus(form)} ${this.#actions.render()}
          <div class="row large">
            <button type="submit" class="primary" aria-disabled=${!form.ready}>
              ${this.#before ? 'Save' : 'Put aboard'}
            </button>
            <button type="button" @click=${this.#close}>Cancel</button>
          </div>
        </div>
      </form>
    </dialog>`;
  }

  #kept(): TemplateResult | typeof nothing {
    const aboard = charactersOn(this.rules, this.ship).map(({ id }) => id);
    const kept = (this.#hangar.value ?? [])
      .filter((entry) => entry.kind === 'character' && suits(entry, this.rules))
      .filter(({ definition }) => !aboard.includes(definition.id))
      .slice(0, MOST_OFFERED)
      .map(({ definition, note }) => ({
        definition,
        label: definition.name ?? definition.id,
        hint: note,
      }));
    if (kept.length === 0) return nothing;
    return chips('From the hangar', kept, ({ definition }) => this.#fill(definition));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-character': CharacterDialog;
  }
}
