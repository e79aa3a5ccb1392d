import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { fixture, fixturePath } from '@broadside/engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hostedDuel } from '../../packages/cli/test/hosting';
import { workplace } from '../../packages/cli/test/terminal';
import { startFirefox } from './firefox';
import { PLAIN_HOST, Tab } from './tab';
import { startWebKit } from './webkit';

/** What a table does with Broadside, in the two engines that `npm test` does not use. */

const BLOCKADE = fixturePath('battles/blockade-run.battle.jsonl');
const ENDING = JSON.parse(fixture('battles/blockade-run.state.json'));

/** Runs `broadside view` on loopback, and gives its address. */
async function serve(place) {
  const child = place.start('view', '--port', 0, '--no-open');
  const [line] = await once(createInterface(child.stdout), 'line');
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0];
}

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', (browser, start) => {
  /** A browser for one test. With BROADSIDE_SCREENSHOTS, its last screen is saved in that folder. */
  async function open(options = {}) {
    const driver = await start(options);
    onTestFinished(async ({ task }) => {
      const folder = process.env.BROADSIDE_SCREENSHOTS;
      try {
        if (!folder) return;
        mkdirSync(folder, { recursive: true });
        const name = `${browser} ${driver.version} ${task.name.slice(0, 16)}`.replace(
          /[^\w.]+/g,
          '-',
        );
        writeFileSync(join(folder, `${name}.png`), await driver.screenshot());
      } finally {
        await driver.close();
      }
    });
    await driver.resize(1280, 860);
    return new Tab(driver);
  }

  test('an exported page opens from a file, audits, steps and reviews', async () => {
    const place = workplace();
    await place.ok('export', BLOCKADE, '--format', 'html', '-o', 'battle.html');
    const tab = await open();
    await tab.driver.goto(`${pathToFileURL(place.path('battle.html')).href}#at=88`);
    await expect.poll(tab.state).toMatchObject(ENDING);
    await expect.poll(tab.text('.verdict.good')).toContain('No fault');
    await expect.poll(tab.text('article[data-ship=heron]')).toMatch(/lightly damaged/i);

    // The audit above and the review here both run in a worker.
    await expect.poll(tab.text('small')).toMatch(/estimate, ±\d+ points/);

    await tab.click('Previous order');
    await expect.poll(tab.state).toMatchObject({ seq: 84, ships: { picket: { crewLost: 0 } } });
  });

  test('a link opens at its moment, and fits a narrow window', async () => {
    const place = workplace();
    const link = await place.ok(
      'export',
      BLOCKADE,
      '--format',
      'link',
      '--base',
      await serve(place),
    );
    const tab = await open();
    await tab.driver.resize(450, 860);
    await tab.driver.goto(`${link.trim()}&at=62`);
    await expect.poll(tab.state).toMatchObject({ seq: 62, ships: { heron: { heldBy: 'picket' } } });
    await expect.poll(tab.text('.verdict.good')).toContain('No fault');
    expect(await tab.overflow()).toBe(0);
  });

  test('a battle is recorded by pointing, and survives a reload in mid-order', async () => {
    const place = workplace();
    const tab = await open();
    await tab.driver.goto(await serve(place));
    await tab.click('New battle');
    await expect.poll(tab.text('h1')).toContain('New battle');
    await tab.run((_find, text) => {
      const paste = new Event('paste', { bubbles: true });
      // Neither driver can reach the clipboard, so the event is made by hand.
      document.body.dispatchEvent(
        Object.assign(paste, { clipboardData: { getData: () => text, files: [] } }),
      );
    }, place.read('duel.yaml'));
    await expect.poll(tab.text('summary')).toContain('runs by the autopilot');
    await tab.clicks('Start the battle', 'Cruiser', 'short', 'Throw at the table');
    await tab.click('No', '.question button');
    await tab.fill('or the total', '30');
    await tab.click('Record');
    await expect.poll(tab.text('.question')).toContain('damage');

    await tab.driver.reload();
    await expect.poll(tab.text('.question')).toContain('damage');
    for (const [total, next] of [
      ['33', 'resistance'],
      ['19', ''],
    ]) {
      await tab.fill('or the total', total);
      await tab.click('Record');
      await expect.poll(tab.text('.question')).toContain(next);
    }
    // 33 against 19 is 2 points off a shield of 6.
    await expect
      .poll(tab.state)
      .toMatchObject({ pending: null, ships: { corvette: { shields: { front: 4 } } } });
  });

  test('a hosted seat fires, reloads and cuts the dice, on a page that is not a secure context', async () => {
    const { place, links, Ben } = await hostedDuel();
    const tab = await open({ proxy: new URL(links.url).host });
    await tab.driver.resize(450, 860);
    await tab.driver.goto(links.seats.Ana.replace('127.0.0.1', PLAIN_HOST));
    expect(await tab.run(() => isSecureContext)).toBe(false);
    await expect.poll(() => place.read('log')).toContain('chain-committed');
    await tab.click('', '.adjust');
    await tab.click('short');
    await tab.click('Fire at', '.drawer .primary');
    await expect.poll(tab.text('h1')).toContain('Waiting for Ben');

    await tab.driver.reload();
    await expect.poll(tab.text('h1')).toContain('Waiting for Ben');
    const { events } = await Ben('log?after=-1');
    await Ben('answer', { after: events.at(-1).seq, answer: false });
    await expect.poll(() => place.read('log')).toContain('damage-resolved');
    await expect.poll(tab.text('h1')).toContain('Your turn');
    // 9D+1 cannot miss a difficulty of 10, so attack, damage and resistance are all rolled.
    expect(await place.json('audit', 'log')).toMatchObject({
      ok: true,
      cuts: { by: { Ana: 3 }, uncut: 0 },
    });
    expect(await tab.overflow()).toBe(0);
  });
});
