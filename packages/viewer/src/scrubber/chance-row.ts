import type { Review } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inPage } from '../drawing/in-page';
import { colourOfSide } from '../drawing/sides';
import { html } from '../kit/html';
import type { Moment } from '../model/moment';
import { drawChances, marginInWords } from './chance-graph';

const HEIGHT = 52;

/** The graph of each side's chance to win, beside the chances at the playhead. */
export function chanceRow(review: Review, moment: Moment, width: number): TemplateResult {
  const { timelineIndex, timeline, length, at } = moment;
  const now = review.chances.findLast(({ seq }) => seq <= at);
  const figure = ([side, chance]: [string, number]): TemplateResult =>
    html`<b style="color:${colourOfSide(side, timeline)}" title=${side}>
      <span class="unseen">${side}</span> ${Math.round(100 * chance)}%
    </b>`;
  return html`<div class="row chances">
    <div class="name" title=${review.assumptions}>
      <span>Chance to win</span>
      <span class="figures">${now ? Object.entries(now.sides).map(figure) : nothing}</span>
      <small>${now ? marginInWords(review) : 'estimating…'}</small>
    </div>
    <div class="chart" style="height:${HEIGHT}px">
      <svg aria-hidden="true">
        ${guard([review, length, width], () =>
          now ? inPage(drawChances(review, timelineIndex, { width, height: HEIGHT })) : nothing,
        )}
      </svg>
    </div>
  </div>`;
}
