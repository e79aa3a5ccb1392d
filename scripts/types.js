// Writes one declaration file for each public entry, which names no private package.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const ENTRIES = { engine: 'engine/src/public.d.ts', viewer: 'viewer/src/index.d.ts' };

const tsc = 'node_modules/@typescript/native/bin/tsc';
const emitted = mkdtempSync(join(tmpdir(), 'broadside-types-'));
try {
  // The viewer's program takes in the engine's entry, and the engine's own adds public.ts.
  for (const name of Object.keys(ENTRIES)) {
    const emit = [
      '--noEmit',
      'false',
      '--declaration',
      '--emitDeclarationOnly',
      '--stripInternal',
      '--noCheck',
    ];
    const into = ['--rootDir', 'packages', '--outDir', emitted];
    execFileSync(process.execPath, [tsc, '-p', `packages/${name}`, ...emit, ...into], {
      stdio: 'inherit',
    });
  }
  const workspace = {
    name: 'workspace',
    resolveId: (id) => (id === '@broadside/engine' ? join(emitted, 'engine/src/index.d.ts') : null),
  };
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const bundle = await rollup({
      input: join(emitted, entry),
      plugins: [workspace, dts()],
      treeshake: { moduleSideEffects: false },
      external: /^(lit|rxjs|zod)(\/|$)/,
    });
    await bundle.write({ file: `dist/types/${name}.d.ts` });
  }
} finally {
  rmSync(emitted, { recursive: true });
}
