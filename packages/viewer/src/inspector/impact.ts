import { type Estimate, type Impact, impactInWords } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { ask } from '../kit/requests';

/** The answer to "did this roll matter?", as far as it has got. */
export interface ImpactQuery {
  readonly seq: number;
  readonly estimate: Estimate<Impact> | undefined;
  readonly problem: string | undefined;
}

export function impact(host: Element, seq: number, query: ImpactQuery | undefined): TemplateResult {
  if (query?.seq !== seq) {
    return html`<p>
      <button @click=${() => ask(host, 'impact', seq)}>Did this roll matter?</button>
    </p>`;
  }
  const { report, share = 0 } = query.estimate ?? {};
  const [verdict, ...figures] = report ? impactInWords(report) : [];
  // An early verdict could be overturned by later runs, so only the figures are shown meanwhile.
  const heading = share === 1 ? verdict : 'Playing the battle on from here, again and again…';
  return html`<div class="impact" role="status" aria-busy=${share < 1 && !query.problem}>
    <b>${query.problem ? `There is no estimate: ${query.problem}.` : heading}</b>
    ${figures.map((line) => html`<p>${line}</p>`)}
    ${
      share < 1 && !query.problem
        ? html`<progress aria-label="Runs played" .value=${share}></progress>
            <button class="link" @click=${() => ask(host, 'impact', null)}>Cancel</button>`
        : nothing
    }
    ${report ? html`<p class="muted">${report.assumptions}</p>` : nothing}
  </div>`;
}
