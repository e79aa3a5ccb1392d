import { expect, test } from 'vitest';
import { caller } from '../../cli/test/hosting';
import type { PhonePage } from './phone-page';
import { eventsIn, STANDOFF, useHostedTables } from './seat-pages';
import { violations } from './site';
import { TablePage } from './table-page';

const { sit, preside, host } = useHostedTables();

const says = ({ page }: TablePage | PhonePage, words: string | RegExp) =>
  page.getByText(words).first().waitFor();

const fromForm = (phone: PhonePage, choice: string) =>
  phone.within('Change this order', (drawer) =>
    drawer.getByRole('button', { name: choice, exact: true }).click(),
  );

/** In each game, its shot, how a target comes to be asked something, how it answers, and how it need not. */
const GAMES = [
  {
    game: 'd6',
    shot: 'Fire',
    beAsked: async () => {},
    answer: (phone) => phone.press(/^No/),
    standing: 'Never evade',
  },
  {
    game: 'd10',
    shot: 'Dogfight',
    beAsked: (phone) => phone.stand('Ask me for each'),
    answer: async (phone) => {
      await phone.stand('The engine rolls');
      await phone.press(/^No effort/);
    },
    standing: 'Only as my order says',
  },
];

test.each(GAMES)(
  '$game: three profiles play two rounds over plain HTTP, through a reload and a restart',
  async ({ game, shot, beAsked, answer, standing }) => {
    const table = await host(STANDOFF[game]);
    const { links, place } = table;
    const [gm, ana, ben] = await Promise.all([
      preside(links.gm),
      sit(links.seats.Ana),
      sit(links.seats.Ben),
    ]);
    expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
    await says(gm, '2/2');
    await expect.poll(() => place.read('log').match(/chain-committed/g)?.length).toBe(2);
    const allSay = (toGm, toAna, toBen) =>
      Promise.all([says(gm, toGm), ana.headed(toAna), ben.headed(toBen)]);
    const fire = async (phone, target) => {
      await phone.choose(shot);
      await phone.aimAt(target);
      await phone.give(shot);
    };
    const finish = async (phone) => {
      await phone.headed('Your turn');
      await phone.press('Done');
    };
    const caughtUp = async (...phones) => {
      for (const phone of phones) await expect.poll(() => phone.receipt()).toBe(await gm.receipt());
    };

    await allSay('Round 1. Yet to act: Hawk and Kite.', 'Your turn', 'Your turn');
    expect(await ana.deck.locator('.condition b').first().innerText()).toBe('Hawk');
    expect(await ana.within('More…', (drawer) => drawer.innerText())).not.toMatch(
      /(End|Next) round/,
    );
    await beAsked(ben);
    await fire(ana, 'kite');
    await ana.headed('Waiting for Ben');
    await ben.page.reload();
    await ben.headed(game === 'd6' ? 'Your answer' : 'Your roll');
    await answer(ben);
    await finish(ana);
    await allSay('Yet to act: Kite.', 'Waiting for Kite', 'Your turn');
    await ana.stand(standing);
    await caughtUp(ben);
    await fire(ben, 'hawk');
    await finish(ben);
    await allSay('Every ship is done.', 'Waiting for the next round', 'Waiting for the next round');
    await gm.click('End round');
    await allSay('Round 2. Yet to act', 'Your turn', 'Your turn');

    await table.kill();
    await says(ana, 'The host does not answer');
    await table.restart();
    for (const seat of [gm, ana, ben])
      await seat.page.getByText('The host does not answer').waitFor({ state: 'detached' });
    await fire(ben, 'hawk');
    await finish(ben);
    await allSay('Yet to act: Hawk.', 'Your turn', 'Waiting for Hawk');
    await beAsked(ben);
    await caughtUp(ana);
    await fire(ana, 'kite');
    await says(gm, 'Waiting for Ben to answer.');
    await answer(ben);
    await finish(ana);
    await allSay('Every ship is done.', 'Waiting for the next round', 'Waiting for the next round');
    await gm.click('End round');
    await allSay('Round 3. Yet to act', 'Your turn', 'Your turn');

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
  const [ana, watcher] = await Promise.all([sit(links.seats.Ana), sit(links.watch)]);
  await expect.poll(() => place.read('log')).toContain('chain-committed');
  const early = place.read('log');
  await ana.aimAt('kite');
  await fromForm(ana, 'long');
  expect(await violations(ana.page)).toEqual([]);

  const gameMasterGetsInFirst = async (route) => {
    await place.ok('order', 'log', { do: 'note', text: 'A flare' });
    await route.continue();
  };
  await ana.page.route('**/api/order', gameMasterGetsInFirst, { times: 1 });
  await ana.give('Fire at Kite');
  expect(await ana.page.getByRole('alert').innerText()).toMatch(/moved on/);
  await ana.page.reload();
  expect(await ana.ready()).toContain('range long');

  const replyIsLost = async (route) => {
    await route.fetch({ url: route.request().url().replace('table.test', '127.0.0.1') });
    await route.abort();
  };
  await ana.page.route('**/api/order', replyIsLost, { times: 1 });
  await ana.give('Fire at Kite');
  await watcher.headed('Waiting for Ben');
  expect(await watcher.deck.getByRole('button').allInnerTexts()).toEqual(['Ships', 'Replay']);
  const honest = place.read('log');
  expect(honest.match(/"do":"fire"/g)).toHaveLength(1);
  expect(await ana.page.getByRole('alert').count()).toBe(0);

  await table.kill();
  place.write('log', early);
  await table.restart();
  await says(ana, 'the host’s log cannot be trusted');
  await ana.page.reload();
  expect((await new TablePage(ana.page).download('Download my copy')).text).toBe(honest);
  expect(await ana.deck.getByRole('button').allInnerTexts()).toEqual(['Ships', 'Replay']);
});

test('the game master adds a seat, replaces its link, and rolls uncut while nobody can cut', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const gm = await preside(links.gm);
  await gm.click('Initiative');
  await gm.console.locator('.give .answers button').click();
  await gm.click('Roll the rest of this order uncut');
  await says(gm, 'Yet to act');
  expect((await place.json('audit', 'log')).cuts.uncut).toBe(2);

  const { page } = gm;
  await page.getByRole('button', { name: /^Seats/ }).click();
  const form = page.getByRole('form', { name: 'New seat' });
  await page.getByRole('button', { name: 'Add a player' }).click();
  await form.getByLabel('Player').fill('<b>Cy');
  await form.getByRole('button', { name: 'Kite' }).click();
  await form.getByRole('button', { name: 'Add the seat' }).click();
  const seat = page.getByRole('region', { name: 'Seat of <b>Cy' });
  await seat.waitFor();
  expect(await violations(page)).toEqual([]);

  // While a code is on show, the game master's link is not even in the address bar.
  const own = new URL(links.gm).hash;
  const codes = page.getByRole('dialog', { name: 'QR codes' });
  await seat.getByRole('button', { name: 'QR code' }).click();
  const code = codes.getByRole('img', { name: 'QR code for <b>Cy' });
  expect(await code.evaluate((image) => image.decode().then(() => image.width))).toBeGreaterThan(
    600,
  );
  expect(page.url()).not.toContain(own);
  expect(await violations(page)).toEqual([]);
  const cy = await sit(await codes.locator('code').innerText());
  await cy.deck.locator('.condition', { hasText: 'Kite' }).waitFor();
  await codes.getByText('At the table').waitFor();
  await gm.reload();
  expect(page.url()).toContain(own);

  await page.getByRole('button', { name: /^Seats/ }).click();
  await seat.getByText('connected').waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await seat.getByRole('button', { name: 'Replace the link' }).click();
  await says(cy, 'This link no longer works');
});

test('eight tabs in one browser leave it connections for orders', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const ana = await sit(links.seats.Ana);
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
  await ana.aimAt('kite');
  await ana.give('Fire at Kite');
  expect(place.read('log')).toContain('"do":"fire"');
});

test('a cut that comes too late is a plain line, which stays dismissed', async () => {
  const { links, place } = await host(STANDOFF.d6);
  const ana = await sit(links.seats.Ana);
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
  await ana.page.reload();
  await ana.says('Round 1');
  expect(await ana.page.getByRole('button', { name: 'Dismiss' }).count()).toBe(0);
});
