import {
  type Form,
  previewOrder,
  expectedInWords,
  type History,
  type Preview,
  partsInWords,
  purposeOf,
  shipIn,
  shortName,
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
  const { battle } = history.fold;
  const rolls = preview.rolls.filter(({ ship }) => seen(ship));
  const harm = target === undefined || seen(target) ? preview.harm : undefined;
  const figure = (chance: number | undefined, of: string): unknown =>
    chance === undefined
      ? nothing
      : html`<p><strong>${percent(chance)}</strong> <small>to ${of}</small></p>`;
  const pool = (roll: (typeof rolls)[number]): TemplateResult =>
    html`<span title=${partsInWords(history, roll)}>
      <b>${roll.pool}</b>
      ${roll.name === roll.ship ? shortName(shipIn(battle, roll.ship), battle) : purposeOf(roll, kind)}${roll.needs === undefined || roll.against ? '' : `, needs ${roll.needs}`}${hit === undefined && roll.chance !== undefined ? `: ${percent(roll.chance)}` : ''}
    </span>`;
  const damage = harm?.feat ? undefined : harm;
  return html`<div class="outlook">
    <div class="figures">
      ${figure(hit, 'hit')} ${figure(harm?.chance, harm?.feat ?? 'harm')}
      ${damage?.kill ? figure(damage.kill, 'take it out') : nothing}
    </div>
    <p>${mayReact ? 'Before any reaction.' : nothing} ${damage && expectedInWords(damage)}</p>
    <p class="row pools">${rolls.map(pool)}</p>
  </div>`;
}
