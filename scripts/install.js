// Installs the locked dependencies, unless they are already there.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // Under `npm install --global`, these two would send our own dependencies to the global folder.
  const env = { ...process.env, npm_config_global: undefined, npm_config_prefix: undefined };
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    env,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
