import { expect, test } from 'vitest';
import { STANDOFF, useHostedTables } from './seat-pages';

const { sit, host } = useHostedTables();

test('a link that a chat has mangled still opens its seat, or says what it has lost', async () => {
  const { links } = await host(STANDOFF.d6);
  const { page } = await sit(links.url);
  await page.getByText('has lost its end, from #seat= on').waitFor();
  await page.goto(links.seats.Ana.replace('#', '%23'));
  await expect.poll(() => page.locator('header .caption').textContent()).toContain('Ana');
});
