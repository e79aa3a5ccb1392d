import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';

/** Takes the example game in `cwd` through every command, and then its log without the game. */
export async function throughEveryCommand(bin, { cwd, env }, name) {
  const game = `--game ${name}.js`;
  const start = (line) =>
    spawn(bin, line.split(' '), { cwd, env: { ...env, BROADSIDE_HOME: join(cwd, 'home') } });
  async function tried(line, input = '') {
    const child = start(line);
    child.stdin.on('error', () => undefined).end(input);
    const status = new Promise((resolve) => child.on('close', resolve));
    const [out, err] = await Promise.all([text(child.stdout), text(child.stderr)]);
    return { line, out, err, status: await status };
  }
  async function ok(line, input) {
    const result = await tried(`${line} ${game}`, input);
    expect(result, result.err).toMatchObject({ status: 0 });
    return result.out;
  }
  /** Runs a server until `visit` is done with what it printed. */
  async function serving(line, visit) {
    const server = start(`${line} --port 0 ${game}`);
    const err = text(server.stderr);
    let out = '';
    try {
      for await (const chunk of server.stdout) {
        out += chunk;
        if (out.includes('Ctrl-C')) return await visit(out);
      }
      throw new Error(await err);
    } finally {
      server.kill();
    }
  }
  const [id, ship] = name === 'skirmish' ? ['skirmish', 'Wasp'] : ['our-table', 'Merlin'];

  await ok(`run ${name}.yaml -o log`);
  await ok('fork log --at 5 -o what-if');
  await ok('auto log --rounds 1');
  await ok(`new ${name}.yaml -o live`);
  await ok('order live initiative --ask');
  await ok('answer live engine');
  await ok('play what-if', 'end-round\nquit\n');
  await ok('order live undo');
  await ok('reveal live');
  await ok('diff log log');
  await ok('odds 2d6 --at-least 7');
  await ok('examples');
  await ok('import', 'Name: Tug\nScale: Capital\nLength: 200 meters\nHull: 3D\n');
  await ok('export log --format png --at 6 -o card.png');
  await ok('export log --format html -o page.html');
  // With this many runs, worker threads play some of them.
  const told = [
    `simulate ${name}.yaml --runs 160 --rounds 2`,
    'review log --runs 2 --rounds 2',
    'report log',
    'replay log',
    'state log',
    'explain log 6',
    'export log --format ships',
  ];
  for (const line of told)
    expect(await ok(line), line).toMatch(new RegExp(`${ship}|Rebel|Raiders`));
  await ok('luck log');
  expect(await ok(`rules ${id}`)).toContain('.fire');
  expect(await ok('schema battle')).toContain(`"${id}"`);
  expect(JSON.parse(await ok('audit page.html --json'))).toMatchObject({
    ok: true,
    rulesChecked: true,
  });

  await serving('view log --no-open', async (out) => {
    const log = await fetch(new URL('battle.jsonl', /http\S+/.exec(out)[0]));
    expect(await log.text()).toBe(readFileSync(join(cwd, 'log'), 'utf8'));
  });
  await serving(`host ${name}.yaml -o table --bind 127.0.0.1`, async (out) => {
    const [seat] = /http\S+#seat=\S+/.exec(out);
    expect(await ok(`state ${seat}`)).toContain(ship);
    const witness = start(`witness ${seat} ${game}`);
    witness.stdout.once('data', () => witness.kill());
    const complaints = await text(witness.stderr);
    expect([witness.killed, complaints]).toEqual([true, expect.not.stringContaining('ALARM')]);
  });

  // The page carries the game, and reading the page must not run it.
  expect(JSON.parse((await tried('audit page.html --json')).out)).toMatchObject({
    ok: true,
    rulesChecked: false,
  });
  expect((await tried('replay log')).out).toContain(ship);
  expect(await tried('order log end-round')).toMatchObject({
    status: 2,
    err: expect.stringContaining(`"${id}"`),
  });
  writeFileSync(join(cwd, 'broken.js'), 'export default () => 1;');
  const broken = await tried(`run ${name}.yaml -o nothing --game broken.js`);
  expect([broken.status, existsSync(join(cwd, 'nothing'))]).toEqual([2, false]);
  expect(broken.err).toContain('broken.js: default export');
}
