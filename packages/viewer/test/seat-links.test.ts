import { expect, test } from 'vitest';
import { STANDOFF, useHostedTables } from './seat-pages';

const { sit, host } = useHostedTables();

test('a link that a chat has mangled still opens its seat, with its own game alone, or says what it has lost', async () => {
  const { links } = await host(STANDOFF.d6);
  const { page } = await sit(links.url);
  await page.getByText('has lost its end, from #seat= on').waitFor();
  await page.goto(links.seats.Ana.replace('#', '%23'));
  await expect.poll(() => page.locator('header .caption').textContent()).toContain('Ana');

  const fetched = await page.evaluate(() =>
    performance
      .getEntries()
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).toContain('d6-capital');
  expect(fetched).not.toContain('d10-dogfight');
});
