import { diceInWords } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from '../kit/html';
import type { Moment } from '../model/moment';
import type { ReplayState } from './replay-state';
import type { Panel } from './tabs';

/** The element of one panel, whether it is docked or behind a tab. */
export function panel(name: Panel, state: ReplayState, moment: Moment): TemplateResult {
  const { timeline, length } = moment;
  const { finding, receipts } = state.analysis;
  const resting = state.resting.follow(moment);
  switch (name) {
    case 'Story':
      return html`<broadside-story
        .moment=${resting}
        .review=${state.analysis.review.report}
      ></broadside-story>`;
    case 'Ships':
      return html`<broadside-sheets
        tabindex=${state.docked.includes(name) ? 0 : -1}
        .moment=${moment}
        .picked=${state.picked}
      ></broadside-sheets>`;
    case 'Dice':
      return html`<broadside-inspector
        .moment=${resting}
        .selected=${state.selectedIn(resting)}
        .audit=${finding.audit}
        .impact=${state.analysis.impact}
      ></broadside-inspector>`;
    case 'Audit':
      return html`<broadside-audit
        .finding=${finding}
        .receipts=${receipts}
        .dice=${diceInWords(timeline)}
      ></broadside-audit>`;
    case 'Luck':
      return html`<broadside-luck .timeline=${timeline} .length=${length}></broadside-luck>`;
    case 'Summary':
      return html`<broadside-summary
        .timeline=${timeline}
        .length=${length}
        .review=${state.analysis.review.report}
        .reviewed=${state.analysis.review.finished}
      ></broadside-summary>`;
  }
}
