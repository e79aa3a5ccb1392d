import { expect, test } from 'vitest';
import { firstFrameScripts } from '../../../bench/site.js';
import { logOf } from './battles';
import { hostPage, press, showTab, textOf, tokenOf, useReplays } from './replays';

const { open, files, url } = useReplays();

test('replay.js draws a battle with its own game before it loads anything else, and then does all that broadside.js does', async () => {
  files.set('/log', logOf('cruiser-and-corvette'));
  const script = '<script type="module" src="/replay.js"></script>';
  files.set(
    '/parts.html',
    hostPage('<broadside-replay standalone src="/log"></broadside-replay>', script),
  );
  const page = await open('about:blank');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const needed = firstFrameScripts('d6-capital');
  expect(needed.filter((name) => name.includes('d10-dogfight'))).toEqual([]);
  await page.route('**/*.js', async (route) => {
    if (!needed.some((name) => route.request().url() === url(name))) await released;
    await route.continue();
  });
  await page.goto(url('/parts.html'), { waitUntil: 'commit' });
  await tokenOf(page, 'corvette').waitFor();
  await press(page, 'ArrowRight');
  await expect.poll(textOf(page.locator('.step.current'))).toContain('2 points');

  release();
  await expect.poll(textOf(page.locator('.verdict'))).toContain('No fault found');
  expect(page.workers()).toHaveLength(1);
  await expect.poll(textOf(page.locator('.entry.open .total'))).toBe('33');
  await showTab(page, 'Luck');
  await expect.poll(textOf(page.locator('#panel h2'))).toContain('Rebel');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect.poll(textOf(page.locator('.file'))).toMatch(/\.html \d{3} kB/);
});
