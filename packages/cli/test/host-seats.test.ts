import { once } from 'node:events';
import { cpSync, renameSync } from 'node:fs';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { fixture, fixturePath, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { caller, hostedDuel, SEATS, startHost } from './hosting';
import { workplace } from './terminal';

const note = (text) => ({ do: 'note', text });
const tokensOf = ({ gm, watch, seats }) =>
  [gm, watch, ...Object.values(seats)].map((link) => link.split('#')[1]);
const seatsAt = async (seat) =>
  (await seat('log')).table.seats.map(({ name, what }) => `${name}=${what}`);

test('a table that release 1.0.0 hosted resumes with its links, and a terminal seat cuts on', async () => {
  const place = workplace();
  for (const [from, to] of [
    ['host', 'home'],
    ['ana', 'home'],
    ['table.battle.jsonl', 'log'],
    ['duel.yaml', 'duel.yaml'],
  ])
    cpSync(fixturePath(`frozen/hosted-table/${from}`), place.path(to), { recursive: true });
  const { links } = await startHost(place, 'duel.yaml', '-o', 'log', '--port', 0);
  expect(tokensOf(links)).toEqual(tokensOf(JSON.parse(fixture('frozen/hosted-table/links.json'))));

  // Ben's standing answer is kept, so nobody is asked whether he evades.
  const fired = await place.run('order', links.seats.Ana, shot({ weapon: 'turbolasers' }));
  expect(fired).toMatchObject({
    status: 0,
    err: '',
    out: expect.stringContaining('does not evade'),
  });
  const audit = await place.json(
    'audit',
    'log',
    '--receipt',
    '16:4216cc99fef473f0572d42212fba5606',
  );
  expect(audit).toMatchObject({ ok: true, cuts: { uncut: 0, unused: 0 } });
  expect(audit.cuts.by.Ana).toBeGreaterThan(3);
  expect(place.read('log').match(/"chain-committed"/g)).toHaveLength(1);
});

test('seats changed on the page stay when the same flags are given again, and a changed flag applies', async () => {
  const { place, gm, kill } = await hostedDuel();
  await gm('seat', { name: 'Ana', what: ['corvette'] });
  await gm('remove-seat', { name: 'Ben' });
  await kill();
  const again = await startHost(place, 'duel.yaml', '-o', 'log', ...SEATS);
  expect(await seatsAt(gm)).toEqual(['Ana=corvette']);
  await again.kill();
  await startHost(place, 'log', '--seat', 'Ana=Rebel', '--seat', 'Ben=cruiser');
  expect(await seatsAt(gm)).toEqual(['Ana=corvette', 'Ben=cruiser']);
});

test.each(['new', 'run'])(
  'a log from "%s" keeps its seats when moved, and its copy is refused a second host',
  async (command) => {
    const place = workplace();
    await place.ok(command, 'duel.yaml', '-o', 'log');
    const first = await startHost(place, 'log', '--port', 0, ...SEATS);
    cpSync(place.path('log'), place.path('copy'));
    expect(await place.run('host', 'copy', '--port', 0, '--bind', '127.0.0.1')).toMatchObject({
      status: 2,
      err: expect.stringContaining('under another name, is already hosted'),
    });
    await first.kill();
    renameSync(place.path('log'), place.path('moved'));
    expect((await startHost(place, 'moved')).links).toEqual(first.links);
  },
);

test('a request that is still arriving when its link is replaced records nothing', async () => {
  const { place, links, gm, Ana } = await hostedDuel();
  const body = JSON.stringify({ after: 0, order: note('late') });
  const slow = request(`${links.url}api/order`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${Ana.token}`,
      'content-length': body.length,
      expect: '100-continue',
    },
  });
  await once(slow, 'continue');
  await gm('replace-link', { name: 'Ana' });
  const [reply] = await once(slow.end(body), 'response');
  expect([reply.statusCode, place.read('log').includes('late')]).toEqual([401, false]);
});

test('replies are never stored, long ones are compressed, and a link with %23 leads to its seat', async () => {
  const { links, gm, Ana } = await hostedDuel();
  const long = await gm('order', { after: 0, order: note('x'.repeat(9000)) });
  const replies = [
    await gm('seats'),
    long,
    await Ana('log'),
    await caller(`${links.url}#seat=0`)('log'),
  ];
  expect(
    replies.map(({ headers }) => [headers.get('cache-control'), headers.get('content-encoding')]),
  ).toEqual([
    ['no-store', null],
    ['no-store', 'gzip'],
    ['no-store', 'gzip'],
    ['no-store', null],
  ]);
  for (const mangled of ['%23seat=', '%23seat%3D']) {
    const { headers, url } = await fetch(links.seats.Ana.replace('#seat=', mangled), {
      redirect: 'manual',
    });
    expect(new URL(headers.get('location'), url).href).toBe(links.seats.Ana);
  }
});

test('a port in use ends the command, in words', async () => {
  const { place, links } = await hostedDuel();
  const { port } = new URL(links.url);
  expect(
    await place.run('host', 'duel.yaml', '-o', 'other', '--port', port, '--bind', '127.0.0.1'),
  ).toMatchObject({
    status: 2,
    err: expect.stringContaining(`port ${port} of 127.0.0.1: it is in use`),
  });
});

test('behind TLS the host listens on loopback only, and prints no code for the game master', async () => {
  const child = workplace().start(
    'host',
    'duel.yaml',
    '-o',
    'log',
    '--port',
    0,
    '--url',
    'https://table.example',
    ...SEATS,
  );
  let said = '';
  child.stderr.on('data', (more) => (said += more));
  const lines = [];
  for await (const line of createInterface(child.stdout)) {
    if (line.includes('Ctrl-C')) break;
    lines.push(line);
  }
  const hasCode = lines.flatMap((line, at) =>
    line.includes('#seat=') ? /[▀▄█]/.test(lines[at + 1]) : [],
  );
  expect(hasCode).toEqual([false, true, true, true]);
  await expect.poll(() => said).toMatch(/^Listening only at http:\/\/127\.0\.0\.1:\d+\//m);
});
