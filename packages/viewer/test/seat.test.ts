import { expect, test } from 'vitest';
import { caller } from '../../cli/test/hosting';
import { STANDOFF, useHostedTables } from './seat-pages';
import { violations } from './site';
import type { TablePage } from './table-page';

const { open, host } = useHostedTables();
const LAPTOP = { viewport: { width: 1280, height: 800 } };

const give = async (table: TablePage) => {
  await table.console.locator('.give .answers button').click();
  await table.settled();
};
const says = (table: TablePage, words: string | RegExp) =>
  table.page.getByText(words).first().waitFor();
const eventsIn = (log: string) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function stand(table: TablePage, answer: string) {
  if (!(await table.button(answer).isVisible())) await table.unfold('Standing answers');
  await table.click(answer);
  await expect.poll(() => table.button(answer).getAttribute('aria-pressed')).toBe('true');
}

/** In each game, how a target comes to be asked something, how it answers, and how it need not. */
const GAMES = [
  {
    game: 'd6',
    aim: ['Range > short'],
    beAsked: async () => {},
    answer: (table) => table.console.getByRole('button', { name: 'No', exact: true }).click(),
    standing: 'Never evade',
  },
  {
    game: 'd10',
    aim: [],
    beAsked: (table) => stand(table, 'Ask me for each'),
    answer: (table) => stand(table, 'The engine rolls'),
    standing: 'Never defend',
  },
];

test.each(GAMES)(
  '$game: three profiles play two rounds over plain HTTP, through a reload and a restart',
  async ({ game, aim, beAsked, answer, standing }) => {
    const table = await host(STANDOFF[game]);
    const { links, place } = table;
    const [gm, ana, ben] = await Promise.all([
      open(links.gm, LAPTOP),
      open(links.seats.Ana),
      open(links.seats.Ben),
    ]);
    expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
    await says(gm, '2/2');
    await expect.poll(() => place.read('log').match(/chain-committed/g)?.length).toBe(2);
    const allSay = (words: string) => Promise.all([gm, ana, ben].map((seat) => says(seat, words)));

    await allSay('Round 1. Yet to act: Hawk and Kite.');
    expect(await ana.console.getByRole('group', { name: 'Ships' }).innerText()).toBe('Hawk');
    expect(await ana.button('(End|Next) round').count()).toBe(0);
    await beAsked(ben);
    await ana.click(...aim);
    await give(ana);
    await says(ana, 'Waiting for Ben to answer.');
    await ben.reload();
    await answer(ben);
    await ana.click('Orders > Done');
    await allSay('Yet to act: Kite.');
    await stand(ana, standing);
    await give(ben);
    await ben.click('Orders > Done');
    await allSay('Every ship is done.');
    await gm.click('End round');
    await allSay('Round 2. Yet to act');

    await table.kill();
    await says(ana, 'The host does not answer');
    await table.restart();
    for (const seat of [gm, ana, ben])
      await seat.page.getByText('The host does not answer').waitFor({ state: 'detached' });
    await give(ben);
    await ben.click('Orders > Done');
    await allSay('Yet to act: Hawk.');
    await beAsked(ben);
    await give(ana);
    await says(gm, 'Waiting for Ben to answer.');
    await answer(ben);
    await ana.click('Orders > Done');
    await allSay('Every ship is done.');
    await gm.click('End round');
    await allSay('Round 3. Yet to act');

    const audit = await place.json('audit', 'log');
    expect(audit).toMatchObject({ ok: true, cuts: { uncut: 0 }, rolls: { typed: 0 } });
    expect(Object.keys(audit.cuts.by).toSorted()).toEqual(['Ana', 'Ben']);
    const givers = eventsIn(place.read('log')).flatMap(({ type, by }) =>
      type === 'order-given' ? by : [],
    );
    // Each player fires, and then says that they are done.
    expect(givers.join()).toBe('Ana,Ana,Ben,Ben,Game master,Ben,Ben,Ana,Ana,Game master');
    for (const seat of [gm, ana, ben]) expect(await seat.receipt()).toBe(audit.receipt);
  },
);

test('a form outlasts a lost race and a reload, a lost reply acts once, and a rewritten log raises the alarm', async () => {
  const table = await host(STANDOFF.d6);
  const { links, place } = table;
  const [ana, watcher] = await Promise.all([open(links.seats.Ana), open(links.watch)]);
  await expect.poll(() => place.read('log')).toContain('chain-committed');
  const early = place.read('log');
  await ana.click('Range > long');
  expect(await violations(ana.page)).toEqual([]);

  const gameMasterGetsInFirst = async (route) => {
    await place.ok('order', 'log', { do: 'note', text: 'A flare' });
    await route.continue();
  };
  await ana.page.route('**/api/order', gameMasterGetsInFirst, { times: 1 });
  await give(ana);
  expect(await ana.text('[role=alert]')).toMatch(/moved on/);
  await ana.reload();
  expect(await ana.button('Range > long').getAttribute('aria-pressed')).toBe('true');

  const replyIsLost = async (route) => {
    await route.fetch({ url: route.request().url().replace('table.test', '127.0.0.1') });
    await route.abort();
  };
  await ana.page.route('**/api/order', replyIsLost, { times: 1 });
  await give(ana);
  await says(watcher, 'Waiting for Ben to answer.');
  expect(await watcher.console.count()).toBe(0);
  const honest = place.read('log');
  expect(honest.match(/"do":"fire"/g)).toHaveLength(1);
  expect(await ana.page.getByRole('alert').count()).toBe(0);

  await table.kill();
  place.write('log', early);
  await table.restart();
  await says(ana, 'the host’s log cannot be trusted');
  await ana.page.reload();
  expect((await ana.download('Download my copy')).text).toBe(honest);
  expect(await ana.console.count()).toBe(0);
});

test('the game master adds a seat, replaces its link, and rolls uncut while nobody can cut', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const gm = await open(links.gm, LAPTOP);
  await gm.click('Initiative');
  await give(gm);
  await gm.click('Roll the rest of this order uncut');
  await says(gm, 'Yet to act');
  expect((await place.json('audit', 'log')).cuts.uncut).toBe(2);

  const { page } = gm;
  await page.getByRole('button', { name: /^Seats/ }).click();
  const form = page.getByRole('form', { name: 'New seat' });
  await form.getByLabel('Player').fill('<b>Cy');
  await form.getByRole('button', { name: 'Kite' }).click();
  await form.getByRole('button', { name: 'Add the seat' }).click();
  const seat = page.getByRole('region', { name: 'Seat of <b>Cy' });
  await seat.getByText('QR code').click();
  expect(
    await seat.getByRole('img').evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBeGreaterThan(0);
  expect(await violations(page)).toEqual([]);

  const cy = await open(await seat.locator('code').innerText());
  await cy.button('Ships > Kite').waitFor();
  await seat.getByText('connected').waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await seat.getByRole('button', { name: 'Replace it' }).click();
  await says(cy, 'This link no longer works');
});

test('eight tabs in one browser leave it connections for orders', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const ana = await open(links.seats.Ana);
  const held = new Set();
  const context = ana.page.context();
  context.on('request', (request) => /wait=[1-9]/.test(request.url()) && held.add(request));
  for (const end of ['requestfinished', 'requestfailed'])
    context.on(end, (request) => held.delete(request));
  for (let tabs = 1; tabs < 8; tabs++) {
    const tab = await context.newPage();
    await tab.goto(ana.page.url().replace(/#.*/, '') + new URL(links.watch).hash);
    await tab.getByText('Watching').waitFor();
  }
  await expect.poll(() => held.size).toBe(0);
  await ana.page.bringToFront();
  await ana.click('Range > long');
  await give(ana);
  expect(place.read('log')).toContain('"do":"fire"');
});

test('a cut that comes too late is a plain line, which stays dismissed', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const ana = await open(links.seats.Ana);
  await expect.poll(() => place.read('log')).toContain('chain-committed');
  const tooLate = async (route) => {
    await place.ok('answer', 'log', 'uncut');
    await route.continue();
  };
  await ana.page.route('**/api/cut', tooLate, { times: 1 });
  await caller(links.gm)('order', { after: 1, order: 'initiative' });
  await says(ana, 'was not used');
  expect(await ana.page.getByRole('alert').count()).toBe(0);
  await ana.page.getByRole('button', { name: 'Dismiss' }).click();
  await ana.page.getByRole('button', { name: 'Dismiss' }).waitFor({ state: 'detached' });
  await ana.reload();
  expect(await ana.page.getByRole('button', { name: 'Dismiss' }).count()).toBe(0);
});
