import { readdirSync } from 'node:fs';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { INSECURE_HOST, sharedBrowser } from '../../../test/browser';
import { startHost, startLobby } from '../../cli/test/hosting';
import { workplace } from '../../cli/test/terminal';
import { PhonePage } from './phone-page';
import { leaveReviewsToTheReader, PHONE } from './site';
import { TablePage } from './table-page';

const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Hosts battles with the built command line, and opens each link in a browser profile of its own. */
export function useHostedTables() {
  const errors: string[] = [];
  let browser: Browser;
  beforeAll(async () => {
    browser = await sharedBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  async function open(link: string, options: object) {
    const page = await (
      await browser.newContext({ reducedMotion: 'reduce', ...options })
    ).newPage();
    page.on('pageerror', (error) => errors.push(error.stack || error.message));
    page.on('console', (message) => message.text().includes('NaN') && errors.push(message.text()));
    await page.addInitScript(leaveReviewsToTheReader);
    await page.goto(link.replace('127.0.0.1', INSECURE_HOST));
    return page;
  }

  /** A player's or a watcher's page, and the game master's. */
  const sit = async (link: string, options: object = PHONE) =>
    new PhonePage(await open(link, options));
  const preside = async (link: string) => new TablePage(await open(link, LAPTOP)).settled();

  /** Unless other flags are given, Ana has the side Rebel, and Ben the side Empire. */
  async function host(battle: string, seats = ['--seat', 'Ana=Rebel', '--seat', 'Ben=Empire']) {
    const place = workplace();
    place.write('battle.yaml', battle);
    let running = await startHost(place, 'battle.yaml', '-o', 'log', '--port', 0, ...seats);
    const { links } = running;
    return {
      place,
      links,
      kill: () => running.kill(),
      async restart() {
        running = await startHost(place, 'log', '--port', new URL(links.url).port);
      },
    };
  }

  /** Starts Broadside with no file, and opens the page that it names. `restart` opens the next one's, at the same port unless told. */
  async function lobby(...args) {
    const place = workplace();
    let running = await startLobby(place, ...args);
    const { port } = running.address;
    const page = await open('about:blank', LAPTOP);
    await page.goto(running.address.href);
    return {
      place,
      page,
      port,
      kill: () => running.kill(),
      async restart(at = port) {
        running = await startLobby(place, '--port', at);
        const next = await page.context().newPage();
        await next.goto(running.address.href);
        return next;
      },
    };
  }

  return { sit, preside, host, lobby };
}

export const press = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole('button', { name }).first().click();

/** Goes through the codes as a game master does, and gives each player's link. */
export async function linksShown(page: Page, names: string[]) {
  const seats = {};
  for (const [index, name] of names.entries()) {
    if (index > 0) await press(page, `Next: ${name}`);
    await page.getByRole('img', { name: `QR code for ${name}` }).waitFor();
    seats[name] = await page.locator('code').innerText();
  }
  return seats;
}

/** The path, in a workplace, of each battle in its data folder. */
export const savedIn = (place) =>
  readdirSync(place.path('home/battles'))
    .filter((name) => !name.startsWith('.'))
    .map((name) => `home/battles/${name}`);

export const eventsIn = (log: string) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const vessel = (id: string, side: string) =>
  `  - {id: ${id}, side: ${side}, size: small, locations: {2-12: hull}, hp: 500, speed: 2, weapons: [{id: cannon, damage: 1, range: 3}], crew: [{id: ${id}-pilot, piloting: 1}]}`;
const warship = (id: string, side: string) =>
  `  - {id: ${id}, side: ${side}, length: 900, hull: 9D, crew: {gunnery: 4D}, weapons: [{id: gun, arcs: {turret: 1}, damage: 1D}]}`;

/** Two ships that cannot put each other out of the fight in two rounds. */
export const STANDOFF = {
  d6: `rules: d6-capital\nships:\n${warship('hawk', 'Rebel')}\n${warship('kite', 'Empire')}\n`,
  d10: `rules: d10-dogfight\nships:\n${vessel('hawk', 'Rebel')}\n${vessel('kite', 'Empire')}\n`,
};
