import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { throughEveryCommand } from './every-command';
import { blocksOf, missingFrom } from './manual';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SLOW = 900_000;
const scratch = mkdtempSync(join(tmpdir(), 'broadside-install-'));
const source = join(scratch, 'source');

/** A user's shell: nothing of the npm or the vitest that is running this test. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|NODE_ENV|VITEST|INIT_CWD)/.test(name),
  ),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');
// The same sources have just been built, and turbo keeps what came of that.
env.TURBO_CACHE_DIR = join(ROOT, '.turbo/cache');
env.npm_config_audit = 'false';
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(message + stdout)),
  );

// A repository of the working tree as it is, so that nothing here rebuilds the dist that other tests are using.
beforeAll(async () => {
  const files = (
    await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(source, file));
  await run(source, 'git', 'init', '--quiet');
  await run(source, 'git', 'add', '.');
  await run(
    source,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '-m',
    'All',
  );
});
afterAll(() => rmSync(scratch, { recursive: true }));

/** Packs what has been built for the other tests. The install from git is the one that starts from nothing. */
async function fromTarball(folder) {
  const [{ filename }] = JSON.parse(
    await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch),
  );
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', 'install', '--prefer-offline', join(scratch, filename));
  return { bin: join(folder, 'node_modules/.bin/broadside'), project: folder };
}

async function fromGit(folder) {
  const globally = ['--global', '--install-links', '--allow-git=root', '--prefix', folder];
  await run(
    folder,
    'npm',
    'install',
    '--prefer-offline',
    ...globally,
    `git+${pathToFileURL(source)}`,
  );
  writeFileSync(join(folder, 'lib/package.json'), '{"type": "module"}');
  return { bin: join(folder, 'bin/broadside'), project: join(folder, 'lib') };
}

describe.each([
  ['a tarball, into a project', fromTarball],
  ['a git URL, globally', fromGit],
])('installed from %s', (_name, install) => {
  const folder = join(scratch, install.name);
  let bin, project;
  beforeAll(async () => {
    mkdirSync(folder);
    ({ bin, project } = await install(folder));
  }, SLOW);

  test('an example runs, exports and is served', async () => {
    writeFileSync(join(folder, 'ambush.yaml'), await run(folder, bin, 'examples', 'ambush'));
    await run(folder, bin, 'run', 'ambush.yaml', '-o', 'log');
    await run(folder, bin, 'export', 'log', '--format', 'html', '-o', 'page.html');
    expect(await run(folder, bin, 'audit', 'page.html')).toContain('No fault found');

    const server = spawn(bin, ['view', 'log', '--no-open', '--port', '0'], { cwd: folder, env });
    try {
      const [address] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
      const get = async (path) => (await fetch(new URL(path, address))).text();
      expect(await get('broadside.js')).toContain('broadside-replay');
      expect(await get('battle.jsonl')).toBe(readFileSync(join(folder, 'log'), 'utf8'));
    } finally {
      server.kill();
    }
  });

  test('the manual’s programs compile against its types, and run', async () => {
    const shown = Object.fromEntries(
      blocksOf('docs/library.md').map(({ file, text }) => [file, text]),
    );
    // Were the types missing or `any`, the expected error would not come.
    const misuse = `import { Battle } from 'broadside/engine';\nimport { BroadsideReplay } from 'broadside/viewer';\n// @ts-expect-error\nBattle.run(1);\n// @ts-expect-error\nnew BroadsideReplay().state?.round.length;`;
    const programs = {
      'duel.ts': shown['duel.ts'],
      'page.ts': shown['page.ts'],
      'misuse.ts': misuse,
    };
    for (const [file, text] of Object.entries(programs)) writeFileSync(join(project, file), text);

    const tsc = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
    await run(
      project,
      process.execPath,
      tsc,
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      ...Object.keys(programs),
    );
    expect(missingFrom(await run(project, process.execPath, 'duel.js'), shown['duel.out'])).toEqual(
      [],
    );
  });

  test.runIf(install === fromTarball).each(['skirmish', 'house-rules'])(
    'the game %s is well typed, and passes through every command',
    async (name) => {
      const place = join(project, name);
      cpSync(join(project, 'node_modules/broadside/fixtures/games'), place, { recursive: true });
      const tsc = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
      const check = [
        '--noEmit',
        '--checkJs',
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
      ];
      const typeCheck = (file) => run(place, process.execPath, tsc, ...check, file);
      await typeCheck(`${name}.js`);
      const source = readFileSync(join(place, `${name}.js`), 'utf8');
      writeFileSync(
        join(place, 'typo.js'),
        source.replace('ship.spec.name', 'ship.spec.name.nope'),
      );
      await expect(typeCheck('typo.js')).rejects.toThrow("'nope' does not exist");
      await throughEveryCommand(bin, { cwd: place, env }, name);
    },
    SLOW,
  );

  test('it carries the licences of what is bundled', () => {
    const licences = (entry) =>
      readFileSync(join(project, 'node_modules/broadside/dist', entry, 'LICENSES.md'), 'utf8');
    expect(['cli', 'engine', 'site'].filter((entry) => !licences(entry).includes('immer'))).toEqual(
      [],
    );
  });
});
