// The order form's rows of the benchmark, measured in Chromium on the built site.
import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/find-browser.js';
import { routeSite } from './site.js';

const SHIPS = {
  'd6-capital': {
    length: 900,
    hull: '6D',
    shields: '3D',
    crew: { gunnery: '4D', piloting: '4D' },
    weapons: [
      { id: 'turbolasers', arcs: { front: 20, left: 15, right: 15 }, damage: '5D' },
      { id: 'ions', kind: 'ion', arcs: { front: 10, left: 5, right: 5, rear: 5 }, damage: '3D' },
    ],
  },
  'd10-dogfight': {
    size: 'small',
    hp: 20,
    speed: 4,
    locations: { '2-12': 'hull' },
    weapons: [
      { id: 'cannon', damage: 12, range: 3 },
      { id: 'railgun', damage: 8, range: 100 },
    ],
    crew: [{ id: 'pilot', piloting: 1 }],
  },
};

const battleFile = (rules, count) =>
  JSON.stringify({
    rules,
    ships: Array.from({ length: count }, (_, index) => ({
      id: `ship-${index + 1}`,
      side: index % 2 ? 'Red' : 'Blue',
      ...SHIPS[rules],
    })),
  });

/**
 * The median milliseconds from a click to the finished layout of the console, in a battle of this many
 * ships: for a `change` of an attack's target, with its odds, and to `pick` another ship.
 */
export async function orderFormMs(ships, rules = 'd6-capital', clicks = 15) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(`${await routeSite(page)}index.html#setup`);
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Add from a file' }).click();
    const buffer = Buffer.from(battleFile(rules, ships));
    await (await chooser).setFiles({ name: 'fleet.json', mimeType: 'text/plain', buffer });
    await page.locator('.card').first().waitFor();
    await page.getByRole('button', { name: 'Start the battle' }).click();

    const orderConsole = page.locator('broadside-console');
    const median = async (group) => {
      const times = await orderConsole.evaluate(timeClicks, { group, clicks });
      return times.sort((a, b) => a - b)[clicks >> 1];
    };
    const pick = await median('Ships');
    if (rules === 'd6-capital')
      await orderConsole.locator('[aria-label=Range] button').nth(1).click();
    const change = await median('Target');
    // A form that is not complete skips the odds, and would be timed too kindly.
    await orderConsole.locator('.outlook').waitFor();
    return { change, pick };
  } finally {
    await browser.close();
  }
}

/** Runs in the page: clicks one button after another in a group of the console. */
async function timeClicks(orderConsole, { group, clicks }) {
  const times = [];
  for (let index = 0; index < clicks; index++) {
    await new Promise(requestAnimationFrame);
    const buttons = orderConsole.shadowRoot.querySelectorAll(`[aria-label=${group}] button`);
    const start = performance.now();
    buttons[(index + 1) % buttons.length].click();
    await orderConsole.updateComplete;
    orderConsole.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}
