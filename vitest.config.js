import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import root from './package.json' with { type: 'json' };

const BUILT_CLI = new URL('dist/cli/broadside.js', import.meta.url);

/** Tests run the command line from its source, and it finds the package's files from dist/cli. */
const asIfBuilt = {
  name: 'as-if-built',
  transform: (code, id) =>
    id.includes('/packages/cli/src/')
      ? code.replaceAll('import.meta.url', JSON.stringify(BUILT_CLI))
      : null,
};

export default defineConfig({
  define: { VERSION: JSON.stringify(root.version) },
  plugins: [asIfBuilt],
  test: {
    include: ['packages/*/{src,test}/**/*.test.ts', 'test/**/*.test.ts'],
    // No test changes a module's state, and loading the engine afresh for each file doubles the run.
    isolate: false,
    setupFiles: ['test/setup.ts'],
    // The default leaves one core free, which on a machine with two is half of it.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Generous, because some tests start browsers and processes. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
