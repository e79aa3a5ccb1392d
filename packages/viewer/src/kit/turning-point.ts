import { type Review, turnInWords } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from './html';

/** How the order `seq` changed the chances, if it was a turning point. */
export function turningPointNote(
  review: Review | undefined,
  seq: number,
): TemplateResult | undefined {
  const point = review?.turningPoints.find((each) => each.seq === seq);
  return point && html`<span class="tag">Turning point</span> ${turnInWords(point)}`;
}
