import { expect, test } from 'vitest';
import { STANDOFF, useHostedTables } from './seat-pages';
import { caller } from '../../cli/test/hosting';

const { host, sit } = useHostedTables();

test('a replay behind the screen shows no other side’s sheet, dice or chances, until it is lowered', async () => {
  const { links } = await host(`diceFrom: typed\n${STANDOFF.d6}`, ['--seat', 'Ana=Rebel']);
  const gm = caller(links.gm);
  const rolls = { attack: { total: 23 }, damage: { total: 5 }, resistance: { total: 31 } };
  const shot = { do: 'fire', ship: 'kite', weapon: 'gun', target: 'hawk', range: 'short', rolls };
  expect((await gm('order', { after: 0, order: shot })).status).toBe(200);

  const { page } = await sit(links.watch, { viewport: { width: 1280, height: 800 } });
  await page
    .getByRole('button', { name: /replay/i })
    .first()
    .click();
  const replay = page.locator('broadside-replay');
  const tabs = () => replay.getByRole('tab').allInnerTexts();
  const open = (tab) => replay.getByRole('tab', { name: tab }).click();
  const sheetOf = (ship) => replay.locator(`article[data-ship=${ship}]`).first().innerText();
  const pools = async () => {
    await open('Dice');
    await replay.locator('.entry.roll').first().waitFor();
    return replay.locator('.entry.roll .text b').allInnerTexts();
  };

  expect(await pools()).toEqual(['Resistance 9D']);
  expect(await tabs()).not.toContain('Summary');
  if ((await tabs()).includes('Ships')) await open('Ships');
  expect(await sheetOf('kite')).toContain('behind the game master’s screen');
  expect(await sheetOf('hawk')).toMatch(/Hull/i);
  await replay.getByText('stops spoilers, not snooping').waitFor();
  await replay.getByText('The chances to win are behind').waitFor({ state: 'attached' });

  await gm('settings', { screen: false });
  await expect.poll(() => sheetOf('kite')).toMatch(/Hull/i);
  expect(await pools()).toHaveLength(3);
});
