import { formatPoints, type Review } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from './html';

/** How the order `seq` changed the chances, if it was a turning point. */
export function turningPointNote(
  review: Review | undefined,
  seq: number,
): TemplateResult | undefined {
  const point = review?.turningPoints.find((each) => each.seq === seq);
  if (!point) return undefined;
  const { side, change } = point;
  return html`<span class="tag">Turning point</span> ${side}’s chance to win
    ${change > 0 ? 'rose' : 'fell'} by about ${formatPoints(change)}`;
}
