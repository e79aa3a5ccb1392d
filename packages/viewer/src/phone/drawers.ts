import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { moreOrders, orderForm } from './order-drawers';
import type { Drawer, Page } from './page';
import type { DrawerName } from './player';
import { seatDrawer } from './seat-drawer';
import { storyDrawer } from './story-drawer';

const DRAWERS: Record<DrawerName, (page: Page) => Drawer | undefined> = {
  more: ({ player, status }) => player && moreOrders(player, status),
  order: ({ player, news }) => player && orderForm(player, news.sees),
  story: storyDrawer,
  seat: seatDrawer,
  sheet: ({ news, player }) => ({
    title: 'Ships',
    body: html`<broadside-sheets
      .moment=${news.present}
      .picked=${player?.entry.ship}
    ></broadside-sheets>`,
  }),
  replay: ({ client, news }) => ({
    title: 'Replay',
    body: html`<broadside-replay
      manual-review
      .live=${client.live}
      .sides=${news.moment.timelineIndex.sides}
    ></broadside-replay>`,
  }),
};

export function drawer(name: DrawerName, page: Page): TemplateResult | typeof nothing {
  const content = DRAWERS[name](page);
  if (!content) return nothing;
  const close = (): void => void (page.drawer = undefined);
  const closeIfOutside = ({ target, currentTarget }: Event): unknown =>
    target === currentTarget && close();
  return html`<dialog
    class="drawer ${name}"
    aria-labelledby="drawer"
    @close=${close}
    @click=${closeIfOutside}
  >
    <div class="row top">
      <h2 id="drawer" class="grow">${content.title}</h2>
      <button class="quiet icon" title="Close" @click=${close}>${icon('close')}</button>
    </div>
    <div class="contents" tabindex="0" role="group" aria-labelledby="drawer">${content.body}</div>
    <div class="stack foot">${page.problems()}${content.foot}</div>
  </dialog>`;
}
