import { capitalised, type SheetLine } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

/** What every game's sheet is made of. Each part takes the value before this step, to mark a change. */

/** `8 of 13`, or `10 → 8 of 13` in the step that changed it. */
export function figure(now: number, was: number, max?: number): TemplateResult {
  return html`<span class="figure"
    >${now === was ? html`<b>${now}</b>` : html`<b class="changed">${was} → ${now}</b>`}${
      max === undefined ? nothing : html` <small>of ${max}</small>`
    }</span
  >`;
}

/** A heading with its figure, such as `Hull left  8 of 13`. */
export const total = (name: string, value: TemplateResult): TemplateResult =>
  html`<p class="total"><span class="caption">${name}</span> ${value}</p>`;

/** A bar, with what was just lost or gained picked out. */
export function bar(now: number, was: number, max: number): TemplateResult {
  const share = (value: number): number => 100 * Math.min(1, Math.max(0, value / (max || 1)));
  const [low, high] = [share(Math.min(now, was)), share(Math.max(now, was))];
  return html`<span class="bar" style="--kept:${low}%;--changed:${high}%"></span>`;
}

/** Labelled values, side by side as chips or one to a line. */
export function facts(
  now: readonly SheetLine[],
  was: readonly SheetLine[],
  form: 'chips' | 'lines',
): TemplateResult | typeof nothing {
  if (now.length === 0) return nothing;
  const unchanged = new Set(was.map((line) => line.join()));
  return html`<dl class=${form}>
    ${now.map(
      (line) =>
        html`<div class=${unchanged.has(line.join()) ? '' : 'changed'}>
          <dt>${capitalised(line[0])}</dt>
          <dd>${line[1]}</dd>
        </div>`,
    )}
  </dl>`;
}
