import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** A player's page, as a thumb finds it. A tap fails on anything that is not wholly on the screen. */
export class PhonePage {
  taps = 0;
  readonly deck;
  readonly drawer;

  constructor(readonly page: Page) {
    this.deck = page.getByRole('region', { name: 'Your orders' });
    this.drawer = page.getByRole('dialog');
  }

  async #tap(control: Locator, byTouch = false) {
    await this.#idle();
    // News redraws the stage, so what was there a moment ago may have been replaced.
    let box = await control.boundingBox();
    while (!box) box = await control.waitFor().then(() => control.boundingBox());
    const { x, y, width, height } = box;
    const screen = this.page.viewportSize()!;
    expect([x >= 0, y >= 0, x + width <= screen.width, y + height <= screen.height]).not.toContain(
      false,
    );
    // Buttons are clicked, since the page would take two quick touches in one place for a double tap.
    const middle = [x + width / 2, y + height / 2] as const;
    await (byTouch ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
    this.taps++;
    await this.#idle();
  }

  #idle = () => this.page.locator('.deck[aria-busy=false]').waitFor();

  button = (name: string | RegExp) => this.page.getByRole('button', { name }).first();
  press = (name: string | RegExp) => this.#tap(this.button(name));
  aimAt = (ship: string) => this.#tap(this.page.locator(`.enemy[data-ship=${ship}] circle`), true);
  /** Gives the order on the main button, once that is this one. */
  give = (words: string | RegExp) => this.#tap(this.deck.locator('.give', { hasText: words }));
  ready = async () => (await this.deck.locator('.give').innerText()).replace(/\s+/g, ' ');
  headed = (words: string) => this.page.getByRole('heading', { level: 1, name: words }).waitFor();
  says = (words: string | RegExp) => this.page.getByText(words).first().waitFor();

  /** Puts another order on the main button. */
  async choose(order: string) {
    await this.press('More…');
    await this.drawer.getByRole('button', { name: new RegExp(`^${order}`) }).click();
  }

  /** Does something in the drawer that a button opens, and closes that. */
  async within<T>(opener: string | RegExp, act: (drawer: Locator) => Promise<T>) {
    await this.press(opener);
    const result = await act(this.drawer);
    await this.press('Close');
    return result;
  }

  stand = (answer: string) =>
    this.within(/^Your seat/, async (drawer) => {
      await drawer.getByRole('button', { name: answer }).click();
      await drawer.getByRole('button', { name: answer, pressed: true }).waitFor();
    });

  receipt = () => this.within(/^Your seat/, (drawer) => drawer.locator('.receipt').innerText());

  /** By how many pixels the page could be scrolled, across and down. */
  overflow = () =>
    this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
}
