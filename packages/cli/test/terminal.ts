import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { DUEL } from '@broadside/engine/testing';
import { onTestFinished } from 'vitest';
import { isBusy, runInThisProcess } from './in-process';

export const BIN = fileURLToPath(new URL('../../../dist/cli/broadside.js', import.meta.url));

const asWords = (args) =>
  args.map((arg) => (typeof arg === 'object' ? JSON.stringify(arg) : `${arg}`));

/**
 * An empty folder for one test, with duel.yaml in it. `run`, `pipe`, `ok` and `json` call the command
 * line's source in this process. `start` starts the built one, for a command that must be a process.
 */
export function workplace() {
  const cwd = mkdtempSync(join(tmpdir(), 'broadside-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const env = { BROADSIDE_HOME: join(cwd, 'home'), NO_COLOR: undefined, FORCE_COLOR: '1' };
  const path = (name) => join(cwd, name);

  function launch(command, args, input = '') {
    const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill());
    child.stdin.on('error', () => undefined).end(input);
    return child;
  }

  async function finished(child) {
    const status = new Promise((resolve) => child.on('close', resolve));
    return { out: await text(child.stdout), err: await text(child.stderr), status: await status };
  }

  const place = {
    path,
    read: (name) => readFileSync(path(name), 'utf8'),
    write: (name, content) => writeFileSync(path(name), content),
    launch,
    finished,
    start: (...args) => launch(process.execPath, [BIN, ...asWords(args)]),
    /** Runs a command with this on its standard input. Commands that overlap need a process each. */
    pipe: (input, ...args) =>
      isBusy()
        ? finished(launch(process.execPath, [BIN, ...asWords(args)], input))
        : runInThisProcess(asWords(args), { cwd, env, input }),
    run: (...args) => place.pipe('', ...args),
    /** Standard output of a command that must succeed. */
    async ok(...args) {
      const { out, err, status } = await place.run(...args);
      if (status !== 0) throw new Error(`broadside ${args[0]} exited with ${status}: ${err}`);
      return out;
    },
    json: async (...args) => JSON.parse((await place.run(...args, '--json')).out),
  };
  place.write('duel.yaml', JSON.stringify(DUEL));
  return place;
}

export const receiptIn = (out) => /Receipt: (\S+)\n$/.exec(out)[1];

/** A workplace with a new log of the duel, named `log`. */
export async function started() {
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
