import { formatLog, parseBattleFile, runBattle, unwrap } from '@broadside/engine';
import { fixture, given } from '@broadside/engine/testing';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { armada, warship } from './battles';
import { middleOf, set, textOf, tokenOf, useReplays } from './replays';
import { PHONE } from './site';

const { watch } = useReplays();

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const crowd = (name: string) =>
  unwrap(
    runBattle(unwrap(parseBattleFile(fixture(`crowds/${name}.yaml`))), {
      seed: 'big',
      skipRefused: true,
    }),
  ).timeline;

/** What a person would call each ship, by id. */
const NAMES = {
  imp1: 'Relentless',
  imp2: 'Chimaera',
  imp3: 'Death’s Head',
  imp4: 'Iron Fist',
  imp5: 'Black Asp',
  imp6: 'Pride of the Senate',
  reb1: 'Home One',
  reb2: 'Independence',
  reb3: 'Redemption',
  reb4: 'Tantive IV',
  reb5: 'Spirit of Alderaan',
  reb6: 'Hope of Alderaan',
  sun1: 'Vengeance II',
  sun2: 'Fortune’s Favour II',
  sun3: 'Crimson Dawn',
  sun4: 'Xizor’s Fist',
  sun5: 'Wild Karrde',
  sun6: 'Lady Luck',
};
const SIDES = [
  'Galactic Empire Seventh Fleet',
  'Alliance to Restore the Republic',
  'Black Sun Syndicate',
];

/** At each of these events: the names on the stage, and whatever covers another or leaves the stage. */
const survey = (page: Page, events: number[]) =>
  page.locator('broadside-stage').evaluate(async (stage, seqs) => {
    const replay = stage.getRootNode().host;
    const all = (selector) => [...stage.shadowRoot.querySelectorAll(selector)];
    const idOf = (part) => part.closest('.ship')?.dataset.ship;
    const found = [];
    for (const at of seqs) {
      replay.at = at;
      await replay.updateComplete;
      await stage.updateComplete;
      const bounds = stage.getBoundingClientRect();
      const parts = all('.name, .call rect, .legend text, .heading text, .reach').map((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        // The circle that takes clicks reaches 5 px past the ship, and a text's box past its letters.
        const slack = part.matches('.reach') ? 5 + (right - left) * 0.15 : 1.5;
        const box = { l: left + slack, r: right - slack, t: top + slack, b: bottom - slack };
        return { ...box, what: `${part.tagName} ${idOf(part) ?? part.textContent}` };
      });
      // Where a crowd leaves no room, a callout may cover a ship, but never a name.
      const allowed = (a, b) => a.what.startsWith('rect') && b.what.startsWith('circle');
      const meet = (a, b) => !allowed(a, b) && a.l < b.r && b.l < a.r && a.t < b.b && b.t < a.b;
      const faults = parts.flatMap((a, index) => [
        ...parts.slice(0, index).flatMap((b) => (meet(a, b) ? `${a.what} covers ${b.what}` : [])),
        ...(a.l < bounds.left || a.r > bounds.right || a.t < bounds.top || a.b > bounds.bottom
          ? [`${a.what} is off the stage`]
          : []),
      ]);
      const names = Object.fromEntries(all('.name').map((name) => [idOf(name), name.textContent]));
      found.push({ at, names, faults });
    }
    return found;
  }, events);

test.each([
  ['crowd', 'laptop', LAPTOP],
  ['crowd', 'phone', PHONE],
  ['crowd-with-positions', 'laptop', LAPTOP],
  ['crowd-with-positions', 'phone', PHONE],
])('%s on a %s: all 18 ships are named, uncovered, after every order', async (name, _, screen) => {
  const timeline = crowd(name);
  const page = await watch(formatLog(timeline.events), { ...screen, reducedMotion: 'reduce' });
  const ends = timeline.heads.map((seq) => timeline.endOf(seq));
  expect(await survey(page, ends)).toEqual(ends.map((at) => ({ at, names: NAMES, faults: [] })));
  expect(await page.locator('.legend text').allTextContents()).toEqual([...SIDES, 'destroyed']);
  expect(await textOf(page.locator('.heading .tag'))()).toBe(`Victory to ${SIDES[1]}`);
});

const stacked = () =>
  given({
    rules: 'd6-capital',
    title: 'One spot',
    ships: ['a', 'b', 'c'].map((id) => warship(id, id, { position: { x: 2, y: 2 } })),
  });

test.each([
  ['24 ships in ranks', armada(), 24],
  ['24 ships with positions', armada({ positioned: true }), 24],
  ['3 ships on one spot', stacked(), 3],
])('with %s, no ship or name covers another or leaves the stage', async (_, table, count) => {
  const page = await watch(formatLog(table.timeline.events), PHONE);
  const [{ names, faults }] = await survey(page, [0]);
  expect([Object.keys(names).length, faults]).toEqual([count, []]);
});

test('without positions, three sides stand apart, face each other, and keep their colours', async () => {
  const page = await watch(formatLog(crowd('crowd').events), LAPTOP);
  const ships = await page.locator('broadside-stage .hull').evaluateAll((hulls) =>
    hulls
      .filter((hull) => hull.closest('.ship'))
      .map((hull) => {
        const { c, d, e: x, f: y } = hull.getScreenCTM();
        const side = hull.closest('.ship').dataset.ship.slice(0, 3);
        return { side, x, y, nose: { x: -c, y: -d }, colour: getComputedStyle(hull).color };
      }),
  );
  const fleets = ['imp', 'reb', 'sun'].map((side) => ships.filter((ship) => ship.side === side));
  const within = (fleet, ship, axis) =>
    fleet.some((other) => other[axis] <= ship[axis]) &&
    fleet.some((other) => other[axis] >= ship[axis]);
  for (const fleet of fleets) {
    const others = ships.filter((ship) => !fleet.includes(ship));
    expect(others.filter((ship) => within(fleet, ship, 'x') && within(fleet, ship, 'y'))).toEqual(
      [],
    );
    const mean = (group, axis) => group.reduce((sum, ship) => sum + ship[axis], 0) / group.length;
    const [dx, dy] = ['x', 'y'].map((axis) => mean(others, axis) - mean(fleet, axis));
    for (const { nose } of fleet) expect(nose.x * dx + nose.y * dy).toBeGreaterThan(0);
  }

  const colours = fleets.map(([{ colour }]) => colour);
  const painted = (selector: string, property: string) =>
    page
      .locator(selector)
      .evaluateAll(
        (all, name) => [...new Set(all.map((part) => getComputedStyle(part)[name]))],
        property,
      );
  expect(new Set(colours).size).toBe(3);
  expect(await painted('.legend text', 'fill')).toEqual(colours);
  expect(await painted('.lane', 'fill')).toEqual(colours);
  expect(await painted('article .badge .hull', 'color')).toEqual(colours);
});

test.each([
  ['laptop', LAPTOP],
  ['phone', PHONE],
])('on a %s, each of 18 ships can be found on the timeline', async (_, screen) => {
  const page = await watch(formatLog(crowd('crowd').events), screen);
  const scrubber = page.locator('broadside-scrubber');
  expect(await scrubber.locator('.group .name').allTextContents()).toEqual(SIDES);
  const picked = () =>
    scrubber.evaluate(async (element) => {
      await element.getRootNode().host.updateComplete;
      await element.updateComplete;
      const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
      return [
        all('.picker .name span')[0].textContent.replace(/\s▾/, ''),
        all('.lane.picked').map(({ dataset }) => dataset.ship),
      ];
    });
  for (const [id, name] of Object.entries(NAMES)) {
    await scrubber.getByLabel('Ship to follow').selectOption({ label: name });
    // It stands out among its side, and has a row of its own.
    expect(await picked()).toEqual([name, [id, id]]);
  }

  await tokenOf(page, 'reb4').scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(tokenOf(page, 'reb4'));
  await page.mouse.click(x, y);
  expect(await picked()).toEqual(['Tantive IV', ['reb4', 'reb4']]);
});

test('a picked ship’s sheet stays in view, and otherwise the target’s is brought there', async () => {
  const timeline = crowd('crowd');
  const page = await watch(formatLog(timeline.events), LAPTOP);
  const inView = (id: string) => () =>
    page.locator(`article[data-ship=${id}] h2`).evaluate((heading) => {
      const [box, view] = [heading, heading.getRootNode().host].map((each) =>
        each.getBoundingClientRect(),
      );
      return box.top >= view.top && box.bottom <= view.bottom;
    });
  const shots = timeline.events.filter(({ data }) => data.order?.do === 'fire');
  const shotAt = (id: string) =>
    timeline.endOf(shots.find(({ data }) => data.order.target === id).seq);
  await set(page, { at: shotAt('sun6') });
  await expect.poll(inView('sun6')).toBe(true);

  await tokenOf(page, 'imp1').click({ force: true });
  await expect.poll(inView('imp1')).toBe(true);
  await set(page, { at: shotAt('reb6') });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect([await inView('imp1')(), await inView('reb6')()]).toEqual([true, false]);
});

test('in a short window a crowd keeps its stage and its whole timeline, whose names pick ships', async () => {
  const viewport = { width: 1000, height: 560 };
  const page = await watch(formatLog(crowd('crowd').events), { viewport, review: true, at: 391 });
  const scrubber = page.locator('broadside-scrubber');
  await scrubber.locator('.figures b').first().waitFor();
  await page.getByRole('button', { name: 'Stop' }).click();
  const [stage, timeline] = [
    await page.locator('broadside-stage').boundingBox(),
    await scrubber.boundingBox(),
  ];
  expect(stage.height).toBeGreaterThan(timeline.height);
  expect(timeline.y).toBeGreaterThan(stage.y + stage.height);
  expect(timeline.y + timeline.height).toBeLessThanOrEqual(viewport.height);

  // The battle ends straight after round 4, with chances of 0%, 100% and 0%.
  expect((await scrubber.locator('.ruler text').allTextContents()).at(-1)).toBe('R4');
  const gap = await scrubber.locator('.figures :is(bdi, b)').evaluateAll((parts) => {
    const [, figure, nextQuestion] = parts.map((part) => {
      const text = document.createRange();
      text.selectNodeContents(part);
      return text.getBoundingClientRect();
    });
    return nextQuestion.left - figure.right;
  });
  expect(gap).toBeGreaterThanOrEqual(4);

  await scrubber.getByRole('button', { name: SIDES[1] }).click();
  await expect.poll(textOf(scrubber.locator('.picker .name span'))).toMatch(/^Home One/);
});
