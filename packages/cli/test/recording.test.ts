import { once } from 'node:events';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { BOOK_ROLLS, sha256, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { BIN, workplace } from './terminal';

const note = (text) => ({ do: 'note', text });
const receiptIn = (out) => /Receipt: (\S+)\n$/.exec(out)[1];

async function started() {
  const place = workplace();
  await place.ok('new', 'duel.yaml', '-o', 'log');
  return {
    ...place,
    events: () =>
      place
        .read('log')
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test('new seals the dice, and the secret stays out of the log and its exports until reveal', async () => {
  const { run, ok, read, path, json } = workplace();
  expect((await run('new', 'duel.yaml', '-o', 'log')).err).toContain('its seed is ignored');
  const [commitment] = readdirSync(path('home/secrets'));
  const secret = read(`home/secrets/${commitment}`).trim();
  expect([sha256(secret), statSync(path(`home/secrets/${commitment}`)).mode & 0o077]).toEqual([
    commitment,
    0,
  ]);

  const shown = await ok('order', 'log', shot());
  expect(
    shown +
      read('log') +
      (await ok('explain', 'log', 3)) +
      (await ok('export', 'log', '-f', 'yaml')),
  ).not.toContain(secret);
  await ok('reveal', 'log');
  expect(read('log')).toContain(secret);
  expect(await json('audit', 'log', '--receipt', receiptIn(shown))).toMatchObject({
    ok: true,
    rolls: { verified: 3 },
  });
});

test('a lost secret stops the engine’s dice until a new seal begins', async () => {
  const { run, ok, path } = await started();
  rmSync(path('home'), { recursive: true });
  expect(await run('order', 'log', shot())).toMatchObject({
    status: 2,
    err: expect.stringContaining('reveal --lost'),
  });
  await ok('reveal', 'log', '--lost');
  expect(await ok('order', 'log', shot())).toContain('a hit');
});

test('an order that asks is answered from later processes', async () => {
  const { ok, run, json } = await started();
  expect(await ok('order', 'log', shot(), '--ask')).toContain(
    'Waiting for Empire. Does Corvette evade',
  );
  expect(await ok('answer', 'log', 'no')).toContain('throw 9D+1 for attack');
  expect((await run('order', 'log', 'end-round')).status).toBe(2);
  await ok('answer', 'log', '{total: 31, by: Ana}');
  await ok('answer', 'log', ...BOOK_ROLLS.damage);
  expect(await json('answer', 'log', BOOK_ROLLS.resistance)).toMatchObject({
    pending: null,
    state: { ships: { corvette: { shields: { front: 4 } } } },
  });
});

test('a dry run shows pools, odds or changes, and draws and writes nothing', async () => {
  const { ok, read } = await started();
  await ok('order', 'log', shot({ rolls: BOOK_ROLLS }));
  await ok('order', 'log', 'end-round');
  const before = read('log');
  const amend = (damage) => ({ do: 'amend', seq: 1, set: { adjust: { damage } }, why: 'a slip' });
  expect(await ok('order', 'log', shot(), '--dry-run')).toMatch(
    /9D\+1[^]*5D\+1[^]*Chance to hit: 100%/,
  );
  expect(await ok('order', 'log', amend(1), '--dry-run')).toContain(
    'Corvette, Shields: front 4 → front 3',
  );
  expect(await ok('order', 'log', amend('+1D'), '--dry-run')).toContain(
    'dice that the engine has yet to draw',
  );
  expect(read('log')).toBe(before);
});

test('a fork is a what-if in every view', async () => {
  const { ok } = await started();
  await ok('fork', 'log', '--at', 0, '-o', 'fork');
  for (const view of [
    ['replay'],
    ['state'],
    ['audit'],
    ['explain', 0],
    ['export', '-f', 'bbcode'],
  ]) {
    expect(await ok(view[0], 'fork', ...view.slice(1))).toContain('what-if');
  }
});

test('20 writers at once each get their own seq, and lose nothing that they showed', async () => {
  const { ok, json, events } = await started();
  const shown = await Promise.all(
    Array.from({ length: 20 }, (_, writer) => ok('order', 'log', note(`writer ${writer}`))),
  );
  expect(events().map(({ seq }) => seq)).toEqual([...Array(21).keys()]);
  expect(
    new Set(
      events()
        .slice(1)
        .map(({ data }) => data.order.text),
    ).size,
  ).toBe(20);
  const audit = await json(
    'audit',
    'log',
    ...shown.flatMap((out) => ['--receipt', receiptIn(out)]),
  );
  expect([audit.ok, audit.receiptsHeld.length]).toEqual([true, 20]);
});

test('a writer killed in mid-write, holding the lock, has shown nothing, and the next one carries on', async () => {
  const { ok, run, json, write, read, path, launch, finished } = await started();
  // The real writer, on a disk where the process dies a few bytes into the attack roll's line.
  write(
    'dying.mjs',
    `import fs from 'node:fs';
     import { syncBuiltinESMExports } from 'node:module';
     fs.writeFileSync = (descriptor, bytes) => {
       fs.writeSync(descriptor, bytes.subarray(0, bytes.indexOf('"name":"attack"')));
       process.kill(process.pid, 'SIGKILL');
     };
     syncBuiltinESMExports();`,
  );
  const dying = launch(process.execPath, [
    '--import',
    pathToFileURL(path('dying.mjs')).href,
    BIN,
    'order',
    'log',
    JSON.stringify(shot()),
  ]);
  const [[, signal], { out }] = await Promise.all([once(dying, 'exit'), finished(dying)]);
  const torn = read('log').split('\n').at(-1);
  expect([signal, out, readdirSync(path('.')).includes('log.lock')]).toEqual(['SIGKILL', '', true]);

  const { err } = await run('answer', 'log', 'engine');
  expect(read(/saved in (\S+)/.exec(err)[1])).toBe(torn);
  await ok('order', 'log', 'undo');
  expect(await json('audit', 'log')).toMatchObject({ ok: true, rolls: { retracted: 1 } });
});

test('on a full disk nothing is shown, and the log stays as it was', async () => {
  const { launch, finished, read, ok } = await started();
  const before = read('log');
  // A shell's blocks are 512 or 1,024 bytes. Either way there is room for some of the note, and not for all.
  const blocks = Math.ceil(before.length / 512) + 1;
  const order = JSON.stringify(note('x'.repeat(9000)));
  const full = await finished(
    launch('sh', [
      '-c',
      `ulimit -f ${blocks}; exec "$@"`,
      'sh',
      process.execPath,
      BIN,
      'order',
      'log',
      order,
    ]),
  );
  expect(full).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('cannot write log'),
  });
  expect(read('log')).toBe(before);
  expect(await ok('order', 'log', note('room again'))).toContain('Receipt: 1:');
});

test('a writer adds a missing line feed, and names a damaged line and stops', async () => {
  const { ok, run, read, write, events } = await started();
  write('log', read('log').trimEnd());
  await ok('order', 'log', note('one'));
  expect(events()).toHaveLength(2);

  const damaged = `${read('log')}oops\n`;
  write('log', damaged);
  expect(await run('order', 'log', note('two'))).toMatchObject({
    status: 2,
    err: expect.stringContaining('log:3: the log is damaged'),
  });
  expect(read('log')).toBe(damaged);
});
