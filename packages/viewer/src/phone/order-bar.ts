import { type Form, type History, type MenuItem } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { orderWords } from './order-words';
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
