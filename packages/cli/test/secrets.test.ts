import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { BIN, started, workplace } from './terminal';

test('a player with only a copy of the log is not told to give up the seal', async () => {
  const { run, ok, path } = await started();
  rmSync(path('home'), { recursive: true });
  const { status, err } = await run('order', 'log', shot());
  expect([status, err]).toEqual([2, expect.stringContaining('game master')]);
  expect(err).not.toContain('--lost');

  expect((await run('reveal', 'log')).err).toContain('--lost');
  await ok('reveal', 'log', '--lost');
  expect(await ok('order', 'log', shot())).toContain('Receipt');
});

test('a file that holds the wrong secret is named', async () => {
  const { run, path, write } = await started();
  const file = `home/secrets/${readdirSync(path('home/secrets'))[0]}`;
  write(file, 'f'.repeat(64));
  const { err } = await run('order', 'log', shot());
  expect(err).toContain(path(file));
  expect(err).not.toMatch(/missing|not here/);
});

test('reveal asks for new phrases, and --lost is refused when the secret is in fact there', async () => {
  const { run } = await started();
  expect(await run('reveal', 'log')).toMatchObject({
    status: 0,
    err: expect.stringContaining('phrase'),
  });
  expect(await run('reveal', 'log', '--lost')).toMatchObject({
    status: 2,
    err: expect.stringContaining('not lost'),
  });
});

test('a relative XDG_DATA_HOME is ignored, and a secret that was once put there is found', async () => {
  const { launch, finished, path } = workplace();
  const script = 'HOME="$PWD/me" XDG_DATA_HOME=data BROADSIDE_HOME= exec "$@"';
  const run = (...args) =>
    finished(launch('sh', ['-c', script, 'sh', process.execPath, BIN, ...args]));
  const { out } = await run('new', 'duel.yaml', '-o', 'log');
  const [, secrets] = /The secret is in (.*)\/\w{64}/.exec(out);
  expect(secrets.startsWith(path('me'))).toBe(true);
  expect(readdirSync(path('.')).sort()).toEqual(['duel.yaml', 'log', 'me']);

  // Only Linux and its like have this variable.
  if (process.platform === 'darwin') return;
  mkdirSync(path('data/broadside'), { recursive: true });
  renameSync(secrets, path('data/broadside/secrets'));
  expect(await run('order', 'log', JSON.stringify(shot()))).toMatchObject({ status: 0 });
});
