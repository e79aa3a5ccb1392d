import { pendingAt, type Review, sees } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { turningPointNote } from '../kit/turning-point';
import type { Moment } from '../model/moment';
import { lineOf, sentenceOf } from '../model/telling';

interface CaptionOptions {
  readonly byEvent: boolean;
  readonly storyInSight: boolean;
  readonly review: Review | undefined;
}

/**
 * What has just happened, which is also what a screen reader announces: the order so far in one
 * line and, for someone who is going event by event, the event's own sentence.
 */
export function caption(
  { timeline, timelineIndex: { sides }, at, step, length }: Moment,
  { byEvent, storyInSight, review }: CaptionOptions,
): TemplateResult {
  const pending = at === length - 1 ? pendingAt(timeline, at) : null;
  const waiting = sees(sides, pending?.side)
    ? `Waiting: ${pending?.prompt ?? ''}`
    : `Waiting for ${pending?.side ?? 'the game master'}.`;
  const detail =
    at > step.seq && (byEvent || at < step.end)
      ? sentenceOf(timeline, at, sides)
      : at === step.end
        ? turningPointNote(review, step.seq)
        : '';
  return html`<p
    class=${storyInSight && !pending ? 'unseen' : 'now'}
    aria-live="polite"
    aria-atomic="true"
  >
    ${headline(lineOf(timeline, at, at, sides))}
    <span class="detail">${detail} ${pending ? html`<em>${waiting}</em>` : nothing}</span>
  </p>`;
}
