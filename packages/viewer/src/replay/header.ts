import { diceInWords } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { verdictButton } from '../audit/verdict-button';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import type { Moment } from '../model/moment';
import type { ReplayState } from './replay-state';

/** The title, the kind of dice, the verdict, and the buttons that share. */
export function header(state: ReplayState, moment: Moment): TemplateResult {
  const { start, rules, fold } = moment.timeline;
  const { kind } = fold.record.dice;
  const engines = kind === 'revealed' ? 'sealed dice, revealed' : `${kind} dice`;
  const dice = start.diceFrom === 'typed' ? 'table dice' : engines;
  return html`<div class="header">
    <div class="title">
      ${icon('mark')}
      <div>
        <span role="heading" aria-level=${state.host.standalone ? 1 : 2}
          >${state.host.name ?? start.title}</span
        >
        ${fold.record.forkOf === null ? nothing : html`<b class="tag">What-if</b>`}
        <small title=${diceInWords(moment.timeline)}><span>${rules.name} · </span>${dice}</small>
      </div>
    </div>
    ${verdictButton(state.analysis.finding, () => state.openAudit())}
    <div class="tools">
      <button
        class="quiet icon"
        ?hidden=${state.screened}
        title="Copy link to this moment"
        @click=${() => state.copyLink()}
      >
        ${icon('link')}
      </button>
      <button class="quiet icon help" title="Keys" @click=${() => state.change({ dialog: 'keys' })}>
        ${icon('keys')}
      </button>
      <button
        class="share"
        ?hidden=${state.screened}
        aria-label="Share"
        @click=${() => state.change({ dialog: 'share' })}
      >
        ${icon('share')}<span>Share</span>
      </button>
    </div>
    <slot name="actions"></slot>
  </div>`;
}
