import {
  type Form,
  previewOrder,
  harmInWords,
  type History,
  type Preview,
  partsInWords,
  purposeOf,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

interface Odds {
  readonly preview: Preview;
  /** The target will be asked for a reaction, which the chances leave out. */
  readonly mayReact: boolean;
  readonly target: string | undefined;
}

const knownOdds = new WeakMap<Form, Odds | undefined>();

/** The odds of a form that is ready. They are worked out once, however often the form is rendered. */
export function oddsOf(history: History, form: Form): Odds | undefined {
  if (form.ready && !knownOdds.has(form)) {
    const asked = previewOrder(history, form.value, { ask: true });
    const unasked = previewOrder(history, form.value);
    const mayReact =
      asked.ok && unasked.ok && unasked.value.rolls.length < asked.value.rolls.length;
    const target = form.value.target as string | undefined;
    knownOdds.set(form, asked.ok ? { preview: asked.value, mayReact, target } : undefined);
  }
  return knownOdds.get(form);
}

/** A rounded chance never reads as a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0.995 && chance < 1 - 1e-12) return 'over 99%';
  return chance > 0 && chance < 0.005 ? 'under 1%' : `${Math.round(100 * chance)}%`;
}

/** The pools and odds of an order, before anything is rolled. Those that rest on a ship that is not `seen` are left out. */
export function rollsPreview(
  history: History,
  kind: string,
  { preview, mayReact, target }: Odds,
  seen: (ship: string) => boolean = () => true,
): TemplateResult {
  const { hit } = preview;
  const rolls = preview.rolls.filter(({ ship }) => seen(ship));
  const harm = target === undefined || seen(target) ? preview.harm : undefined;
  return html`<div class="row outlook">
    ${hit === undefined ? nothing : html`<p class="whole"><strong>${percent(hit)}</strong> to hit${mayReact ? html` <small>before any reaction</small>` : nothing}</p>`}
    ${harm ? html`<p class="whole harm">${harmInWords(harm)}</p>` : nothing}
    ${rolls.map(
      (roll) =>
        html`<p title=${partsInWords(history, roll)}>
          <b>${roll.pool}</b>
          <small>
            ${roll.name === roll.ship ? roll.ship : purposeOf(roll, kind)}${roll.needs === undefined || roll.against ? '' : `, needs ${roll.needs}`}${hit === undefined && roll.chance !== undefined ? `: ${percent(roll.chance)}` : ''}
          </small>
        </p>`,
    )}
  </div>`;
}
