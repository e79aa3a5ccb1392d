import { exportBattle, formatLog, unwrap } from '@broadside/engine';
import { duel, fixture, ordering, playFixture } from '@broadside/engine/testing';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { distPath, useSite } from './site';
import { drop, DUEL, paste, pick, stateOn, TablePage } from './table-page';

const site = useSite();

const timeline = playFixture('cruiser-and-corvette');
const LOG = formatLog(timeline.events);
const TITLE = 'A Mon Calamari cruiser and a corvette';
const exported = (format, base = undefined) =>
  unwrap(
    exportBattle({ timeline }, format, {
      base,
      viewer: readFileSync(distPath('site/broadside.js'), 'utf8'),
    }),
  ).text;

const shows = (page, part: object) => expect.poll(() => stateOn(page)).toMatchObject(part);
const alertOn = (page) => page.getByRole('alert').innerText();
const press = (page, name: string) => page.getByRole('button', { name }).first().click();

describe('opening', () => {
  test('a log, a battle file, an exported page and a link open by drop, picker and paste', async () => {
    const page = await site.open();
    const ways = [
      () => drop(page, 'a.battle.jsonl', LOG),
      () => pick(page, 'Open a file', 'a.yaml', fixture('battles/cruiser-and-corvette.yaml')),
      () => drop(page, 'a.html', exported('html')),
      () => paste(page, exported('link', 'https://example.org/')),
    ];
    for (const open of ways) {
      await page.getByRole('button', { name: 'New battle' }).waitFor();
      await open();
      await shows(page, { title: TITLE });
      await page.goBack();
    }
  });

  test('a link opens from the page’s own address, at its moment', async () => {
    const page = await site.open(`${exported('link', site.url('/')).trim()}&at=3`);
    await shows(page, { title: TITLE, seq: 3 });
  });

  test('a pasted link opens at its moment, and a reload keeps it in place of the served battle', async () => {
    const index = readFileSync(distPath('site/index.html'), 'utf8');
    site.files.set(
      '/served.html',
      index.replace('<broadside-app>', '<broadside-app src="duel.jsonl" live>'),
    );
    site.files.set('/duel.jsonl', formatLog(duel({ title: 'Served' }).timeline.events));
    const page = await site.open('/served.html');
    await shows(page, { title: 'Served' });
    await paste(page, `${exported('link', site.url('/')).trim()}&at=3).`);
    await shows(page, { title: TITLE, seq: 3 });
    await page.reload();
    await shows(page, { title: TITLE, seq: 3 });

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    expect(await alertOn(page)).toMatch(/no longer has the file/);
  });

  test('a log that is torn in the middle of a character still opens', async () => {
    const page = await site.open();
    const torn = Buffer.from(`${LOG}{"by":"É`).subarray(0, -1);
    await pick(page, 'Open a file', 'torn.battle.jsonl', torn);
    await shows(page, { title: TITLE });
  });

  test('what is none of these gets a sentence, and a battle file’s problems their lines', async () => {
    const page = await site.open();
    const said = async (name: string, text: string, words: RegExp) => {
      await drop(page, name, text);
      await expect.poll(() => alertOn(page)).toMatch(words);
    };
    await said(
      'list.txt',
      'milk, eggs',
      /^list.txt: found no ship or character: this seems to be ordinary text/,
    );
    await said('news.html', '<p>News</p>', /^news.html: this page was not exported by Broadside/);
    await said(
      'duel.yaml',
      DUEL.replace('hull: 6D', 'hull: six').replace('shields: 2D', 'sheilds: 2D'),
      /^duel.yaml:9: ships.hull: .*\n+duel.yaml:17: .*"shields"/,
    );
    const latin1 = Buffer.from(DUEL.replace('Duel', 'Étoile'), 'latin1');
    await pick(page, 'Open a file', 'old.yaml', latin1);
    await expect.poll(() => alertOn(page)).toMatch(/^old.yaml: this is not UTF-8 text/);
    await page.goto(site.url('/#battle=0123'));
    await expect.poll(() => alertOn(page)).toMatch(/^This battle is not in this browser/);
  });

  test('an exported page plays from disk without IndexedDB, where the site says why it cannot be continued', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'broadside-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'battle.html'), exported('html'));
    const page = await site.open('about:blank');
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await page.goto(pathToFileURL(join(folder, 'battle.html')).href);
    await shows(page, { title: TITLE });
    expect(await page.getByRole('alert').count()).toBe(0);
    const story = await page.evaluate(() =>
      [...document.querySelector('broadside-replay')!.children].map((child) =>
        child.checkVisibility(),
      ),
    );
    expect(new Set(story)).toEqual(new Set([false]));

    await page.goto(site.url('/'));
    await pick(page, 'Open a file', 'battle.html', exported('html'));
    await shows(page, { title: TITLE });
    await press(page, 'Continue');
    await expect.poll(() => alertOn(page)).toMatch(/storage failed/);
  });

  test('with `live`, the page follows its log as it grows, and through an outage', async () => {
    const index = readFileSync(distPath('site/index.html'), 'utf8');
    site.files.set(
      '/live.html',
      index.replace('<broadside-app>', '<broadside-app src="live.jsonl" live>'),
    );
    const upTo = (seq: number) =>
      site.files.set('/live.jsonl', formatLog(timeline.events.slice(0, seq + 1)));
    upTo(0);
    const page = await site.open('/live.html');
    await shows(page, { seq: 0 });
    upTo(timeline.endOf(1));
    await shows(page, { seq: timeline.endOf(1), ships: { corvette: { shields: { front: 4 } } } });
    site.files.delete('/live.jsonl');
    expect(await alertOn(page)).toMatch(/could not be fetched: the server answered 404/);
    upTo(timeline.length - 1);
    await shows(page, { seq: timeline.length - 1 });
    expect(await page.getByRole('alert').count()).toBe(0);

    site.files.set('/live.jsonl', `${formatLog(timeline.events)}oops\n`);
    await page.locator('.verdict.bad').waitFor();
  });

  test('with `live`, a battle that is under way opens at its end, and a finished one at its start', async () => {
    const index = readFileSync(distPath('site/index.html'), 'utf8');
    site.files.set(
      '/night.html',
      index.replace('<broadside-app>', '<broadside-app src="night.jsonl" live>'),
    );
    const night = duel();
    const record = (order) => {
      night.take(ordering(night.timeline, order, { at: '2026-01-01T20:00:00Z' }));
      site.files.set('/night.jsonl', formatLog(night.timeline.events));
    };
    record('end-round');
    await shows(await site.open('/night.html'), { seq: 2 });
    record('end-battle');
    await shows(await site.open('/night.html'), { seq: 0 });
  });
});

describe('starting and keeping battles', () => {
  test('from a form and pasted stat blocks, with options and only the table’s dice', async () => {
    const page = await site.open();
    await press(page, 'New battle');
    await press(page, 'Add a ship');
    await press(page, 'Start the battle');
    expect(await alertOn(page)).toMatch(/^Ship 1 is not finished/);
    await page.getByLabel('Name', { exact: true }).pressSequentially('<b>Red One');
    await page.getByLabel('Weapon 1', { exact: true }).pressSequentially('Lasers');
    await page.getByLabel('Hull', { exact: true }).fill('5D');
    const block = 'Craft: Picket\nScale: Capital\nLength: 200 meters\nHull: 3D\nShields: 1D\n';
    for (const name of ['Picket', 'Picket 2']) {
      await paste(page, block);
      await page.getByRole('heading', { name, exact: true }).waitFor();
    }
    await press(page, 'Only the table’s');
    await press(page, 'Three pips make a die');
    await page.getByText('Options of the rules').click();
    await page.getByLabel('Difficulties: short').fill('12');
    await press(page, 'Start the battle');

    const table = await new TablePage(page).settled();
    // Three points to a die, and one for each full 100 metres.
    await shows(page, {
      ships: {
        'b-red-one': { name: '<b>Red One', hull: { max: 16 } },
        picket: { hull: { max: 11 } },
        'picket-2': { name: 'Picket 2' },
      },
    });
    await table.click('Ships > <b>Red One', 'Target > Picket 2', 'Range > short');
    expect(await table.text('.give')).toMatch(/4D attack, needs 12 .* Throw at the table$/);
    expect(await table.button('Engine rolls').count()).toBe(0);
    await table.click('The battle > More');
    expect((await table.download('Download the log')).text).toContain('"carryPips":true');
  });

  test('from last week’s survivors, with their damage', async () => {
    const page = await site.open();
    await press(page, 'New battle');
    await pick(page, 'Add from a file', 'last.battle.jsonl', LOG);
    await page.getByRole('heading', { name: 'Corvette damaged' }).waitFor();
    await press(page, 'Start the battle');
    const { hull, shields } = JSON.parse(fixture('battles/cruiser-and-corvette.state.json')).ships
      .corvette;
    await shows(page, { seq: 0, ships: { corvette: { hull, shields } } });
  });

  test('a log that is taken on twice is one battle, which can be downloaded and deleted', async () => {
    const table = new TablePage(await site.open());
    const { page } = table;
    for (const text of [formatLog(timeline.events.slice(0, 1)), LOG, LOG]) {
      await pick(page, 'Open a file', 'a.battle.jsonl', text);
      await press(page, 'Continue');
      await table.settled();
      await press(page, 'Battles');
    }
    expect((await table.download('Download')).text).toBe(LOG);
    expect(await page.getByRole('link').allInnerTexts()).toEqual([TITLE]);
    page.on('dialog', (dialog) => dialog.accept());
    await press(page, 'Delete');
    await page.getByRole('link').waitFor({ state: 'detached' });
    await page.reload();
    await page.getByRole('button', { name: 'New battle' }).waitFor();
    expect(await page.getByRole('link').count()).toBe(0);
  });
});
