import { exportBattle, formatLog, readLog, unwrap } from '@broadside/engine';
import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { hostPage, read, textOf, tokenOf, useReplays } from './replays';
import { DUEL, paste, TablePage } from './table-page';

const { open, watch, files, url } = useReplays();
const BATTLE = unwrap(readLog(fixture('frozen/format-1/d10-dogfight.battle.jsonl'))).timeline;
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

test('a receipt that catches a forged log still does after a reload', async () => {
  const page = await watch(formatLog(BATTLE.events));
  await page.locator('.verdict').click();
  await page.getByLabel('A receipt to check').fill(`9:${'0'.repeat(32)}`);
  await press(page, 'Check');
  await page.locator('.verdict.bad').waitFor();
  await page.reload();
  await page.locator('.verdict:is(.good, .bad)').waitFor();
  expect(await textOf(page.locator('.verdict'))()).toBe('1 fault found first at event 9');
});

test('a link keeps its moment, from a page’s src and through Share, which remembers the address', async () => {
  files.set('/link.txt', unwrap(exportBattle({ timeline: BATTLE }, 'link', { at: 7 })).text);
  files.set('/linked.html', hostPage('<broadside-app src="/link.txt"></broadside-app>'));
  const page = await open('/linked.html');
  await expect.poll(() => read(page, 'at')).toBe(7);
  const share = async () => {
    await press(page, 'Share');
    await page.getByLabel('Link', { exact: true }).check();
  };
  const link = () => page.getByLabel('Preview').inputValue();
  await share();
  await page.getByLabel('Address of a viewer').fill('https://example.org/viewer/');
  await expect.poll(link).toMatch(/^https:..example.org.viewer.#.+&at=7\s*$/);
  await page.reload();
  await share();
  await expect.poll(link).toMatch(/^https:..example.org.viewer.#.+&at=7\s*$/);
});

test('fleets that are typed in two tabs are both kept, as are those of release 1.0', async () => {
  const first = await open('/#setup');
  const second = await first.context().newPage();
  await second.goto(url('/#setup'));
  const names = (page) => () => page.locator('broadside-setup h3 bdi').allInnerTexts();
  await second.getByLabel('Title').waitFor();
  for (const [page, name] of [
    [first, 'Picket'],
    [second, 'Tender'],
  ]) {
    await page.getByLabel('Paste ships').fill(`Craft: ${name}\nScale: Capital\nHull: 3D\n`);
    await press(page, 'Add these ships');
    await expect.poll(names(page)).toEqual([name]);
    expect(await page.getByLabel('Paste ships').inputValue()).toBe('');
  }
  await first.reload();
  await expect.poll(names(first)).toEqual(['Picket']);
  await press(first, 'Start the battle');
  await new TablePage(first).settled();
  await second.close();
  const third = await first.context().newPage();
  await third.goto(url('/#setup'));
  await expect.poll(names(third)).toEqual(['Tender']);

  await third.evaluate(() => {
    const fleet = (name) => ({ rules: 'd6-capital', ships: [{ values: { name } }] });
    const former = { ...fleet('Gull'), replaced: fleet('Tern') };
    localStorage.setItem('broadside unfinished fleet', JSON.stringify(former));
  });
  await third.reload();
  await expect.poll(names(third)).toEqual(['Gull']);
  await press(third, 'Bring that back');
  await expect.poll(names(third)).toEqual(['Tern']);
});

test('haste gives one order and no more, and an amendment’s dice outlast a reload', async () => {
  const table = await TablePage.start(await open(), DUEL, 'haste');
  const { page } = table;
  await table.click('Ships > Cruiser');
  await tokenOf(page, 'corvette').dblclick({ force: true });
  expect(await table.text('.ships [aria-pressed=true]')).toBe('Cruiser');

  await table.click('Range > long');
  await table.button('Throw at the table').focus();
  await page.keyboard.down('Enter');
  const asked = await table.question();
  await table.settled();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect([asked, await (await table.settled()).question()]).toEqual([
    expect.stringMatching(/evade/i),
    asked,
  ]);
  await table.click('No');
  await table.total(17);

  const { seq } = await table.state();
  await table.seek(1);
  await table.click('The battle > More', 'Amend', 'Range > short');
  await table.type('Why', 'It was closer', { enter: true });
  expect(await table.receipt()).toMatch(new RegExp(`^${seq}:`));
  await table.total(30);
  await table.type('Faces', '4 3');
  await table.reload();
  expect(await table.text('.give')).toContain('damage 30');
  expect(await table.console.getByRole('textbox', { name: 'Faces' }).inputValue()).toBe('4 3');

  await press(page, 'What if');
  await page.getByRole('heading', { name: /^Duel, what if from event/ }).waitFor();
});

test('no screen shows a direction control that came in a name', async () => {
  const page = await open('/#setup');
  const controlsShown = () =>
    page.evaluate(() => {
      const within = (root) =>
        [...root.querySelectorAll('*')].flatMap((element) => [
          ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
          ...['title', 'aria-label', 'label', 'placeholder'].map(
            (name) => element.getAttribute(name) ?? '',
          ),
          ...(element.shadowRoot ? within(element.shadowRoot) : []),
        ]);
      return within(document).filter((text) => text.includes('\u202e'));
    });
  await page.getByLabel('Title').waitFor();
  await paste(page, DUEL.replace(/(title|name|side): (\w)/g, '$1: $2\u202e'));
  await press(page, 'Edit');
  expect(await controlsShown()).toEqual([]);
  await press(page, 'Start the battle');
  const table = await new TablePage(page).settled();
  for (const step of ['Ships > Cruiser', 'Range > short', 'Engine rolls', 'No']) {
    await table.click(step);
    expect(await controlsShown()).toEqual([]);
  }
  for (const name of ['Dice', 'Audit', 'Luck', 'Summary']) {
    await page.getByRole('tab', { name }).click();
    await page.locator('#panel :is(h2, .entry)').first().waitFor();
    expect(await controlsShown()).toEqual([]);
  }
  await press(page, 'Battles');
  await page.getByRole('link').waitFor();
  expect(await controlsShown()).toEqual([]);
});
