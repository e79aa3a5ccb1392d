// How soon a player can act after opening their link, on a slow phone and a home network.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';
import { median } from './timing.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const [SLOWDOWN, BYTES_A_SECOND, LATENCY_MS, TRIES] = [4, 10e6 / 8, 10, 5];

/** Runs in the page. It gives the time of the first frame that has both the ships and the main button. */
function whenPlayable() {
  const inside = (root, name) => root?.querySelector(name)?.shadowRoot;
  window.playable = new Promise((resolve) => {
    const look = () => {
      const phone = ['broadside-app', 'broadside-seat', 'broadside-phone'].reduce(inside, document);
      const drawn = inside(phone, 'broadside-stage')?.querySelector('.ship');
      if (drawn && phone.querySelector('.give')) resolve(performance.now());
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** A first visit, with nothing cached or stored. */
async function timeVisit(browser, link) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 700 },
    isMobile: true,
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.addInitScript(whenPlayable);
  await page.goto(link, { waitUntil: 'commit' });
  const visit = await page.evaluate(async () => {
    const ms = await window.playable;
    const scripts = performance
      .getEntriesByType('resource')
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd < ms);
    return {
      ms,
      kb: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
    };
  });
  await context.close();
  return visit;
}

/** The median milliseconds from the link to a page that can give an order, and the script that it took. */
export async function phonePlayable() {
  const home = mkdtempSync(join(tmpdir(), 'broadside-bench-'));
  const host = spawn(
    process.execPath,
    [
      ...[path('../dist/cli/broadside.js'), 'host', path('../fixtures/tables/freighter.yaml')],
      ...['-o', 'log', '--bind', '127.0.0.1', '--port', '0', '--json'],
    ],
    {
      cwd: home,
      env: { ...process.env, BROADSIDE_HOME: home },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const [line] = await once(createInterface(host.stdout), 'line');
    const [link] = Object.values(JSON.parse(line).seats);
    const visits = [];
    while (visits.length < TRIES) visits.push(await timeVisit(browser, link));
    return { ms: median(visits.map(({ ms }) => ms)), kb: median(visits.map(({ kb }) => kb)) };
  } finally {
    await browser.close();
    host.kill();
    await once(host, 'close');
    rmSync(home, { recursive: true });
  }
}
