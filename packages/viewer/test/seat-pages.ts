import type { Browser } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { INSECURE_HOST, sharedBrowser } from '../../../test/browser';
import { startHost } from '../../cli/test/hosting';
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

  return { sit, preside, host };
}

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
