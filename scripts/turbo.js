// Runs turbo tasks with its telemetry off, the same way in every shell.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const { status } = spawnSync(
  process.execPath,
  [turbo, 'run', '--output-logs=errors-only', ...process.argv.slice(2)],
  {
    // Standard output stays clear for `npm pack --json`.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  },
);
process.exit(status ?? 1);
