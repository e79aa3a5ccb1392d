import { type Review, roundsFought } from '@broadside/engine';
import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import { LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { inPage } from '../drawing/in-page';
import { html } from '../kit/html';
import { ask } from '../kit/requests';
import { controls } from '../kit/theme';
import type { Moment } from '../model/moment';
import { chanceFigures, chanceRow } from './chance-row';
import { lanesOf } from './lanes';
import { laneRows } from './rows';
import { drawRuler } from './ruler';
import { styles } from './scrubber.styles';

/** The height of the graph of chances, in pixels. */
const GRAPH = { full: 52, brief: 32 };

/**
 * A native range input over a chart of each ship's health. It moves by order, and is as tall as its
 * rows need.
 *
 * Properties: `moment`; `picked`, the id of the ship whose lane stands out; `review`, the
 * chances as far as they have been estimated; `brief`, to leave out the ships' lanes.
 * Events: `go-to`; `follow`, with a ship's id, or '' for none.
 */
export class Scrubber extends LitElement {
  static override styles = [controls, styles];

  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) picked: string | undefined;
  @property({ attribute: false }) review: Review | undefined;
  @property({ attribute: false }) brief = false;

  readonly #width = new ResizeController(this, {
    target: null,
    callback: ([entry]) => entry?.contentRect.width,
  });

  protected override render(): TemplateResult {
    const { moment, picked, review, brief } = this;
    const { timelineIndex, length, step, at } = moment;
    const width = this.#width.value ?? 0;
    const last = timelineIndex.steps.length - 1;
    // Part-way through an order, the playhead is part-way from the step before.
    const index = step.index - (step.end - at) / (step.end - step.seq + 1);
    const pick = (id: string): void => ask(this, 'follow', id);
    return html`
      ${review && chanceFigures(review, moment)}
      <svg class="ruler" aria-hidden="true">
        ${guard([timelineIndex, length, width], () => inPage(drawRuler(timelineIndex, width)))}
      </svg>
      <div class="rows ${picked ? 'following' : ''}">
        ${review && chanceRow(review, moment, { width, height: brief ? GRAPH.brief : GRAPH.full })}
        ${brief ? nothing : guard([timelineIndex, length, picked], () => laneRows(lanesOf(timelineIndex), picked, pick))}
      </div>
      <div class="track">
        <div class="ahead" style="left:${(100 * index) / Math.max(1, last)}%"></div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext="Round ${roundsFought(moment.timeline, at)}, event ${at} of ${length - 1}"
          min="0"
          max=${last}
          .value=${live(String(step.index))}
          @input=${({ target }: Event) => this.#scrub(target)}
        />
      </div>
    `;
  }

  protected override firstUpdated(): void {
    const track = this.renderRoot.querySelector('.track');
    if (track) this.#width.observe(track);
  }

  #scrub(input: EventTarget | null): void {
    if (!(input instanceof HTMLInputElement)) return;
    ask(this, 'go-to', this.moment.timelineIndex.step(input.valueAsNumber).end);
  }
}
