import {
  EXPORT_FORMATS,
  exportBattle,
  FORMATS,
  formatLog,
  openText,
  unwrap,
} from '@broadside/engine';
import { playFixture } from '@broadside/engine/testing';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { hostPage, press, read, set, textOf, useReplays } from './replays';

const { watch, open, files, url } = useReplays();

const DUEL = playFixture('cruiser-and-corvette');
const LOG = formatLog(DUEL.events);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const folder = mkdtempSync(join(tmpdir(), 'broadside-viewer-'));
afterAll(() => rmSync(folder, { recursive: true }));

const clipboardOf = (page: Page) => () => page.evaluate(() => navigator.clipboard.readText());
const eventsIn = (text: string) => unwrap(openText(text)).timeline.events;

async function download(page: Page, label: string) {
  await page.getByLabel(label, { exact: true }).check();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return { path, text: readFileSync(path, 'utf8') };
}

test('the Share menu gives every format as the engine makes it, with options and warnings', async () => {
  const page = await watch(LOG, CLIPBOARD);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect.poll(textOf(page.getByRole('alert'))).toContain('can foresee its rolls');

  for (const format of EXPORT_FORMATS.filter((name) => name !== 'html')) {
    const { text } = await download(page, FORMATS[format].label);
    expect(text).toBe(
      unwrap(exportBattle({ timeline: DUEL }, format, { base: url('/replay.html') })).text,
    );
  }
  expect(await download(page, 'The log itself')).toEqual({
    path: join(folder, 'a-mon-calamari-cruiser-and-a-corvette.battle.jsonl'),
    text: LOG,
  });

  await page.getByLabel('Survivors').check();
  expect((await download(page, FORMATS.ships.label)).text).toMatch(/hull: 8\b/);
  await page.getByLabel('Hull and systems').check();
  expect((await download(page, FORMATS.ships.label)).text).not.toMatch(/hull: 8\b/);

  await page.getByLabel(FORMATS.csv.label).check();
  await page.getByLabel('To event').fill('0');
  await expect.poll(textOf(page.getByRole('alert'))).toContain('There are no rolls to list');
  await page.getByLabel('To event').fill('');

  await page.getByLabel('Markdown').check();
  await page.getByLabel('Round', { exact: true }).fill('9');
  await expect.poll(textOf(page.getByRole('alert'))).toContain('Nothing has happened in round 9');
  await page.getByLabel('Round', { exact: true }).fill('2');
  await page.getByLabel('For side').selectOption('Empire');
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect
    .poll(clipboardOf(page))
    .toBe(unwrap(exportBattle({ timeline: DUEL }, 'markdown', { round: 2, side: 'Empire' })).text);
});

test('an exported page plays from disk with no network, exports itself, and reads without scripts', async () => {
  const viewer = await watch(LOG);
  await viewer.getByRole('button', { name: 'Share' }).click();
  const { path, text } = await download(viewer, 'Web page');
  expect(eventsIn(text)).toEqual(DUEL.events);

  const page = await open('about:blank', { offline: true });
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect.poll(textOf(page.locator('.verdict'))).toContain('No fault found');
  expect(page.workers()).toHaveLength(1);
  expect(await textOf(page.locator('.notices'))()).toContain(
    'only your own copy of Broadside can vouch for it',
  );
  await press(page, 'ArrowRight');
  expect(await textOf(page.locator('.call'))()).toBe('−2 front shield');
  await page.getByRole('button', { name: 'Share' }).click();
  expect((await download(page, 'Web page')).text).toBe(text);
  expect(requests.filter((address) => !address.startsWith('blob:'))).toEqual([
    pathToFileURL(path).href,
  ]);

  const still = await open(pathToFileURL(path).href, { javaScriptEnabled: false });
  expect(await still.locator('body').innerText()).toMatch(/front shield 6 → 4.*8 of 13/s);
});

test('a link to a moment opens there, whether or not the page’s address holds the battle', async () => {
  const page = await watch(LOG, CLIPBOARD);
  const [at] = await press(page, 'ArrowRight', 'l');
  await expect.poll(clipboardOf(page)).toBe(url(`/replay.html#at=${at}`));

  const app = await open('/', CLIPBOARD);
  await app.locator('broadside-app').evaluate((element, log) => (element.log = log), LOG);
  await app.locator('.verdict.good').waitFor();
  await set(app, { at: 12 });
  await app.getByRole('button', { name: 'Copy link to this moment' }).click();
  await expect.poll(textOf(app.locator('.toast'))).toMatch(/link to event 12 is copied.*foresee/);
  const opened = await open(await clipboardOf(app)());
  await expect
    .poll(() => read(opened, 'state'))
    .toMatchObject({ seq: 12, title: DUEL.start.title });
});

test('the module registers and exports the element, which audits in a worker too', async () => {
  files.set('/log', LOG);
  const script = `<script type="module">
    import { BroadsideReplay } from '/viewer/index.js';
    document.querySelector('main').append(Object.assign(new BroadsideReplay(), { src: '/log' }));
  </script>`;
  files.set('/module.html', hostPage('', script));
  const page = await open('/module.html#at=7');
  await expect.poll(textOf(page.locator('.verdict'))).toContain('No fault found');
  expect([await read(page, 'at'), page.workers().length]).toEqual([7, 1]);
});

test('the Share menu shows a picture of the order on show, and downloads it', async () => {
  const page = await watch(LOG, { at: DUEL.endOf(1) });
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Picture card').check();
  await page.getByLabel('Picture of').selectOption({ index: 1 });
  const size = () =>
    page.getByAltText('Preview').evaluate((image) => [image.naturalWidth, image.naturalHeight]);
  await expect.poll(size).toEqual([1200, 630]);
  const { path } = await download(page, 'Picture card');
  expect([path.slice(-4), readFileSync(path).subarray(1, 4).toString()]).toEqual(['.png', 'PNG']);
});

test('a log that was edited by hand plays, but Share gives out only the file as it is', async () => {
  const edited = LOG.replace('"total":33', '"total":34');
  const { seq } = DUEL.events.find(({ data }) => data.total === 33);
  const page = await watch(edited);
  await page.getByRole('button', { name: 'Share' }).click();
  for (const format of await page.getByRole('radio').all()) {
    await format.check();
    if (await page.getByLabel('The log itself').isChecked()) continue;
    await expect
      .poll(textOf(page.getByRole('dialog').getByRole('alert')))
      .toMatch(new RegExp(`Event ${seq} was changed.*fork --at ${seq - 1}`));
    expect(await page.getByRole('button', { name: 'Download' }).count()).toBe(0);
  }
  expect((await download(page, 'The log itself')).text).toBe(edited);
});
