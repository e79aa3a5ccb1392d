// `npm run pictures`: makes every picture of the manual, by playing the evening that the README tells.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from './find-browser.js';

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const picture = (name) => path(`docs/images/${name}.png`);

const BIN = path('dist/cli/broadside.js');
const LOG = path('fixtures/battles/last-run.battle.jsonl');
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
const PLAYERS = ['Ana', 'Ben', 'Cleo', 'Dev'];

const press = (within, name) => within.getByRole('button', { name }).first().click();

async function open(browser, address, device) {
  const page = await browser.newPage({ ...device, colorScheme: 'dark', reducedMotion: 'reduce' });
  page.setDefaultTimeout(600_000);
  await page.goto(address);
  return page;
}

/** Waits until the chances have been estimated. */
async function estimated(page) {
  await page.getByText(/estimate, ±/).waitFor();
  await page.getByText('Estimating…').waitFor({ state: 'hidden' });
}

async function replay(page) {
  await estimated(page);
  await page.keyboard.press('t');
  await page.waitForTimeout(1000);
  await page.screenshot({ path: picture('replay') });
}

async function setUp(page) {
  await page.getByText('Battles', { exact: true }).click();
  await press(page, 'Play it yourself');
  await page.getByText('Gnat Flight').waitFor();
  await page.screenshot({ path: picture('setup') });
}

/** Gives each player's link, and leaves the page at the game master's console. */
async function host(page) {
  await press(page, 'Host this battle');
  await press(page, 'Start hosting');
  const links = {};
  for (const name of PLAYERS) {
    if (name !== PLAYERS[0]) await press(page, `Next: ${name}`);
    await page.getByRole('img', { name: `QR code for ${name}` }).waitFor();
    links[name] = await page.locator('code').innerText();
  }
  await press(page, 'Open the table');
  return links;
}

/** Spends nothing on a roll, and waits for what comes of it. */
async function letStand(phone) {
  await press(phone.getByRole('group', { name: 'A question for you' }), /^0/);
  await phone.getByText('Nothing more to do').waitFor();
}

async function play(browser, master, links) {
  const phones = await Promise.all(PLAYERS.map((name) => open(browser, links[name], PHONE)));
  const [pilot, , gunner, engineer] = phones;
  const desk = master.locator('[slot=console]');
  await master.getByText('4/4').waitFor();

  await engineer.locator('.give').click();
  await letStand(engineer);
  const repairing = await engineer.screenshot();

  await gunner.locator('.deck[aria-busy=false] .give').waitFor();
  await gunner.locator('.enemy[data-ship=spur] circle').tap({ force: true });
  await gunner.locator('.give', { hasText: 'Spur' }).waitFor();
  const aiming = await gunner.screenshot();
  await gunner.locator('.give').click();
  await press(desk.locator('.question'), /^No/);
  await letStand(gunner);

  await press(desk, 'Initiative');
  await press(desk, 'Roll initiative');
  await desk.getByText(/Round 1: .*turn/).waitFor();
  await press(desk.getByRole('group', { name: 'Ships' }), /Talon/);
  await estimated(master);
  await master.mouse.move(0, 0);
  await master.screenshot({ path: picture('console') });

  await press(desk, 'Fire at Lantern');
  await pilot.getByRole('heading', { name: 'Your answer' }).waitFor();
  return [aiming, repairing, await pilot.screenshot()];
}

async function sideBySide(browser, shots) {
  const page = await browser.newPage();
  const style = 'border: 8px solid #3a4152; border-radius: 28px';
  const images = shots.map(
    (shot) => `<img style="${style}" src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await page.setContent(`<main style="display: inline-flex; gap: 20px">${images.join('')}</main>`);
  await page.locator('main').screenshot({ path: picture('phones'), omitBackground: true });
}

const home = mkdtempSync(join(tmpdir(), 'broadside-pictures-'));
const env = { ...process.env, BROADSIDE_HOME: home };
const loopback = ['--port', '0', '--table-port', '0', '--table-bind', '127.0.0.1'];
const browser = await chromium.launch({ executablePath: findBrowser() });
const server = spawn(process.execPath, [BIN, 'view', LOG, '--no-open', ...loopback], { env });
try {
  const [line] = await once(createInterface(server.stdout), 'line');
  const page = await open(browser, /http\S+/.exec(line)[0], LAPTOP);
  await replay(page);
  await setUp(page);
  await sideBySide(browser, await play(browser, page, await host(page)));
  const card = ['export', LOG, '--format', 'png', '--force', '-o', picture('card')];
  execFileSync(process.execPath, [BIN, ...card], { env });
} finally {
  server.kill();
  await browser.close();
  rmSync(home, { recursive: true });
}
