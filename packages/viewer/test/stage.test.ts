import { formatLog } from '@broadside/engine';
import { given, playFixture } from '@broadside/engine/testing';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { fire, logOf, warship } from './battles';
import { middleOf, press, read, set, sheetOf, textOf, tokenOf, useReplays } from './replays';

const { watch } = useReplays();

const animationsIn = (page: Page) =>
  page
    .locator('broadside-stage')
    .evaluate((stage) => stage.shadowRoot.getAnimations().map((each) => each.animationName));

test('a dogfight, step by step: a hit, a miss, a lock, a missile that turns and then strikes', async () => {
  const page = await watch(logOf('dogfight'));
  const next = async () => (await press(page, 'ArrowRight'), textOf(page.locator('.call'))());
  const sheet = (id: string, part = ':scope') => textOf(sheetOf(page, id).locator(part))();

  expect(await next()).toBe('−8 engine');
  expect(await sheet('kite', '[data-module=engine]')).toBe('Engine damaged 10 → 2');
  expect(await sheet('kite', '.chips .changed')).toBe('Speed 2');
  expect(await sheet('hawk')).toContain('5 effort');
  expect([await next(), await next(), await next()]).toEqual(['Miss', '', 'Locked on']);
  expect(await sheet('hawk')).toContain('Lock kite');
  expect(await page.locator('.brackets').count()).toBe(1);

  expect(await next()).toBe('Dodged');
  expect(await textOf(page.locator('.u-turn'))()).toBe('m1');
  expect(await sheet('kite')).toContain('Incoming missile m1, due in round 3');
  expect(await sheet('hawk')).toContain('1 left');
  expect(await textOf(page.getByLabel('The stage in words'))()).toContain(
    'Missile m1: from hawk at kite',
  );

  expect([await next(), await next()]).toEqual(['', '−16 bridge−6 crew']);
  expect(await sheet('kite', '[data-module=bridge]')).toBe('Bridge breached 10 → -6');
  expect(await sheet('kite')).toContain('29 of 35 hit points');
  expect(await page.locator('.u-turn').count()).toBe(0);
});

test('the D6 sheet shows bands, penalty, command, power, repairs, evasion, attitude and ion', async () => {
  const duel = await watch(logOf('cruiser-and-corvette'));
  await press(duel, 'End');
  const bands = await sheetOf(duel, 'corvette')
    .locator('.band')
    .evaluateAll((all) => all.map((band) => band.ariaLabel));
  expect(bands).toEqual([
    'Light band: 0 of 4 left',
    'Heavy band: 2 of 3 left',
    'Severe band: 3 of 3 left',
    'Critical band: 3 of 3 left',
  ]);
  expect(await textOf(sheetOf(duel, 'corvette'))()).toMatch(
    /Hull left 8 of 13.*Penalty 1D.*Evasion 16/,
  );

  const page = await watch(logOf('fleet-action'));
  await press(page, 'End');
  const lantern = await textOf(sheetOf(page, 'lantern'))();
  for (const fact of [
    'initiative 1',
    'upside down',
    'weapons +1D, engines -1D',
    'Commanded gunnery, gunnery',
    '14 of 20',
    'gunner 4',
    '(0, 8), heading 90°',
  ]) {
    expect(lantern).toContain(fact);
  }
  expect(await textOf(sheetOf(page, 'warden').locator('.changed'))()).toContain('Ion 1D');
  expect(await page.locator('.ship[data-ship=warden] .crackle').count()).toBe(1);
});

test('positions are to scale, and a click gives a ship or a point in the battle’s own units', async () => {
  const page = await watch(logOf('fleet-action'));
  const [warden, lantern, wren] = await Promise.all(
    ['warden', 'lantern', 'wren'].map((id) => middleOf(tokenOf(page, id))),
  );
  const unit = (lantern.y - warden.y) / 30;
  expect((wren.x - lantern.x) / unit).toBeCloseTo(8, 1);

  await page.evaluate(() => {
    window.picks = [];
    for (const type of ['ship-pick', 'point-pick'])
      addEventListener(type, ({ detail }) => window.picks.push(detail));
  });
  await page.mouse.click(wren.x, wren.y);
  await page.mouse.click(lantern.x - 12 * unit, lantern.y - 17 * unit);
  expect(await page.evaluate('picks')).toEqual([{ id: 'wren' }, { x: -12, y: 17 }]);

  await set(page, { marker: { x: 0, y: 15 } });
  expect((await middleOf(page.locator('.marker circle'))).y).toBeCloseTo(
    (warden.y + lantern.y) / 2,
    0,
  );
});

test('the picture at an event is the same however it was reached', async () => {
  for (const name of ['convoy', 'line-of-battle', 'ambush']) {
    const timeline = playFixture(name);
    const at = timeline.endOf(timeline.heads[9]);
    const page = await watch(formatLog(timeline.events), { at, reducedMotion: 'reduce' });
    const picture = () =>
      page
        .locator('broadside-stage')
        .evaluate((stage) =>
          [...stage.shadowRoot.querySelectorAll('path, text, .call')].map((part) =>
            JSON.stringify([
              part.textContent,
              part.getBoundingClientRect(),
              getComputedStyle(part).opacity,
            ]),
          ),
        );
    const direct = await picture();
    await press(page, 'End', '[', 'Home', ...Array(9).fill('ArrowRight'));
    expect(await read(page, 'at')).toBe(at);
    expect(await picture()).toEqual(direct);
    expect(await animationsIn(page)).toEqual([]);
  }
});

test('a step forward is animated, and a jump is not', async () => {
  const page = await watch(logOf('cruiser-and-corvette'));
  await page.locator('broadside-stage').evaluate((stage) => {
    window.started = [];
    stage.shadowRoot.addEventListener('animationstart', ({ animationName }) =>
      window.started.push(animationName),
    );
  });
  await press(page, 'ArrowRight');
  await expect
    .poll(() => page.evaluate('started'))
    .toEqual(expect.arrayContaining(['travel', 'flare', 'burst']));
  await press(page, 'ArrowRight', 'ArrowRight');
  await set(page, { at: 7 });
  expect(await animationsIn(page)).toEqual([]);
});

test('a missile makes its U-turn only once the dodge has been rolled', async () => {
  const timeline = playFixture('dogfight');
  const page = await watch(formatLog(timeline.events));
  const launch = timeline.events.find(({ data }) => data.order?.do === 'launch').seq;
  const events = timeline.between(launch, timeline.endOf(launch));
  const dodged = events.find(({ type }) => type === 'defence-resolved').seq;
  const turns = [];
  for (const { seq } of events) {
    await set(page, { at: seq });
    turns.push(await page.locator('.u-turn').count());
  }
  expect(turns).toEqual(events.map(({ seq }) => Number(seq >= dodged)));
});

test('a right-to-left mark in a name turns nothing beside it', async () => {
  const ships = [warship('anvil', 'North'), warship('tern', 'South\u202e', { name: 'Tern\u202e' })];
  const rolls = { attack: 31, damage: 41, resistance: 12 };
  const { timeline } = given({ title: 'Duel', rules: 'd6-capital', ships }).when(
    { do: 'initiative' },
    fire('anvil', 'tern', { rolls }),
    { do: 'end-battle', winner: 'South\u202e' },
  );
  const page = await watch(formatLog(timeline.events));
  await press(page, 'End');
  const shown = await textOf(
    page.locator('.label, .legend, .heading, article, broadside-scrubber .name'),
  )();
  expect(shown).toMatch(/Tern.*South · initiative \d/);
  expect(shown).not.toContain('\u202e');
});

test.each(['blockade-run', 'dogfight'])(
  'wherever a scrub of %s has been, the stage is as if it were drawn afresh',
  async (name) => {
    const page = await watch(logOf(name));
    const { drawn, differing } = await page.locator('broadside-replay').evaluate(async (replay) => {
      const stage = replay.shadowRoot.querySelector('broadside-stage');
      const picture = async () => {
        await replay.updateComplete;
        const nodes = [...stage.shadowRoot.querySelectorAll('svg *')];
        const attributesOf = (node) =>
          [...node.attributes].map((a) => `${a.name}=${a.value}`).sort();
        return JSON.stringify(nodes.map((n) => [n.tagName, n.textContent, attributesOf(n)]));
      };
      replay.at = Infinity;
      const [events, drawn, differing] = [replay.at + 1, new Set(), []];
      for (let seek = 1; seek <= 20; seek++) {
        replay.at = 1 + ((seek * 37) % (events - 1));
        const changed = await picture();
        // An animated step starts from new nodes, and so does the still picture after it.
        for (const since of [replay.at - 1, undefined]) {
          stage.since = since;
          await stage.updateComplete;
        }
        if (changed !== (await picture())) differing.push(replay.at);
        drawn.add(changed);
      }
      return { drawn: drawn.size, differing };
    });
    expect(drawn).toBeGreaterThan(5);
    expect(differing).toEqual([]);
  },
);
