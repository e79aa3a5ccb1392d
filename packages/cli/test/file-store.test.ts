import { once } from 'node:events';
import { mkdirSync, readdirSync, realpathSync, utimesSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { BIN, receiptIn, started, workplace } from './terminal';

const note = (text) => ({ do: 'note', text });

/** Starts the real command line on a file system that `changes` has made to misbehave. */
function startWithFs({ write, launch, path }, args, changes) {
  write(
    'faulty-fs.mjs',
    `import fs from 'node:fs';
     import { syncBuiltinESMExports } from 'node:module';
     const real = { ...fs };
     ${changes}
     syncBuiltinESMExports();`,
  );
  const faulty = pathToFileURL(path('faulty-fs.mjs')).href;
  return launch(process.execPath, ['--import', faulty, BIN, ...args]);
}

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
  const place = await started();
  const { ok, run, json, read, path, finished } = place;
  // The real writer, on a disk where the process dies a few bytes into the attack roll's line.
  const dying = startWithFs(
    place,
    ['order', 'log', JSON.stringify(shot())],
    `fs.writeFileSync = (file, bytes) => {
       if (typeof file === 'string') return real.writeFileSync(file, bytes);
       fs.writeSync(file, bytes.subarray(0, bytes.indexOf('"name":"attack"')));
       process.kill(process.pid, 'SIGKILL');
     };`,
  );
  const [[, signal], { out }] = await Promise.all([once(dying, 'exit'), finished(dying)]);
  const torn = read('log').split('\n').at(-1);
  expect([signal, out, readdirSync(path('.')).includes('.log.lock')]).toEqual([
    'SIGKILL',
    '',
    true,
  ]);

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

test.each(['\n', '\r\n', '\r'])(
  'a torn line is all that goes from a log whose lines end in %j',
  async (end) => {
    const { ok, run, read, write } = await started();
    await ok('order', 'log', note('one'));
    const whole = read('log').replaceAll('\n', end);
    write('log', `${whole}{"seq":2,"ty`);
    const { err, out } = await run('order', 'log', note('two'));
    expect(read(/saved in (\S+)/.exec(err)[1])).toBe('{"seq":2,"ty');
    expect(read('log').slice(0, whole.length)).toBe(whole);
    expect(await ok('audit', 'log', '--receipt', receiptIn(out))).toContain(
      'No fault found in 3 events',
    );
  },
);

test('a writer that stalls keeps its lock however old that looks, and the next one says whom it waits for', async () => {
  const place = await started();
  const stalled = startWithFs(
    place,
    ['order', 'log', JSON.stringify(note('slow'))],
    `fs.writeFileSync = (file, bytes) => {
       if (typeof file !== 'string') {
         fs.writeSync(2, 'stalling');
         while (!fs.existsSync('wake')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
       }
       real.writeFileSync(file, bytes);
     };`,
  );
  await once(stalled.stderr, 'readable');
  utimesSync(place.path('.log.lock'), 0, 0);

  const next = place.start('order', 'log', note('next'));
  await once(next.stderr, 'readable');
  const both = Promise.all([stalled, next].map(place.finished));
  place.write('wake', '');
  const [first, second] = await both;
  expect(second.err).toContain(`Waiting for process ${stalled.pid}`);
  const receipts = [first, second].flatMap(({ out }) => ['--receipt', receiptIn(out)]);
  expect(await place.json('audit', 'log', ...receipts)).toMatchObject({ ok: true, events: 3 });
});

test('a lock that no one holds is no hindrance, whatever it names, and leaves nothing behind', async () => {
  const { run, path, write } = await started();
  write('.log.lock', `process ${process.pid}`);
  utimesSync(path('.log.lock'), new Date('2099-01-01'), new Date('2099-01-01'));
  mkdirSync(path('log.lock'));
  for (const claim of ['.DS_Store', `${process.pid}@former-name@1`]) write(`log.lock/${claim}`, '');
  expect(await run('order', 'log', note('now'))).toMatchObject({ status: 0, err: '' });
  expect(readdirSync(path('.'))).not.toContain('.log.lock');
});

test('where folders cannot be synced, the files still are, and a real fault of the disk is told', async () => {
  const place = workplace();
  const withFolders = (code) =>
    place.finished(
      startWithFs(
        place,
        ['new', 'duel.yaml', '-o', code],
        `fs.fsyncSync = (descriptor) => {
           if (fs.fstatSync(descriptor).isFile()) return fs.writeSync(2, 'synced a file\\n');
           throw Object.assign(new Error('${code}'), { code: '${code}' });
         };`,
      ),
    );
  expect(await withFolders('EINVAL')).toMatchObject({
    status: 0,
    err: expect.stringContaining('synced a file\n'.repeat(2)),
  });
  expect(await withFolders('EIO')).toMatchObject({ status: 2 });
});

test.each([
  ['nodir/x.gif', 'there is no such file or folder'],
  ['duel.yaml/x.gif', 'part of this path is not a folder'],
  ['pictures/', 'it needs the name of a file'],
])('the output %s is refused before the input is even read', async (output, why) => {
  expect(await workplace().run('export', 'no-log', '-f', 'gif', '-o', output)).toMatchObject({
    status: 2,
    err: `cannot write ${output}: ${why}\n`,
  });
});

test('a read-only folder is named, with no waiting', async () => {
  const place = await started();
  const child = startWithFs(
    place,
    ['order', 'log', 'end-round'],
    `fs.openSync = (path, ...rest) => {
       if (String(path).endsWith('.lock')) throw Object.assign(new Error(), { code: 'EROFS' });
       return real.openSync(path, ...rest);
     };`,
  );
  expect(await place.finished(child)).toEqual({
    status: 2,
    out: '',
    err: `cannot write in ${realpathSync(place.path('.'))}: the folder is read-only, or permission is denied\n`,
  });
});

test('the folders of a new secret and a new log are synced, the secret’s first', async () => {
  const place = workplace();
  const child = startWithFs(
    place,
    ['new', 'duel.yaml', '-o', 'log'],
    `const paths = new Map();
     fs.openSync = (path, ...rest) => {
       const descriptor = real.openSync(path, ...rest);
       paths.set(descriptor, path);
       return descriptor;
     };
     fs.fsyncSync = (descriptor) => fs.writeSync(2, 'synced ' + paths.get(descriptor) + '\\n');`,
  );
  const synced = (await place.finished(child)).err.match(/(?<=^synced ).*/gm);
  expect(synced.slice(-3)).toEqual([place.path('home/secrets'), 'log', '.']);
});

test('--force keeps a copy of a log that was recorded live, and of nothing else', async () => {
  const { ok, run, read, path } = await started();
  const live = read('log');
  expect((await run('run', 'duel.yaml', '-o', 'log', '--force')).err).toContain('log.backup-1');
  await ok('run', 'duel.yaml', '-o', 'log', '--force');
  expect(read('log.backup-1')).toBe(live);
  expect(readdirSync(path('.')).filter((name) => name.startsWith('log'))).toEqual([
    'log',
    'log.backup-1',
  ]);
});
