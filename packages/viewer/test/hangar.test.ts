import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { PHONE, useSite, violations } from './site';
import { drop, DUEL, paste, TablePage } from './table-page';

const site = useSite();
const button = (page, name) => page.getByRole('button', { name }).first();
const press = (page, name) => button(page, name).click();
const kept = (page) => () =>
  page.locator('broadside-hangar li:has(.icon:not([hidden])) b').allInnerTexts();
const tern = (hull) => `Craft: Tern\nScale: Capital\nLength: 100 meters\nHull: ${hull}\n`;

async function setUp(options = {}) {
  const page = await site.open('/#setup', options);
  await page.getByText('Ready-made').waitFor();
  // Simulating a fleet's chances is costly, and nobody stays to read them.
  await page.evaluate(() => {
    customElements.get('broadside-chances').prototype.willUpdate = () => {};
  });
  return page;
}

test('a first battle is built from the hangar, with characters seated by tap, drag and key', async () => {
  const page = await setUp();
  await press(page, 'Add Tinker to Blue');
  for (let more = 0; more < 2; more++) await press(page, 'One more');
  await press(page, 'Add Gnat to Red');

  await press(page, 'Add a character');
  await page.getByLabel('Paste a character').fill(fixture('imports/player-sheet.txt'));
  await press(page, 'Read this sheet');
  await page.getByLabel('Player').fill('Ana');
  expect(await violations(page)).toEqual([]);
  await press(page, 'Put aboard');
  await press(page, 'Add a character');
  await page.getByLabel('Name', { exact: true }).fill('Pell');
  await page.getByLabel('Gunnery').fill('six');
  await page
    .getByRole('dialog')
    .getByText(/^Gunnery: /)
    .waitFor();
  await page.getByLabel('Gunnery').fill('6D');
  await page.keyboard.press('Enter');

  await press(page, 'Top Turret gunner Pell');
  await press(page, 'Engineer The crew');
  await button(page, 'Pilot Tam Quell').dragTo(button(page, 'Copilot The crew'));
  await button(page, 'Engineer Pell').press('Enter');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await page.reload();
  await button(page, 'Copilot Pell').waitFor();
  expect(await violations(page)).toEqual([]);

  await press(page, 'Start the battle');
  const { ships } = await (await new TablePage(page).settled()).state();
  expect(Object.keys(ships)).toEqual(['tinker', 'gnat-1', 'gnat-2', 'gnat-3']);
  expect(ships.tinker.officers).toMatchObject({
    pell: { station: 'copilot' },
    'tam-quell': { station: 'engineer' },
  });
  await page.goto(site.url('/#setup'));
  await expect.poll(kept(page)).toEqual(['Pell', 'Tam Quell', 'Tinker']);
});

test('two tabs keep namesakes at once, a removal is taken back, and an export reads back in', async () => {
  const first = await setUp();
  const second = await first.context().newPage();
  await second.goto(site.url('/#setup'));
  await second.getByText('Ready-made').waitFor();
  await Promise.all([paste(first, tern('2D')), paste(second, tern('3D'))]);
  await expect.poll(kept(first)).toEqual(['Tern', 'Tern']);
  await press(first, 'Remove Tern from the hangar');
  await expect.poll(kept(second)).toEqual(['Tern']);
  await press(first, 'Put it back');
  await expect.poll(kept(first)).toEqual(['Tern', 'Tern']);

  const { text } = await new TablePage(first).download('Export the hangar');
  const phone = await setUp(PHONE);
  await drop(phone, 'hangar.json', text);
  await phone.getByText('both are kept: Tern (tern-2)').waitFor();
  await phone.getByLabel('Search the hangar').fill('ter');
  await expect
    .poll(() => phone.locator('broadside-hangar li b').allInnerTexts())
    .toEqual(['Tern', 'Tern']);
  await press(phone, 'Add Tern to Red');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('reinforcements join from the console, and the survivors are kept when it ends', async () => {
  const table = await TablePage.start(await site.open(), DUEL, 'seed');
  const { page } = table;
  await table.click('The battle > More', 'Join', 'One more', 'Add Lurcher to Empire');
  await expect
    .poll(async () => Object.keys((await table.state()).ships))
    .toEqual(['cruiser', 'corvette', 'lurcher-1', 'lurcher-2']);
  await table.click('Ships > Corvette', 'Orders > More', 'Orders > Ruling');
  await table.type('Ion', '2');
  await table.type('Why', 'a mine', { enter: true });
  await table.click('The battle > More', 'The battle > End battle', 'End the battle');
  await page.goto(site.url('/#setup'));
  await page.getByLabel('Search the hangar').fill('survived duel');
  await expect.poll(kept(page)).toEqual(['Corvette']);
});
