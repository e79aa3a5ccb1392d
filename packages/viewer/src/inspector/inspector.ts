import {
  asCounted,
  attempt,
  type Audit,
  capitalised,
  characterOf,
  type EventOf,
  explain,
  type Explanation,
  formatPool,
  isEvent,
  type LogEvent,
  purposeOfRoll,
  type Result,
  Scene,
  spaced,
  specOf,
} from '@broadside/engine';
import { LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { html } from '../kit/html';
import { countUpTo } from '../model/timeline-index';
import type { Moment } from '../model/moment';
import { AfterLayout } from '../kit/after-layout';
import { panelStyles } from '../kit/panel.styles';
import { ask, linkTo } from '../kit/requests';
import { clamp } from '../drawing/geometry';
import { passageOf, sentenceOf, sentencesOf } from '../model/telling';
import { controls } from '../kit/theme';
import { detail } from './detail';
import { dice, diceStyles } from '../drawing/thrown-dice';
import { impact, type ImpactQuery } from './impact';
import { styles } from './inspector.styles';

/** About the height of an open roll down to the foot of its odds. */
const ROLL_AND_CHART = 340;

/**
 * The rolls and outcomes of the step at the playhead, with one of them open: its pool, odds, rule
 * and origin. Faults and disputes sit on the events that they are about.
 *
 * Properties: `moment`; `selected`, the open event; `audit`; `impact`.
 * Events: `open-event`, `inspect`, `impact`.
 */
export class Inspector extends LitElement {
  static override styles = [controls, diceStyles, panelStyles, styles];

  @property({ attribute: false }) moment!: Moment;
  @property({ type: Number }) selected = 0;
  @property({ attribute: false }) audit: Audit | undefined;
  @property({ attribute: false }) impact: ImpactQuery | undefined;

  /** The `seq` of each of the audit's faults. */
  #faulty: readonly number[] = [];
  /** Of the open event. Its odds of harm take too long to work out at every render. */
  #explanation: Result<Explanation> | undefined;
  readonly #afterLayout = new AfterLayout(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('audit')) this.#faulty = this.audit?.faults.map(({ seq }) => seq) ?? [];
    if (changed.has('moment') || changed.has('selected'))
      this.#explanation = attempt(() =>
        explain(this.moment.timeline, this.selected, this.moment.timelineIndex.sides),
      );
  }

  protected override render(): TemplateResult {
    const { timeline, timelineIndex, step, at } = this.moment;
    const { sides } = timelineIndex;
    const told = new Map(sentencesOf(timeline, at, sides).map(({ seq, text }) => [seq, text]));
    const scene = sides && new Scene(timeline, at, { side: sides });
    const all = timeline.between(step.seq, at);
    const events = all.filter((event) => !scene || told.has(event.seq) || scene.seen(event));
    const retraction = timeline.retractedBy(at);
    const rolled = all.some((event) => isEvent(event, 'dice-rolled'));
    return html`
      ${
        retraction === undefined
          ? nothing
          : html`<p class="notice">This order was taken back at ${linkTo(this, retraction)}.</p>`
      }
      ${events.map((event) => this.#entry(event, told.get(event.seq)))}
      ${rolled || at < step.end ? nothing : html`<p class="hint muted">No dice were rolled here. Step to a shot, or pick one in the story, to see its dice, odds and rule.</p>`}
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('selected')) this.#afterLayout.run(() => this.#showOpen(changed.has('moment')));
  }

  /** Brings the open event into view, by scrolling the panel alone and not the page around it. */
  #showOpen(fromTop: boolean): void {
    const [panel, open] = [this.parentElement, this.renderRoot.querySelector<HTMLElement>('.open')];
    if (!panel || !open) return;
    const shown = Math.min(open.offsetHeight, ROLL_AND_CHART, panel.clientHeight);
    const least = open.offsetTop + shown - panel.clientHeight;
    panel.scrollTop = clamp(fromTop ? 0 : panel.scrollTop, least, open.offsetTop);
  }

  #entry(event: LogEvent, text: string | undefined): TemplateResult | typeof nothing {
    const { seq } = event;
    const open = seq === this.selected;
    const notes = this.#notes(event);
    const isRoll = isEvent(event, 'dice-rolled');
    // Bookkeeping has no sentence, and shows only when there is a reason to look at it.
    if (!isRoll && text === undefined && !open && notes.length === 0) return nothing;
    const explained = open ? this.#explanation : undefined;
    const screened = this.moment.timelineIndex.sides !== undefined;
    const form = isRoll ? 'roll' : seq === this.moment.step.seq ? 'order' : 'outcome';
    return html`<div class="entry ${form} ${open ? 'open' : ''}" data-seq=${seq}>
      <button aria-expanded=${open} @click=${() => ask(this, 'open-event', seq)}>
        <span class="seq">${seq}</span>
        ${isRoll ? this.#roll(event) : html`<span class="text">${text ?? untold(this.moment, event)}</span>`}
      </button>
      ${notes}${explained?.ok ? html`<div class="detail">${detail(explained.value, screened ? undefined : impact(this, seq, this.impact))}</div>` : nothing}
    </div>`;
  }

  #roll(roll: EventOf<'dice-rolled'>): TemplateResult {
    const [{ data }, { timeline }] = [roll, this.moment];
    const ship = timeline.foldAt(roll.seq).battle.ships.find(({ id }) => id === data.ship);
    const aboard = ship && timeline.rules.people?.aboard(ship);
    const who = aboard?.find(({ id }) => id === characterOf(roll));
    return html`<span class="text">
        <b>${capitalised(purposeOfRoll(timeline, roll))} ${formatPool(data)}</b>
        <span class="muted">${who && `${who.name}, `}${specOf(timeline, roll).name}</span>
      </span>
      <span class="total">${asCounted(timeline, roll).total}</span>${dice(data)}`;
  }

  #notes(event: LogEvent): TemplateResult[] {
    const { timelineIndex, timeline } = this.moment;
    const among = (limit: number): number => countUpTo(this.#faulty, limit);
    const faults = this.audit?.faults.slice(among(event.seq - 1), among(event.seq)) ?? [];
    const quote = (seq: number): string => passageOf(timeline, seq, timelineIndex.sides);
    return [
      ...faults.map(
        ({ check, message }) => html`<p class="notice bad"><b>Fault (${check}):</b> ${message}</p>`,
      ),
      ...timelineIndex.disputesOf(event.seq).map(
        ({ seq, resolution }) =>
          html`<p class="notice">
            ${quote(seq)}
            <b>${resolution ? quote(resolution.seq) : 'The dispute is open.'}</b>
          </p>`,
      ),
      ...(isEvent(event, 'dispute-raised')
        ? [html`<p class="notice">See ${linkTo(this, event.data.seq)}.</p>`]
        : []),
    ];
  }
}

/** For an event that has no sentence in the story. */
const untold = ({ timeline, timelineIndex }: Moment, event: LogEvent): string =>
  isEvent(event, 'choice-made')
    ? `Choice of ${spaced(event.data.name)}: ${String(event.data.value)}.`
    : sentenceOf(timeline, event.seq, timelineIndex.sides);
