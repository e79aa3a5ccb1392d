import { exportBattle, formatLog, unwrap } from '@broadside/engine';
import { given } from '@broadside/engine/testing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fire, logOf, warship } from './battles';
import { press, read, textOf, useReplays } from './replays';
import { distPath } from './site';

const { watch, open, files, url } = useReplays();

/** Twins, so each has an even chance until one shot destroys the hammer and makes it certain. */
const twins = () =>
  given({
    title: 'Twins',
    rules: 'd6-capital',
    ships: [warship('anvil', 'North'), warship('hammer', 'South')],
  }).when({ do: 'note', text: 'They close' });
const SHOT = twins().timeline.length;
const { timeline: KILL } = twins().when(
  fire('anvil', 'hammer', { rolls: { attack: 40, damage: { total: 200 }, resistance: 6 } }),
  { do: 'note', text: 'It is over' },
);

test('the review finds the turning point in an exported page and from a link, in a worker', async () => {
  const viewer = readFileSync(distPath('site/broadside.js'), 'utf8');
  const exported = (format, options) =>
    unwrap(exportBattle({ timeline: KILL }, format, options)).text;
  files.set('/exported.html', exported('html', { viewer }));

  for (const address of ['/exported.html', exported('link', { base: url('/') }).trim()]) {
    const page = await open(address, { review: true });
    await page.locator('button[aria-disabled=false]', { hasText: 'Next turning point' }).click();
    expect(await read(page, 'at')).toBe(KILL.endOf(SHOT));
    expect(await textOf(page.locator('.step.current p'))()).toMatch(
      /Turning point North holds the field: from \d\d% to 100%/,
    );
    expect(await press(page, 'End', 't')).toEqual([KILL.length - 1, KILL.endOf(SHOT)]);
    expect(page.workers()).toHaveLength(1);
    await page.close();
  }
});

test('a battle of nothing but notes has no turning point, and one side alone has no review', async () => {
  const page = await watch(formatLog(twins().timeline.events), { review: true });
  await page.getByRole('button', { name: 'No turning point' }).waitFor({ timeout: 60_000 });

  const alone = given({ title: 'Alone', rules: 'd6-capital', ships: [warship('anvil', 'North')] });
  const other = await watch(formatLog(alone.timeline.events));
  await other.getByRole('button', { name: 'Estimate who was winning' }).click();
  await expect.poll(textOf(other.locator('.review'))).toContain('at least two sides');
});

test('a review can be stopped, and the inspector says whether a roll mattered', async () => {
  const page = await watch(logOf('ambush'));
  // Both clicks come before the worker can answer, however fast it is.
  await page.locator('broadside-replay').evaluate(async (replay) => {
    for (const label of ['Estimate who was winning', 'Stop']) {
      const button = replay.shadowRoot.querySelector('.review .link');
      if (button.textContent.trim() !== label) throw new Error(button.textContent);
      button.click();
      await replay.updateComplete;
    }
  });
  expect(await textOf(page.locator('.review'))()).toBe('Estimate who was winning');

  const kill = await watch(formatLog(KILL.events), { at: KILL.endOf(SHOT) });
  await kill.getByRole('button', { name: 'Did this roll matter?' }).click();
  await kill.locator('.impact[aria-busy=false]').waitFor({ timeout: 60_000 });
  expect(await textOf(kill.locator('.impact'))()).toMatch(
    /This roll mattered\. ?North holds the field: 100% as it fell, \d\d% had it been thrown again/,
  );
});
