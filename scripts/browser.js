// Makes sure that the browser tests have a browser, or says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!findBrowser()) {
  const setting = process.env.BROADSIDE_CHROME;
  if (setting) fail(`BROADSIDE_CHROME is ${setting}, and there is no such file.`);

  const rootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const install = rootOnDebian
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell'
    : 'npx playwright-core install chromium';
  console.error(`The tests need a browser. Running: ${install}`);
  spawnSync(install, { shell: true, stdio: 'inherit' });

  if (!findBrowser()) {
    fail('Install Chrome or Chromium and put it on PATH, or set BROADSIDE_CHROME to its path.');
  }
}
