import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { dice } from '../drawing/thrown-dice';
import { headline } from '../kit/headline';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { decidingRoll } from '../model/moment';
import type { News } from './news';

/** An upright phone has room for two of them, and a wide screen for more. */
const MOST_RESULTS = 12;
/** In pixels, how far a finger must go up to pull the story out. */
const PULL = 24;

/** The latest results, the last of them with its dice. A tap or a pull upwards opens the whole story. */
export function results(news: News, open: () => void): TemplateResult {
  const [last, ...earlier] = news.latest(MOST_RESULTS);
  const deciding = last && decidingRoll(news.moment.timeline, last);
  const seen = last ? news.rolls(last) : [];
  const roll = seen.find(({ seq }) => seq === deciding) ?? seen.at(-1);
  const watchForPull = ({ clientY: start, currentTarget }: PointerEvent): void =>
    currentTarget?.addEventListener(
      'pointerup',
      (end) => end instanceof PointerEvent && start - end.clientY > PULL && open(),
      { once: true },
    );
  return html`<button
    class="results"
    title="The whole story"
    @click=${open}
    @pointerdown=${watchForPull}
  >
    <span class="earlier" aria-hidden="true">
      ${guard([news.moment], () => earlier.map((step) => html`<span>${headline(news.line(step))}</span>`))}
    </span>
    ${icon('up')}
    <span class="latest" aria-live="polite" aria-atomic="true">
      ${last && keyed(last.seq, html`<span class="words">${headline(news.line(last))}</span>`)}
      ${roll?.data.faces ? dice(roll.data) : nothing}
    </span>
  </button>`;
}
