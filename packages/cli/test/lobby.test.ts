import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync, symlinkSync } from 'node:fs';
import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { caller, occupy, startHost, startLobby } from './hosting';
import { BIN, workplace } from './terminal';

const SEATS = [{ name: 'Ana', what: ['Rebel'] }];

/** A sealed duel as a browser would hand it over, with nothing of it left in the data folder. */
async function duel(place) {
  await place.ok('new', 'duel.yaml', '-o', 'log', '--force');
  const secret = place.read(`home/secrets/${readdirSync(place.path('home/secrets'))[0]}`).trim();
  rmSync(place.path('home'), { recursive: true });
  return { log: place.read('log'), secret, reserves: [], seats: SEATS };
}

const files = (place) =>
  existsSync(place.path('home/battles'))
    ? readdirSync(place.path('home/battles')).filter((name) => !name.startsWith('.'))
    : [];
const tableOf = async ({ ask }, name = 'duel') => (await ask('GET', `tables/${name}`)).body;
const anasLink = async (lobby) => (await tableOf(lobby)).players.invitations.seats.Ana.link;
const problemOf = ({ body }) => body.problems[0].message;

test('only the page with the key can host, and a battle that is refused leaves no file', async () => {
  const place = workplace();
  const battle = await duel(place);
  const { ask, address } = await startLobby(place);
  const authorization = `Bearer ${address.hash.slice(5)}`;
  const origin = 'https://other.example';
  for (const [status, headers] of [
    [401, {}],
    [401, { origin, 'content-type': 'text/plain' }],
    [401, { authorization: `Bearer ${'0'.repeat(32)}` }],
    [403, { authorization, host: `other.example:${address.port}` }],
  ]) {
    expect((await ask('PUT', 'battles/duel', battle, headers)).status).toBe(status);
    expect((await ask('GET', 'battles', undefined, headers)).status).toBe(status);
  }
  const preflight = await ask('OPTIONS', 'battles/duel', undefined, { origin });
  expect([preflight.status, preflight.headers['access-control-allow-origin']]).toEqual([
    401,
    undefined,
  ]);
  expect((await ask('GET', '../', undefined, {})).body).not.toContain(address.hash.slice(5));

  for (const [name, change, problem] of [
    ['..%2Fduel', {}, 'letters, digits and hyphens'],
    ['duel', { log: 7 }, 'this request takes'],
    ['duel', { log: battle.log.replace('Cruiser', 'Cruisor') }, 'event 0 was changed'],
    ['duel', { secret: '0'.repeat(64) }, 'not that of its dice'],
    ['duel', { secret: undefined }, 'the seal cannot be revealed'],
    ['duel', { reserves: [{}] }, 'reserves are not ships'],
    ['duel', { seats: [{ name: 'Ana', what: ['nobody'] }] }, 'no side, ship or character'],
  ])
    expect(problemOf(await ask('PUT', `battles/${name}`, { ...battle, ...change }))).toMatch(
      problem,
    );
  expect(problemOf(await ask('GET', 'battles/..%2F..%2Flog'))).toContain('no longer in');
  expect(files(place)).toEqual([]);
});

test('a double tap makes one table, whose links outlast a restart, a busy port and another host', async () => {
  const place = workplace();
  const battle = await duel(place);
  let lobby = await startLobby(place);
  battle.autopilot = ['cruiser', 'corvette'];
  const taps = await Promise.all([1, 2].map(() => lobby.ask('PUT', 'battles/duel', battle)));
  expect([taps.map(({ status }) => status), files(place)]).toEqual([
    [200, 200],
    ['duel.battle.jsonl'],
  ]);
  const { ownLink, players } = await tableOf(lobby);
  expect(JSON.stringify(players)).not.toContain(new URL(ownLink).hash);
  const link = await anasLink(lobby);
  const log = 'home/battles/duel.battle.jsonl';
  expect((await place.run('host', log, '--bind', '127.0.0.1')).err).toContain('already hosted');

  await lobby.kill();
  lobby = await startLobby(place);
  const hosts = async () => (await lobby.ask('GET', 'battles')).body.map(({ host }) => host);
  expect([await hosts(), await tableOf(lobby)]).toEqual([[null], null]);
  const { port, hash } = new URL(link);
  const free = await occupy(port);
  const busy = await lobby.ask('PUT', 'tables/duel');
  expect([busy.status, problemOf(busy)]).toEqual([409, expect.stringContaining(`port ${port}`)]);
  await free();
  await lobby.ask('PUT', 'tables/duel');
  expect([await anasLink(lobby), await hosts()]).toEqual([link, ['this']]);
  // The autopilot keeps its ships, but for the one that Ana now plays.
  expect(await caller(link)('log?after=-1')).toMatchObject({
    seat: { name: 'Ana' },
    table: { autopilot: ['corvette'] },
  });

  await lobby.ask('DELETE', 'tables/duel');
  await occupy(port);
  await lobby.ask('PUT', 'tables/duel?port=any');
  const moved = new URL(await anasLink(lobby));
  expect([moved.hash, moved.port === port]).toEqual([hash, false]);

  await lobby.ask('DELETE', 'tables/duel');
  const other = await startHost(place, log);
  expect((await lobby.ask('PUT', 'tables/duel')).status).toBe(200);
  expect([await tableOf(lobby), await hosts()]).toEqual([{ ownLink: other.links.gm }, ['another']]);
  expect(problemOf(await lobby.ask('DELETE', 'battles/duel'))).toContain('already hosted');
  await other.kill();
  await lobby.ask('DELETE', 'battles/duel');
  expect(files(place)).toEqual([]);
});

test('an outside game goes on next week without --game, and a damaged file hides no other', async () => {
  const place = workplace();
  place.write('game.js', fixture('games/skirmish.js'));
  place.write('battle.yaml', fixture('games/skirmish.yaml'));
  await place.ok('run', 'battle.yaml', '--game', 'game.js', '-o', 'log');
  const battle = {
    log: place.read('log'),
    reserves: [],
    seats: [{ name: 'Ana', what: ['Patrol'] }],
  };
  const first = await startLobby(place, '--game', 'game.js');
  expect((await first.ask('PUT', 'battles/duel', battle)).body).toBe(null);
  const link = await anasLink(first);
  await first.kill();
  rmSync(place.path('game.js'));
  place.write('home/battles/torn.battle.jsonl', 'not a log');

  const lobby = await startLobby(place);
  const { body: listed } = await lobby.ask('GET', 'battles');
  expect(Object.fromEntries(listed.map(({ name, stage }) => [name, stage]))).toEqual({
    duel: expect.stringMatching(/^Round/),
    torn: expect.stringMatching(/^Unreadable/),
  });
  expect((await lobby.ask('PUT', 'tables/duel')).body).toBe(null);
  expect(await anasLink(lobby)).toBe(link);
  const [, script] = /games="(.+?)"/.exec(await (await fetch(link)).text());
  expect(await (await fetch(new URL(script, link))).text()).toBe(fixture('games/skirmish.js'));
  // A page is handed the game, and a command line never runs one that it was not given.
  expect((await place.run('order', link, 'note Hello')).err).toContain('with --game');
});

test('with no arguments, a terminal gets the page of the Broadside that is running, and a pipe gets help', async () => {
  const place = workplace();
  const [printed] = await once(place.start('view', '--no-open').stdout, 'data');
  const [address] = /http\S+/.exec(printed);
  writeFileSync(place.path('browser'), '#!/bin/sh\necho "$1" > opened', { mode: 0o755 });
  // xdg-open runs $BROWSER where there is no desktop, and macOS runs the `open` on the path.
  symlinkSync('browser', place.path('open'));
  place.write('terminal.cjs', 'process.stdin.isTTY = process.stdout.isTTY = true;');
  const script =
    'exec env -i PATH="$PWD:/usr/bin:/bin" BROWSER="$PWD/browser" BROADSIDE_HOME=home NO_COLOR=1 "$@"';
  const command = [process.execPath, '--require', './terminal.cjs', BIN];
  const second = await place.finished(place.launch('sh', ['-c', script, 'sh', ...command]));
  expect(second).toMatchObject({ status: 0, out: expect.stringContaining('already running') });
  await expect.poll(() => place.read('opened')).toMatch(/#key=\w+&home\n$/);

  // Other users can read the browser's command line, so what it holds buys the key once, and nothing else.
  const [[base, key], [, ticket]] = [address, place.read('opened')].map((one) =>
    one.split(/#key=|&/),
  );
  const get = (path, token = ticket) =>
    fetch(`${base}lobby/${path}`, { headers: { authorization: `Bearer ${token}` } });
  expect(ticket).not.toContain(key);
  expect((await get('battles')).status).toBe(401);
  expect((await get('key', '0'.repeat(64))).status).toBe(401);
  expect(await (await get('key')).json()).toBe(key);
  expect((await get('key')).status).toBe(401);
  expect((await place.finished(place.start())).err).toContain('Usage:');

  // One that has another port leads to it, for the battles that the browser keeps there.
  const { ask } = await startLobby(place);
  expect((await ask('PUT', `ports/${new URL(address).port}`)).body).toBe(address);
});
