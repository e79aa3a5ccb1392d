import { existsSync, readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { SECRET, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { HOST_LIMITS } from '../src/host/limits';
import { caller, chainFrom, hostedDuel, SEATS, startHost } from './hosting';
import { workplace } from './terminal';

const note = (text) => ({ do: 'note', text });
const statuses = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);

test('a shot goes from one seat to the other, with every roll cut by the target’s device', async () => {
  const { place, Ana, Ben, watcher } = await hostedDuel();
  const chain = chainFrom(SECRET);
  await Ben('chain', { link: chain[0] });
  const device = new AbortController();
  const polling = Ben(`log?after=999&wait=60&chain=${chain[0]}`, undefined, device).catch(() => 0);
  await Ben(`log?after=1&chain=${chain[0]}`);

  const { pending, events } = await Ana('order', { after: 1, order: shot() });
  expect([events[0].by, pending.name]).toEqual(['Ana', 'evade']);
  let after = events.at(-1).seq;
  expect((await Ana('answer', { after, answer: false })).status).toBe(403);
  await Ben('answer', { after, answer: false });

  for (let cuts = 0, waiting = true; waiting;) {
    const reply = await Ben(`log?after=${after}&wait=60&chain=${chain[0]}`);
    after = reply.events.at(-1).seq;
    if (reply.events.at(-1).type === 'cut-asked') await Ben('cut', { after, link: chain[++cuts] });
    waiting = reply.pending !== null;
  }
  device.abort();
  await polling;

  const { lines, receipt } = await watcher('log?after=-1');
  expect(lines).toBe(place.read('log'));
  // Nine dice cannot miss at this range, so attack, damage and resistance are all rolled.
  expect(await place.json('audit', 'log', '--receipt', receipt)).toMatchObject({
    ok: true,
    rolls: { verified: 3 },
    cuts: { by: { Ben: 3 }, uncut: 0, unused: 0 },
  });
});

test('each kind of refusal has its status, and a double tap acts once', async () => {
  const { place, links, gm, Ana, watcher } = await hostedDuel();
  const order = (seat, given) => seat('order', { after: 0, order: given });
  expect(
    await statuses(
      caller(`${links.url}#seat=${'0'.repeat(32)}`)('log?after=-1'),
      order(watcher, note('no')),
      order(Ana, 'end-round'),
      order(Ana, shot({ adjust: { attack: '+1D' } })),
      Ana('seats'),
      order(gm, { do: 'dance' }),
      gm('order', '{"after": '),
      gm('log?after=soon'),
      order(gm, note('x'.repeat(HOST_LIMITS.bodyBytes))),
    ),
  ).toEqual([401, 403, 403, 403, 403, 400, 400, 400, 413]);

  const taps = await Promise.all([1, 2, 3].map(() => order(gm, 'end-round')));
  expect(taps.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(new Set(taps.map(({ receipt }) => receipt)).size).toBe(1);
  expect((await place.json('state', 'log')).round).toBe(2);
});

test('after a kill, the same command serves the same links and the whole log', async () => {
  const { place, links, gm, Ana, Ben, kill } = await hostedDuel();
  const { lines } = await gm('order', { after: 0, order: note('before') });
  expect((await place.run('host', 'log', '--bind', '127.0.0.1')).err).toContain('already hosted');
  await kill();

  const again = await startHost(place, 'duel.yaml', '-o', 'log');
  expect(again.links).toEqual(links);
  expect((await Ana('log?after=0')).lines).toBe(lines);

  // On the host's machine the command line is the game master's seat, so the target is asked, and the dice wait for a cut.
  const waiting = Ana('log?after=1&wait=60');
  const { pending } = await place.json('order', 'log', shot());
  expect([(await waiting).events[0].by, pending.name]).toEqual(['Game master', 'evade']);
  const after = (await Ben('log')).events.length - 1;
  expect((await Ben('answer', { after, answer: false })).pending.name).toBe('attack');

  await again.kill();
  expect((await place.json('answer', 'log', 'engine')).events[0].type).toBe('dice-rolled');
});

test('the game master adds a seat and replaces a link, which ends the old one at once', async () => {
  const { gm, Ana } = await hostedDuel();
  const { seats } = await gm('seat', { name: 'Cy', what: ['cruiser'] });
  expect((await caller(seats.Cy.link)('log?after=0')).seat.ships).toEqual(['cruiser']);
  expect((await gm('seat', { name: 'Di', what: ['nobody'] })).status).toBe(400);

  expect((await gm('remove-seat', { name: 'Game master' })).status).toBe(400);

  const leaked = Ana('log?after=0&wait=60');
  const replaced = await gm('replace-link', { name: 'Ana' });
  await gm('remove-seat', { name: 'Cy' });
  const links = [replaced.seats.Ana.link, seats.Cy.link].map((link) => caller(link)('log'));
  expect(await statuses(leaked, Ana('log'), ...links)).toEqual([401, 401, 200, 401]);
});

test('no route serves a token, a secret or another file', async () => {
  const { place, links, gm, Ana, Ben, watcher, said } = await hostedDuel();
  const [name] = readdirSync(place.path('home/secrets'));
  const chain = chainFrom(place.read(`home/secrets/${name}`).trim());
  const served = [Ana('log?after=-1'), watcher('log?after=-1'), Ana('seats'), Ana('order', {})];
  const shown = JSON.stringify(await Promise.all(served)) + place.read('log') + said();
  const hidden = [gm, Ana, Ben, watcher].map(({ token }) => token).concat(chain[1], chain.at(-1));
  expect(hidden.filter((secret) => shown.includes(secret))).toEqual([]);

  const { hostname, port } = new URL(links.url);
  const statusOf = async (path) => {
    const socket = connect(Number(port), hostname);
    socket.write(`GET ${path} HTTP/1.1\r\nHost: table\r\nConnection: close\r\n\r\n`);
    return (await text(socket)).split(' ')[1];
  };
  const others = ['/log', `/home/secrets/${name}`, '/../cli/broadside.js', '/%2e%2e/package.json'];
  expect(await Promise.all(['/', '/broadside.js', ...others].map(statusOf))).toEqual([
    '200',
    '200',
    ...others.map(() => '404'),
  ]);
});

test('a seat past its limit on waiting requests is refused, and the others are not', async () => {
  const { gm, Ana } = await hostedDuel();
  const most = HOST_LIMITS.openRequests.seat;
  const polls = Array.from({ length: most + 1 }, () => Ana('log?after=0&wait=60'));
  const refused = await Promise.race(polls);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
  expect((await gm('order', { after: 0, order: note('heard') })).status).toBe(200);
  expect((await statuses(...polls)).filter((status) => status === 200)).toHaveLength(most);
});

test('behind a proxy, links carry its address, and its path may be passed on or stripped', async () => {
  const place = workplace();
  const first = await startHost(place, 'duel.yaml', '-o', 'log', '--port', 0);
  await first.kill();
  const { links, gm } = await startHost(place, 'log', '--url', 'https://table.example/friday');
  expect(links.gm).toBe(`https://table.example/friday/#seat=${gm.token}`);
  const at = (path) => caller(`${first.links.url}${path}#seat=${gm.token}`)('log');
  expect(await statuses(at(''), at('friday/'))).toEqual([200, 200]);
});

test.each([
  [['duel.yaml', ...SEATS], 'name the new log with -o'],
  [['duel.yaml', '-o', 'log', '--seat', 'Ana=Rebles'], 'Rebel'],
  [['duel.yaml', '-o', 'log', '--seat', 'Ana'], 'Ana=Rebel'],
  [['duel.yaml', '-o', 'log', '--webhook', 'hush-hush'], 'the webhook is not a web address'],
])('host %j is refused, and writes nothing', async (args, message) => {
  const { run, path } = workplace();
  const { status, err } = await run('host', ...args, '--bind', '127.0.0.1');
  expect([status, err, existsSync(path('log'))]).toEqual([
    2,
    expect.stringContaining(message),
    false,
  ]);
  expect(err).not.toContain('hush-hush');
});
