import type { Headline } from '@broadside/engine';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from './html';

/** An order in one line, with its result picked out. */
export const headline = ({ text, result, tone }: Headline): TemplateResult =>
  html`<span class="deed">${text}${result ? ':' : ''}</span>
    ${result ? html`<span class="result ${tone}">${result}</span>` : nothing}`;

export const headlineStyles = css`
  .result {
    color: var(--muted);
    &:is(.success, .hit, .kill) {
      color: var(--accent);
      font-weight: 620;
    }
    &.success {
      color: var(--good);
    }
    &.kill {
      color: var(--bad);
    }
  }
`;
