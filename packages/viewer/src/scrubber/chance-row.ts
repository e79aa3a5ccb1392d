import { answersTo, marginInWords, type Review, roughnessInWords } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Size } from '../drawing/geometry';
import { inPage } from '../drawing/in-page';
import { colourOfSide } from '../drawing/sides';
import { html } from '../kit/html';
import type { Moment } from '../model/moment';
import { drawChances } from './chance-graph';

/** Each side's chance at the playhead, under its question. */
export function chanceFigures(review: Review, { timeline, at }: Moment): TemplateResult {
  const now = review.chances.findLast(({ seq }) => seq <= at);
  const answers = now ? answersTo(review.questions, { ...now, runs: now.runs || review.runs }) : [];
  return html`<div class="figures">
    ${answers.map(
      ({ side, question, figure }) =>
        html`<span style=${side === null ? '' : `color:${colourOfSide(side, timeline)}`}>
          <bdi>${question}</bdi>: <b>${figure}</b>
        </span>`,
    )}
  </div>`;
}

/** The graph of those chances. */
export function chanceRow(review: Review, moment: Moment, { width, height }: Size): TemplateResult {
  const { timelineIndex, length } = moment;
  const begun = review.chances.length > 0;
  return html`<div class="row chances">
    <div
      class="name"
      title=${guard([review], () => `${begun ? roughnessInWords(review) : ''} ${review.assumptions}`)}
    >
      <span>Chances</span>
      <small>${begun ? marginInWords(review) : 'estimating…'}</small>
    </div>
    <div class="chart" style="height:${height}px">
      <svg aria-hidden="true">
        ${guard([review, length, width, height], () =>
          begun ? inPage(drawChances(review, timelineIndex, { width, height })) : nothing,
        )}
      </svg>
    </div>
  </div>`;
}
