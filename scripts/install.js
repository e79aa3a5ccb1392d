// Installs the locked dependencies, unless they are already there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lock) =>
  existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const missing = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) =>
    path !== '' && !optional && installed[path]?.version !== version,
);

if (missing) {
  // Under `npm install --global`, these two would send our own dependencies to the global folder.
  const env = { ...process.env, npm_config_global: undefined, npm_config_prefix: undefined };
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    env,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
