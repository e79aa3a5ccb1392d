import { type MenuItem, type SeatStatus, shortName } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chips, fieldsOf, formStatus } from '../console/fields';
import { orderWords } from '../console/order-words';
import { oddsOf, rollsPreview } from '../console/preview';
import { sentence } from '../kit/action-runner';
import { html } from '../kit/html';
import type { Drawer } from './page';
import type { Player } from './player';

const tile = (label: string, summary: string, press: () => void): TemplateResult =>
  html`<button class="tile" @click=${press}><b>${label}</b> <small>${summary}</small></button>`;

/** Every order that this seat can give now, and why the rest must wait. */
export function moreOrders(player: Player, { table }: SeatStatus): Drawer {
  const { entry, history, seat, takeBack } = player;
  const { battle } = history.fold;
  const own = battle.ships
    .filter(({ id }) => seat.ships.includes(id))
    .map((ship) => ({
      id: ship.id,
      label: shortName(ship, battle),
      chosen: ship.id === entry.ship,
    }));
  const barred = entry
    .menu('ship')
    .filter((item) => item.whyNot !== undefined && item.do !== 'done');
  const offer = (item: MenuItem): TemplateResult =>
    tile(item.label, item.summary, () => player.choose(item));
  const asked = table?.takeBacks.some((one) => one.seat === seat.name);
  return {
    title: 'Orders',
    body: html`${own.length > 1 ? chips('Ship', own, ({ id }) => entry.turnTo(id)) : nothing}
      <div class="tiles">
        ${entry.choices.map(offer)}
        ${takeBack ? tile(takeBack.label, 'Your latest order', takeBack.run) : nothing}
        ${tile('Note or dispute', 'Add it to the story', () => player.open('story'))}
      </div>
      <p class="notice" role="status" ?hidden=${!asked}>You have asked to take back your order.</p>
      <details ?hidden=${barred.length === 0}>
        <summary>Not now: ${barred.map(({ label }) => label).join(', ')}</summary>
        ${barred.map(({ label, whyNot = '' }) => html`<p><b>${label}.</b> ${sentence(whyNot)}</p>`)}
      </details>`,
  };
}

/** The whole form of the order on the main button. */
export function orderForm(player: Player, sees: (ship: string) => boolean): Drawer | undefined {
  const { entry, history } = player;
  const { item, form } = entry;
  if (!item || !form) return undefined;
  const odds = oddsOf(history, form);
  const fields = fieldsOf(
    form,
    (values) => entry.fill(values),
    ({ key, options }) => key !== 'ship' && !(key in item.values && options.length < 2),
  );
  return {
    title: item.summary,
    body: keyed(entry.key, html`<div class="stack">${fields}</div>`),
    foot: html`${formStatus(form)}
      ${odds?.preview.rolls.length ? rollsPreview(history, item.do, odds, sees) : nothing}
      <button class="primary big" ?disabled=${!form.ready} @click=${() => player.give(form.value)}>
        ${orderWords(history, item, form).title}
      </button>`,
  };
}
