import { once } from 'node:events';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { fixturePath, playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { BIN, workplace } from './terminal';

async function viewing(place, ...file) {
  const [printed] = await once(
    place.start('view', ...file, '--port', 0, '--no-open').stdout,
    'data',
  );
  const address = new URL(/http\S+/.exec(printed)[0]);
  async function get(path, options = {}) {
    const [response] = await once(
      request({ host: address.hostname, port: address.port, path, ...options }).end(),
      'response',
    );
    return { status: response.statusCode, etag: response.headers.etag, body: await text(response) };
  }
  return { address, get };
}

test('view plays a battle file and serves it with the viewer, on loopback', async () => {
  const { address, get } = await viewing(workplace(), fixturePath('battles/ambush.yaml'));
  expect(address.hostname).toBe('127.0.0.1');
  expect((await get('/')).body).toContain('<broadside-app lobby src="battle.jsonl" live>');
  expect((await get('/')).body).toContain('src="page.js"');
  expect((await get('/page.js')).status).toBe(200);
  expect((await get('/broadside.js')).body).toContain('broadside-replay');
  expect((await get('/battle.jsonl')).body).toContain(playFixture('ambush').last.hash);
});

test('view serves nothing else, and only under its own name', async () => {
  const place = workplace();
  await place.ok('new', 'duel.yaml', '-o', 'log');
  const { address, get } = await viewing(place, 'log');
  const secret = `/home/secrets/${readdirSync(place.path('home/secrets'))[0]}`;
  for (const path of ['/duel.yaml', '/log', secret, '/../package.json', '/%2e%2e/cli/broadside.js'])
    expect((await get(path)).status).toBe(404);
  expect(
    (await get('/battle.jsonl', { headers: { host: `other.example:${address.port}` } })).status,
  ).toBe(403);
  expect(
    (await get('/battle.jsonl', { headers: { host: `localhost:${address.port}` } })).status,
  ).toBe(200);
  expect((await get('/battle.jsonl', { method: 'POST' })).status).toBe(405);
  expect((await place.run('view', '--port', address.port, '--no-open')).err).toContain(
    'it is in use',
  );
});

test('a log that is being played is served as it grows', async () => {
  const place = workplace();
  await place.ok('new', 'duel.yaml', '-o', 'log');
  const { get } = await viewing(place, 'log');
  const headers = { 'if-none-match': (await get('/battle.jsonl')).etag };
  expect((await get('/battle.jsonl', { headers })).status).toBe(304);
  await place.ok('order', 'log', 'end-round');
  expect(await get('/battle.jsonl', { headers })).toMatchObject({
    status: 200,
    body: place.read('log'),
  });
});

test('view says so when the system has no browser to open', async () => {
  const place = workplace();
  writeFileSync(place.path('no-browser'), '#!/bin/sh\nexit 3', { mode: 0o755 });
  // xdg-open runs $BROWSER where there is no desktop, and macOS runs the `open` on the path.
  symlinkSync('no-browser', place.path('open'));
  const script = 'exec env -i PATH="$PWD:/usr/bin:/bin" BROWSER="$PWD/no-browser" "$@"';
  const view = place.launch('sh', [
    '-c',
    script,
    'sh',
    process.execPath,
    BIN,
    'view',
    '--port',
    '0',
  ]);
  expect(String(await once(view.stderr, 'data'))).toContain('No browser could be opened');
});
