import { formatLog } from '@broadside/engine';
import { fixture, playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { useSite } from './site';
import { drop, DUEL, paste, TablePage } from './table-page';

const site = useSite();
const press = (page, name: string) => page.getByRole('button', { name }).first().click();
const card = (page, name: string) => page.getByRole('listitem', { name, exact: true });
const names = (page) => page.locator('broadside-setup h3 bdi').allInnerTexts();

test('a fleet outlasts a paste, a reload, Back and an example, each ship with its warnings', async () => {
  const page = await site.open('/#setup');
  await page.getByLabel('Title').fill('Game night');
  await press(page, 'Only the table’s');
  await paste(page, DUEL);
  await card(page, 'Cruiser').waitFor();
  await paste(page, 'Craft: Picket\nScale: Capital\nHull: 3D\n');
  await card(page, 'Picket').waitFor();
  await paste(page, 'Craft: Tender\nScale: Capital\nLength: 300 meters\nHull: 2D\n');
  await card(page, 'Tender').waitFor();

  const intact = async () => {
    await expect.poll(() => names(page)).toEqual(['Cruiser', 'Corvette', 'Picket', 'Tender']);
    expect(await page.getByLabel('Title').inputValue()).toBe('Game night');
    expect(await page.getByRole('button', { pressed: true }).allInnerTexts()).toContain(
      'Only the table’s',
    );

    expect(await card(page, 'Picket').innerText()).toMatch(/length/i);
    expect(await card(page, 'Tender').innerText()).not.toMatch(/length/i);
  };
  await page.reload();
  await intact();
  await press(page, 'Back');
  await press(page, 'Play it yourself');
  await press(page, 'Bring that back');
  await intact();
  await page.goBack();
  await press(page, 'New battle');
  await intact();
});

test('a weapon keeps its figures without its name, one side is pointed out, and a sequel is named', async () => {
  const page = await site.open('/#setup');
  await page.getByLabel('Title').waitFor();
  await paste(page, DUEL.replace('damage: 4D}]', 'damage: 7D+1}]'));
  await press(page, 'Edit');
  const weapon = page.getByLabel('Weapon 1', { exact: true });
  await weapon.fill('');
  await weapon.blur();
  await weapon.fill('Heavy guns');
  expect(await page.getByLabel('Damage').first().inputValue()).toBe('7D+1');

  await card(page, 'Corvette').getByLabel('Side').fill('rebel');
  await page.getByText('Every ship is on one side, Rebel').waitFor();
  await press(page, 'Start the battle with one side');
  const table = await new TablePage(page).settled();
  await table.click('The battle > More', 'Download the log');
  await table.button('New battle with the survivors').click();
  expect(await page.getByLabel('Title').inputValue()).toBe('Duel, part 2');
});

test('survivors are carried over with the chosen damage restored, in both games', async () => {
  const carry = async (name: string, restore: string) => {
    const page = await site.open('/#setup');
    await page.getByLabel('Title').waitFor();
    await paste(page, formatLog(playFixture(name).events));
    await press(page, restore);
    await page.reload();
    await press(page, 'Start the battle');
    const table = await new TablePage(page).settled();
    return [(await table.state()).ships, JSON.parse(fixture(`battles/${name}.state.json`)).ships];
  };

  const [d6, d6Before] = await carry('blockade-run', 'Ammunition');
  expect([d6.escort.ammo, d6.picket.hull]).toEqual([{ torpedoes: 6 }, d6Before.picket.hull]);

  const [d10, d10Before] = await carry('dogfight', 'Hull and systems');
  expect([d10Before.kite.modules.engine.hp, d10.kite.modules.engine.hp]).toEqual([2, 10]);
  expect(d10.hawk.ammo).toEqual({ launcher: 1 });
});

test('a dropped compendium and a pasted sheet give ships, and characters who are put aboard', async () => {
  const page = await site.open('/#setup');
  await page.getByLabel('Title').waitFor();
  await drop(page, 'ships.db', fixture('imports/compendium.db'));
  await page.getByRole('listitem', { name: 'Ilsa Marr' }).waitFor();
  await paste(page, fixture('imports/player-sheet.txt'));
  const board = (who, ship) =>
    page.getByRole('listitem', { name: who }).getByRole('button', { name: ship }).click();
  await board('Tam Quell', 'Aboard Needle');
  await press(page, 'Start the battle');
  expect(await page.getByRole('alert').innerText()).toContain('Ilsa Marr is aboard no ship');
  await page.reload();
  await board('Ilsa Marr', 'Aboard Bulwark');
  await press(page, 'Start the battle');
  const { ships } = await (await new TablePage(page).settled()).state();
  expect(Object.values(ships).map(({ characterPoints }) => characterPoints)).toEqual([
    { 'tam-quell': 5 },
    { 'ilsa-marr': 7 },
  ]);
});
