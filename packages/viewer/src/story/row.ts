import { formatHeadline, listed, type Review } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { ask, linkTo } from '../kit/requests';
import { icon } from '../kit/theme';
import { turningPointNote } from '../kit/turning-point';
import { decidingRoll } from '../model/moment';
import { lineOf } from '../model/telling';
import type { EventGroup, TimelineIndex } from '../model/timeline-index';
import { badge } from '../rule-sets/badge';

/** A step in one line, struck through if it was taken back. */
export function line({ timeline, sides }: TimelineIndex, step: EventGroup): TemplateResult {
  const { battle } = timeline.foldAt(step.end);
  const actor = battle.ships.find(({ id }) => id === step.actor);
  const words = headline(lineOf(timeline, step.seq, undefined, sides));
  return html`<span class="margin">${step.seq}</span>
    <span>${actor ? badge(actor, timeline) : nothing}</span>
    <span class="words"
      >${timeline.retractedBy(step.seq) === undefined ? words : html`<s>${words}</s>`}
      ${step.people.length > 0 ? html`<small>${listed(step.people)}</small>` : nothing}</span
    >`;
}

/** The button that opens a step's dice, if it has any. */
export function diceButton(
  host: Element,
  { timeline }: TimelineIndex,
  step: EventGroup,
): TemplateResult {
  const roll = decidingRoll(timeline, step);
  return html`<button
    class="quiet icon dice"
    tabindex="-1"
    title="See the dice"
    ?hidden=${roll === undefined}
    @click=${() => ask(host, 'inspect', roll ?? step.seq)}
  >
    ${icon('die')}
  </button>`;
}

const RETRACTIONS: Partial<Record<string, string>> = {
  'order-retracted': 'Undone',
  'order-amended': 'Amended',
  'amendment-reversed': 'Reversed',
};

/** Whether a step was a turning point, what is disputed in it, and what became of it. */
export function footnotes(
  host: Element,
  timelineIndex: TimelineIndex,
  step: EventGroup,
  review: Review | undefined,
): TemplateResult[] {
  const { timeline, sides } = timelineIndex;
  const turned = turningPointNote(review, step.seq);
  const notes = turned ? [turned] : [];

  for (const { seq } of timeline.between(step.seq, step.end)) {
    for (const { resolution } of timelineIndex.disputesOf(seq)) {
      const tag = resolution ? 'Dispute resolved' : 'Disputed';
      notes.push(html`<span class="tag">${tag}</span> ${linkTo(host, seq)}`);
    }
  }

  const retraction = timeline.retractedBy(step.seq);
  if (retraction === undefined) return notes;
  const tag = RETRACTIONS[timeline.eventAt(retraction)?.type ?? ''];
  const replacement = timeline.replacedBy(step.seq);
  notes.push(html`<span class="tag">${tag}</span> at ${linkTo(host, retraction)}`);
  if (replacement !== undefined) {
    const instead = formatHeadline(lineOf(timeline, replacement, undefined, sides));
    notes.push(html`Replaced by ${linkTo(host, replacement)}: ${instead}`);
  }
  return notes;
}
