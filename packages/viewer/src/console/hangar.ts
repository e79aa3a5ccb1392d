import {
  arriving,
  attempt,
  charactersOn,
  counted,
  type HangarEntry,
  LIMITS,
  listed,
  memoised,
  nameOfEntry,
  type RuleSet,
  searchHangar,
  specFor,
  suits,
} from '@broadside/engine';
import { Task } from '@lit/task';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Subscription } from 'rxjs';
import { sideStyle } from '../drawing/sides';
import { ActionRunner, problemNotice, problemsIn } from '../kit/action-runner';
import { onValue } from '../kit/fields';
import { saveAs } from '../kit/files';
import { html } from '../kit/html';
import { controls, icon } from '../kit/theme';
import { silhouette } from '../rule-sets/badge';
import { hangarChanged$, pageHangar } from '../storage/hangar';
import { hangarStyles } from './hangar.styles';
import { wearTag } from './wear';

/** Puts so many of a ship on a side, or takes a character. It may be refused. */
export type Take = (entry: HangarEntry, count: number, side: string | undefined) => unknown;

/** A longer list is searched, and not scrolled. */
const MOST_SHOWN = 60;

const shipsOf = memoised((rules: RuleSet) =>
  memoised(({ definition }: HangarEntry) =>
    attempt(() => arriving(rules, specFor(rules, definition))),
  ),
);

/**
 * The hangar, to search and to take from. Each ship has a button for each side.
 *
 * Properties: `rules`; `sides`; `take`; `shipsOnly`, to leave characters out.
 */
export class HangarPanel extends LitElement {
  static override styles = [controls, hangarStyles];

  @property({ attribute: false }) rules!: RuleSet;
  @property({ attribute: false }) sides: readonly string[] = [];
  @property({ attribute: false }) take!: Take;
  @property({ type: Boolean }) shipsOnly = false;
  @state() private query = '';
  @state() private count = 1;
  @state() private news: unknown;

  readonly #actions = new ActionRunner(this);
  readonly #entries = new Task(this, { args: () => [], task: () => pageHangar().list() });
  #changes: Subscription | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#changes = hangarChanged$.subscribe(() => void this.#entries.run());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#changes?.unsubscribe();
  }

  protected override render(): TemplateResult {
    const { value: all = [], error } = this.#entries;
    const suited = all.filter(
      (entry) => suits(entry, this.rules) && (entry.kind === 'ship' || !this.shipsOnly),
    );
    const found = searchHangar(suited, this.query);
    const [own, stock] = [false, true].map((wanted) =>
      found.filter((one) => !!one.stock === wanted),
    );
    const exported = async (): Promise<void> =>
      saveAs('hangar', 'json', await pageHangar().export());
    return html`<div class="tools">
        <input
          type="search"
          aria-label="Search the hangar"
          placeholder="Search the hangar"
          @input=${onValue((query) => (this.query = query))}
        />
        ${this.#counter()}
      </div>
      <div class="list">
        ${error ? problemNotice(problemsIn(error)) : nothing} ${this.#group('Yours', own)}
        ${this.#group('Ready-made', stock)}
        <p class="muted" ?hidden=${found.length > 0 || all.length === 0}>
          ${this.query ? 'Nothing here has those words.' : `Nothing is here yet for ${this.rules.name}.`}
        </p>
      </div>
      ${this.#actions.render()}
      <div class="foot">
        <p class="muted" role="status">${this.news}</p>
        <button
          type="button"
          class="link"
          ?hidden=${all.every((entry) => entry.stock)}
          @click=${() => this.#actions.run(exported)}
        >
          Export the hangar
        </button>
      </div>`;
  }

  #counter(): TemplateResult {
    const step = (by: number, label: string, sign: string): TemplateResult =>
      html`<button
        type="button"
        class="icon"
        data-repeats
        aria-label=${label}
        @click=${() => (this.count = Math.min(LIMITS.ships, Math.max(1, this.count + by)))}
      >
        ${sign}
      </button>`;
    return html`<div class="counter" role="group" aria-label="How many of a ship">
      ${step(-1, 'One fewer', '−')}<output>×${this.count}</output>${step(1, 'One more', '+')}
    </div>`;
  }

  #group(heading: string, entries: readonly HangarEntry[] = []): unknown {
    if (entries.length === 0) return nothing;
    const more = entries.length - MOST_SHOWN;
    return html`<h3 class="caption">${heading}</h3>
      <ul>
        ${repeat(
          entries.slice(0, MOST_SHOWN),
          ({ key }) => key,
          (entry) => this.#entry(entry),
        )}
      </ul>
      ${more > 0 ? html`<p class="muted">Search to find ${counted(more, 'other')}.</p>` : nothing}`;
  }

  #entry(entry: HangarEntry): TemplateResult {
    const { rules, sides } = this;
    const { kind, note, stock, definition } = entry;
    const name = nameOfEntry(entry);
    const ship = kind === 'ship' ? shipsOf(rules)(entry) : undefined;
    const crew = stock
      ? []
      : charactersOn(rules, definition).flatMap(({ name: one }) =>
          typeof one === 'string' ? one : [],
        );
    const button = (side?: string): TemplateResult =>
      html`<button
        type="button"
        class="take"
        style=${side === undefined ? nothing : sideStyle(side, sides)}
        aria-label="Add ${name}${side === undefined ? '' : ` to ${side}`}"
        @click=${() => this.#actions.run(() => this.#take(entry, side))}
      >
        + <bdi>${side ?? 'Add'}</bdi>
      </button>`;
    return html`<li>
      <span class="picture">${ship?.ok ? silhouette(rules, ship.value, 0) : icon('person')}</span>
      <p>
        <b><bdi>${name}</bdi></b>
        ${ship?.ok ? wearTag(rules, ship.value) : nothing}
        <small>${note}${crew.length > 0 ? `, with ${listed(crew.slice(0, 6))}` : ''}</small>
      </p>
      <div class="buttons">
        ${kind === 'ship' ? sides.map(button) : button()}
        <button
          type="button"
          class="quiet icon"
          aria-label="Remove ${name} from the hangar"
          ?hidden=${stock}
          @click=${() => this.#actions.run(() => this.#remove(entry))}
        >
          ${icon('close')}
        </button>
      </div>
    </li>`;
  }

  async #take(entry: HangarEntry, side: string | undefined): Promise<void> {
    const count = side === undefined ? 1 : this.count;
    await this.take(entry, count, side);
    this.count = 1;
    this.news = `Added ${count > 1 ? `${count} × ` : ''}${nameOfEntry(entry)}${side === undefined ? '' : ` to ${side}`}.`;
  }

  async #remove(entry: HangarEntry): Promise<void> {
    await pageHangar().remove([entry]);
    const putBack = async (): Promise<void> => {
      await pageHangar().keep([entry]);
      this.news = undefined;
    };
    this.news = html`Removed ${nameOfEntry(entry)}.
      <button type="button" class="link" @click=${() => this.#actions.run(putBack)}>
        Put it back
      </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'broadside-hangar': HangarPanel;
  }
}
