import { formatLog } from '@broadside/engine';
import { playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { read, showTab, textOf, useReplays } from './replays';

const { watch } = useReplays();

const DUEL = playFixture('cruiser-and-corvette');
const [, SECOND_DAMAGE] = DUEL.events
  .filter(({ data }) => data.name === 'damage')
  .map(({ seq }) => seq);

test('Luck and Summary give the battle as a whole, and lead to its records', async () => {
  const page = await watch(formatLog(DUEL.events));
  await showTab(page, 'Luck');
  await expect.poll(textOf(page.locator('.group'))).toMatch(/Rebel.*Empire/);
  expect(await textOf(page.locator('broadside-luck .headline'))()).toContain('Rebel ran hot');
  expect(await page.locator('.course .band').count()).toBe(2);

  await showTab(page, 'Summary');
  // The shots did 2, 6 and 3 points.
  const cells = page.locator('broadside-summary table').first().locator('tbody :is(th, .bar)');
  await expect.poll(textOf(cells)).toBe('Cruiser 11 0 Corvette 0 11');
  await page.getByRole('button', { name: '41 on 6D+1' }).click();
  expect(await read(page, 'selected')).toBe(SECOND_DAMAGE);
  await showTab(page, 'Summary');
  await page.getByRole('button', { name: '6 points', exact: true }).click();
  expect(DUEL.headOf(await read(page, 'selected'))).toBe(DUEL.headOf(SECOND_DAMAGE));
});

test('Summary shows the turning points once there is a review', async () => {
  const page = await watch(formatLog(DUEL.events));
  await showTab(page, 'Summary');
  const seq = DUEL.headOf(SECOND_DAMAGE);
  await page.locator('broadside-summary table').first().waitFor();
  await page
    .locator('broadside-summary')
    .evaluate(
      (panel, turningPoints) => Object.assign(panel, { review: { turningPoints } }),
      [{ seq, side: 'Rebel', change: 0.25, question: 'Rebel wins', from: '50%', to: '75%' }],
    );
  await expect.poll(textOf(page.locator('.turns'))).toContain('Rebel wins: from 50% to 75%');
  await page
    .locator('.turns')
    .getByRole('button', { name: /^Cruiser hits Corvette: 6 points/ })
    .click();
  expect(await read(page, 'selected')).toBe(seq);
});
