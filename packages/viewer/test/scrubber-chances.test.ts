import { formatLog } from '@broadside/engine';
import { given } from '@broadside/engine/testing';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { fire, warship } from './battles';
import { press, textOf, useReplays } from './replays';

const { watch } = useReplays();

/** Twins have even chances, until at the second of four steps the hammer is destroyed. */
const { timeline } = given({
  title: 'Twins',
  rules: 'd6-capital',
  ships: [warship('anvil', 'North'), warship('hammer', 'South')],
}).when(
  { do: 'note', text: 'They close' },
  fire('anvil', 'hammer', { rolls: { attack: 40, damage: { total: 200 }, resistance: 6 } }),
  { do: 'note', text: 'It burns' },
  { do: 'note', text: 'It is over' },
);

/** The least and the greatest chance that a part of the graph reaches, and how far along its middle is. */
const extentOf = (page: Page, selector: string) =>
  page.locator('broadside-scrubber').evaluate((scrubber, within) => {
    // The part is found and measured in one go, since each finer estimate replaces the drawing.
    const part = scrubber.shadowRoot.querySelector(`.chances ${within}`);
    const [box, graph] = [part, part.closest('svg')].map((each) => each.getBoundingClientRect());
    const chance = (y) => (graph.bottom - y) / graph.height;
    const along = (box.left + box.width / 2 - graph.left) / graph.width;
    return { least: chance(box.bottom), most: chance(box.top), along };
  }, selector);

test('the graph shows who was winning, where it turned, and that it is an estimate', async () => {
  const page = await watch(formatLog(timeline.events), { review: true });
  const turningPoint = '[data-mark="Turning point"]';
  await page.locator(`.chances ${turningPoint}`).waitFor();
  expect((await extentOf(page, turningPoint)).along).toBeCloseTo(0.5, 1);
  expect((await extentOf(page, '[data-side=North] path:not(.margin)')).most).toBeCloseTo(1, 1);
  expect((await extentOf(page, '[data-side=South] path:not(.margin)')).least).toBeCloseTo(0, 1);
  await press(page, 'End');
  await expect
    .poll(textOf(page.locator('broadside-scrubber .figures')))
    .toBe('North holds the field: 100% South holds the field: 0% Undecided: 0%');
  expect(await textOf(page.locator('.chances .name'))()).toMatch(/^Chances \w+, ±\d+ points$/);
});

test('the band of error narrows as runs come in, and a large undecided share is drawn', async () => {
  const page = await watch(formatLog(timeline.events));
  const show = (review: object) =>
    page.locator('broadside-scrubber').evaluate(async (scrubber, given) => {
      scrubber.review = {
        questions: { North: 'N', South: 'S' },
        turningPoints: [],
        assumptions: '',
        ...given,
      };
      await scrubber.updateComplete;
    }, review);
  const even = { seq: 0, sides: { North: 0.5, South: 0.5 } };

  await show({ runs: 0, margin: 1, chances: [] });
  expect(await textOf(page.locator('.chances .name'))()).toBe('Chances estimating…');
  // Wilson's 95% interval about a half reaches 0.98 ÷ √(runs + 3.84) to either side.
  for (const [runs, margin] of [
    [4, 0.35],
    [400, 0.049],
  ]) {
    await show({ runs, margin, chances: [{ ...even, runs }] });
    const { least, most } = await extentOf(page, '[data-side=North] .margin');
    expect([least, most]).toEqual([
      expect.closeTo(0.5 - margin, 2),
      expect.closeTo(0.5 + margin, 2),
    ]);
  }

  expect(await page.locator('.undecided').count()).toBe(0);
  await show({
    runs: 400,
    margin: 0.04,
    chances: [{ seq: 0, sides: { North: 0.2, South: 0.1 }, runs: 400 }],
  });
  expect((await extentOf(page, '.undecided path')).most).toBeCloseTo(0.7, 2);
});
