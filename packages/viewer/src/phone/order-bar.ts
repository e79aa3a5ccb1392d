import { type Field, type Form, type History, type MenuItem } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { orderWords } from '../console/order-words';
import { onValue, options } from '../kit/fields';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import type { Player } from './player';

/** The likeliest order, ready to give, above the next likeliest, More… and Done. */
export function orderBar(player: Player, yours: boolean): TemplateResult {
  const { entry, history } = player;
  const { item, form } = entry;
  const ready = player.isDue || entry.begun;
  const other = ready && entry.usual.find((one) => one !== item);
  const takeBack = !ready && player.takeBack;
  return html`<div class="row main">
      ${
        ready && item && form
          ? readyOrder(history, item, form, player, yours)
          : html`<p class="resting">${restingWords(player)}</p>`
      }
    </div>
    <div class="row others">
      ${ready && entry.unmapped ? assumption(entry.unmapped, player) : nothing}
      ${other ? html`<button @click=${() => player.choose(other)}>${other.label}</button>` : nothing}
      ${takeBack ? html`<button @click=${takeBack.run}>${takeBack.label}</button>` : nothing}
      <button @click=${() => player.open('more')}>More…</button>
      <button
        class=${item || !yours ? '' : 'primary'}
        ?hidden=${!player.isDue}
        @click=${() => player.finish()}
      >
        ${icon('check')} Done
      </button>
    </div>`;
}

/** What a shot takes for granted where there is no map stays in sight, and is changed in place. */
function assumption(field: Field, { entry }: Player): TemplateResult {
  const legal = field.choices().filter(({ whyNot }) => whyNot === undefined);
  const choices = legal.map(({ value, label }) => [String(value), label] as const);
  return html`<label class="assumption">
    <small>${field.label}</small>
    <select @change=${onValue((value) => entry.fill(field.with(value)))}>
      ${options(choices, String(field.value))}
    </select>
  </label>`;
}

function restingWords({ isDue, entry: { sheet, usual } }: Player): string {
  if (isDue)
    return usual.length > 0 ? 'Choose an order, or press Done' : 'Nothing more to do in this round';
  return sheet?.status === 'active' ? 'You are done for this round' : 'You are out of the fight';
}

function readyOrder(
  history: History,
  item: MenuItem,
  form: Form,
  player: Player,
  yours: boolean,
): TemplateResult {
  const { title, detail, chance } = orderWords(history, item, form);
  const manner = !form.ready ? 'unready' : yours ? 'primary' : 'early';
  return html`<button
      class="give ${manner}"
      @click=${() => (form.ready ? player.give(form.value) : player.open('order'))}
    >
      <span class="what"><b>${title}</b> <small>${detail}</small></span>
      ${chance ? html`<span class="chance">${chance}</span>` : nothing}
    </button>
    <button class="adjust" title="Change this order" @click=${() => player.open('order')}>
      ${icon('sliders')}
    </button>`;
}
