import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { startHost } from '../../cli/test/hosting';
import { workplace } from '../../cli/test/terminal';
import { PhonePage } from './phone-page';
import { hostPage, set, sheetOf, showTab, textOf, useReplays } from './replays';
import { PHONE } from './site';
import { drop, TablePage } from './table-page';

const { open, files } = useReplays();

/** In each game: its first shot's label, a line of a sheet after it, and an order of its own to give. */
const GAMES = [
  {
    name: 'skirmish',
    // A burst of 5 and 2 on a hull of 26.
    shot: { target: 'warden', label: 'Hull 26 → 19', sheet: /Hull 19 of 26/ },
    order: { ship: 'warden', side: 'Patrol', clicks: ['Orders > Brace'], leaves: { braced: true } },
  },
  {
    name: 'house-rules',
    shot: { target: 'merlin', label: '', sheet: /Hull left.*Purged no/ },
    order: {
      ship: 'lancer',
      side: 'Empire',
      clicks: ['Orders > Purge'],
      leaves: { purged: true },
    },
  },
];

/** A workplace with the game's file and its example's log. The game marks any page that runs it. */
async function played(name) {
  const place = workplace();
  place.write('game.js', `${fixture(`games/${name}.js`)}globalThis.gameRan = true;\n`);
  const ion = '  - { do: ruling, ship: lancer, set: { ion: 3 }, why: a storm }\n';
  place.write('battle.yaml', fixture(`games/${name}.yaml`) + (name === 'house-rules' ? ion : ''));
  await place.ok('run', 'battle.yaml', '--game', 'game.js', '-o', 'log');
  const events = place.read('log').trim().split('\n').map(JSON.parse);
  const orders = events.filter(({ type }) => type === 'order-given');
  const afterShot = orders[orders.findIndex(({ data }) => data.order.do === 'fire') + 1].seq - 1;
  return { place, afterShot };
}

async function expectShot(page, at, { target, label, sheet }) {
  await page.locator('.verdict.good').waitFor();
  await set(page, { at });
  await page.locator('broadside-stage .shot.hit').waitFor({ state: 'attached' });
  expect(await textOf(page.locator('broadside-stage .call'))()).toContain(label);
  await expect.poll(textOf(sheetOf(page, target))).toMatch(sheet);
}

async function give(table, { ship, clicks, leaves }) {
  await table.click(`Ships > ${ship}`, ...clicks);
  await table.console.locator('.give .answers button').first().click();
  await expect.poll(async () => (await table.state()).ships[ship]).toMatchObject(leaves);
}

const notices = (page) => textOf(page.locator('.notices'))();

test.each(GAMES)(
  '$name is watched, played on and shared as a page',
  async ({ name, shot, order }) => {
    const { place, afterShot } = await played(name);
    const { stdout } = place.start('view', 'log', '--game', 'game.js', '--port', 0, '--no-open');
    const page = await open(/http\S+/.exec((await once(stdout, 'data'))[0])[0]);
    await expectShot(page, afterShot, shot);
    expect(await notices(page)).toContain('which is not part of Broadside');

    await set(page, { at: Infinity });
    await page.getByRole('button', { name: 'What if' }).click();
    const table = await new TablePage(page).settled();
    await give(table, order);

    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByText('The page carries the code of the game').waitFor();
    place.write('page.html', (await table.download('Download')).text);
    await page.goto(pathToFileURL(place.path('page.html')).href);
    await expectShot(page, afterShot, shot);
    expect(await notices(page)).toContain('This page runs the game');
    // The worker has the game too, or it could not have checked the rules.
    expect([page.workers().length, await textOf(page.locator('.verdict'))()]).toEqual([
      1,
      expect.not.stringContaining('rules not checked'),
    ]);
  },
);

test.each(GAMES)('$name is hosted, and a phone plays it', async ({ name, order }) => {
  const { place } = await played(name);
  const seat = ['--seat', `Ana=${order.side}`];
  const { links } = await startHost(place, 'log', '--game', 'game.js', '--port', 0, ...seat);
  const phone = new PhonePage(await open(links.seats.Ana, PHONE));
  await phone.within(/^Your seat/, (drawer) =>
    drawer.getByText('This page runs the game').waitFor(),
  );
  const label = order.clicks[0].replace('Orders > ', '');
  await phone.choose(label);
  await phone.give(label);
  const state = await place.json('state', 'log', '--game', 'game.js');
  expect(state.ships[order.ship]).toMatchObject(order.leaves);
  expect(await place.json('audit', 'log', '--game', 'game.js')).toMatchObject({ ok: true });
});

test.each(GAMES)(
  'a page of $name that is only read replays, and runs no code',
  async ({ name, shot }) => {
    const { place, afterShot } = await played(name);
    await place.ok('export', 'log', '--game', 'game.js', '--format', 'html', '-o', 'page.html');
    const page = await open();
    await page.getByRole('button', { name: 'New battle' }).waitFor();
    await drop(page, 'page.html', place.read('page.html'));
    await expectShot(page, afterShot, {
      ...shot,
      sheet: name === 'skirmish' ? /Hull 19/ : /Hull left/,
    });
    expect(await textOf(page.locator('.verdict'))()).toContain('rules not checked');
    for (const tab of ['Luck', 'Summary']) {
      await showTab(page, tab);
      await page.locator('#panel h2').first().waitFor();
    }
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByRole('alert').getByText('--game').waitFor();
    expect(await page.evaluate(() => globalThis.gameRan)).toBeUndefined();
  },
);

test('a replay takes games by address, and names a file that will not do; the page sets one up', async () => {
  const { place, afterShot } = await played('skirmish');
  files.set('/log', place.read('log')).set('/game.js', place.read('game.js'));
  files.set('/changed.js', `${place.read('game.js')}\n`);
  files.set(
    '/embeds.html',
    hostPage('<broadside-replay src="/log" games="/game.js"></broadside-replay>'),
  );
  const page = await open('/embeds.html');
  await expectShot(page, afterShot, GAMES[0].shot);
  for (const name of ['/changed.js', '/missing.js']) {
    await set(page, { games: [name] });
    await expect.poll(textOf(page.getByRole('alert'))).toContain(name);
  }

  files.set('/app.html', hostPage('<broadside-app games="/game.js"></broadside-app>'));
  await page.goto(new URL('/app.html#setup', page.url()).href);
  for (const name of ['Gull', 'Tern']) {
    await page.getByRole('button', { name: 'Add a ship' }).click();
    await page.getByLabel('Name', { exact: true }).fill(name);
  }
  await page.getByText(/Blue holds the field/).waitFor();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  const { ships } = await (await new TablePage(page).settled()).state();
  expect(ships.gull).toMatchObject({ hull: 10, heat: 0 });
});
