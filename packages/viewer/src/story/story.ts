import { counted, inSlices, type Review, roundOf } from '@broadside/engine';
import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { html } from '../kit/html';
import { countUpTo, type EventGroup } from '../model/timeline-index';
import type { Moment } from '../model/moment';
import { headlineStyles } from '../kit/headline';
import { ask } from '../kit/requests';
import { controls } from '../kit/theme';
import { eventNamed, type Filter, filtering, NO_FILTER } from './filter';
import { filterBar } from './filter-bar';
import { diceButton, footnotes, line } from './row';
import { RowWindow } from './row-window';
import { styles } from './story.styles';

/**
 * The battle at one line an order, by round, following the playhead. Only the rows in view are in the DOM.
 *
 * Properties: `moment`; `review`, for its turning points.
 * Events: `go-to`, `open-event`, `inspect`.
 */
export class Story extends LitElement {
  static override styles = [controls, headlineStyles, styles];

  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) review: Review | undefined;
  @state() private filter = NO_FILTER;
  @state() private rows: EventGroup[] = [];
  /** The share searched so far, while searching. */
  @state() private progress: number | undefined;

  /** The `seq` of each row. */
  #seqs: number[] = [];
  #shown: Moment | undefined;
  #search = new AbortController();
  /** The step that the reader clicked, which must not move from under the pointer. */
  #clicked: EventGroup | undefined;
  /** The search whose event Enter has gone to already. */
  #reached: Filter | undefined;
  readonly #window = new RowWindow(this);
  /** The list is placed again when its height changes. */
  readonly #height = new ResizeController(this, { callback: () => this.clientHeight });
  #placedAtHeight: number | undefined;

  override focus(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Coming back from behind another tab, the list has lost its place.
    this.requestUpdate('rows');
  }

  protected override willUpdate(changed: PropertyValues): void {
    const [was, { timelineIndex, timeline, length, step }] = [this.#shown, this.moment];
    if (was?.timeline.eventAt(0)?.hash !== timeline.eventAt(0)?.hash) this.filter = NO_FILTER;
    if (was?.timelineIndex !== timelineIndex) this.#list([]);
    if (changed.has('filter') || was?.timelineIndex !== timelineIndex || was.length !== length) {
      this.#search.abort();
      this.#search = new AbortController();
      inSlices(filtering(timelineIndex, this.filter), {
        signal: this.#search.signal,
        onProgress: (share) => (this.progress = share),
      }).subscribe((rows) => this.#list(rows));
    }
    const moved = was?.step !== step && step !== this.#clicked;
    if (moved || changed.has('rows') || this.#height.value !== this.#placedAtHeight) {
      this.#window.centre(Math.max(0, countUpTo(this.#seqs, step.seq) - 1));
    }
    this.#placedAtHeight = this.#height.value;
    this.#shown = this.moment;
    this.#clicked = undefined;
  }

  #list(rows: EventGroup[]): void {
    this.rows = rows;
    this.#seqs = rows.map(({ seq }) => seq);
    this.progress = undefined;
  }

  protected override render(): TemplateResult {
    const { rows, filter, moment } = this;
    const onKey = (event: KeyboardEvent): void => this.#onKey(event);
    return html`
      <div class="filters" @keydown=${onKey}>
        ${guard([moment.timelineIndex, moment.length, filter], () =>
          filterBar(moment.timelineIndex, filter, (changed) => (this.filter = changed)),
        )}
      </div>
      <p class="found muted" role="status">${this.#found()}</p>
      <div
        class="rows"
        role="group"
        aria-label="Orders"
        tabindex="0"
        @keydown=${onKey}
        @click=${() => this.#focusList()}
        @scroll=${() => this.#window.scrolled()}
      >
        ${this.#window.render(rows, (step, above) => this.#row(step, above))}
      </div>
    `;
  }

  #found(): string {
    if (this.progress !== undefined) return `Searching… ${Math.round(100 * this.progress)}%`;
    if (!Object.values(this.filter).some(Boolean)) return '';
    return this.rows.length > 0
      ? counted(this.rows.length, 'match', 'matches')
      : 'Nothing matches.';
  }

  #row(step: EventGroup, above: EventGroup | undefined): TemplateResult {
    const { timelineIndex, length, step: here } = this.moment;
    const current = step.index === here.index;
    const round = ({ seq }: EventGroup): number =>
      roundOf(timelineIndex.timeline, Math.max(0, seq - 1));
    return html`<div>
      <h2 class="caption" ?hidden=${above && round(step) === round(above)}>Round ${round(step)}</h2>
      <div class=${classMap({ step: true, current, ahead: step.index > here.index })}>
        <button
          tabindex="-1"
          aria-current=${current ? 'step' : 'false'}
          @click=${() => this.#choose(step)}
        >
          ${guard([step, length], () => line(timelineIndex, step))}
        </button>
        ${guard([step], () => diceButton(this, timelineIndex, step))}
        ${guard([step, length, this.review], () => footnotes(this, timelineIndex, step, this.review).map((note) => html`<p>${note}</p>`))}
      </div>
    </div>`;
  }

  #choose(step: EventGroup): void {
    this.#clicked = step;
    ask(this, 'go-to', step.end);
  }

  /** A row's node is soon used for another row, so the list takes the focus in its place. */
  #focusList(): void {
    this.renderRoot.querySelector<HTMLElement>('.rows')?.focus({ preventScroll: true });
  }

  /** Up and Down go through the rows that are listed. */
  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const { at, step } = this.moment;
    const action = {
      ArrowUp: () => this.#goTo(this.rows[countUpTo(this.#seqs, step.seq - 1) - 1]),
      ArrowDown: () => this.#goTo(this.rows[countUpTo(this.#seqs, at)]),
      ...(target instanceof HTMLInputElement && {
        Enter: () => this.#goToMatch(),
        Escape: () => this.#leaveSearch(),
      }),
    }[key];
    if (!action || target instanceof HTMLSelectElement) return;
    event.preventDefault();
    action();
  }

  #goTo(row: EventGroup | undefined): void {
    if (row) ask(this, 'go-to', row.end);
  }

  /** Goes to the event that the search names, and from there round the matches. */
  #goToMatch(): void {
    const { at, length } = this.moment;
    const named = eventNamed(this.filter) ?? Infinity;
    if (named < length && this.#reached !== this.filter) {
      this.#reached = this.filter;
      ask(this, 'go-to', named);
      ask(this, 'open-event', named);
    } else this.#goTo(this.rows[countUpTo(this.#seqs, at)] ?? this.rows[0]);
  }

  #leaveSearch(): void {
    this.filter = { ...this.filter, text: '' };
    this.#focusList();
  }
}
