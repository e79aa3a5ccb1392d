import { formatLog, stateAt } from '@broadside/engine';
import { playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { logOf, longBattle } from './battles';
import {
  hostPage,
  middleOf,
  press,
  read,
  set,
  sheetOf,
  showTab,
  textOf,
  tokenOf,
  useReplays,
} from './replays';
import { PHONE } from './site';

const { watch, open, files } = useReplays();

// Its steps: the start, a shot, a round's end, a shot, a round's end, a shot, an evasion.
const DUEL = playFixture('cruiser-and-corvette');
const ENDS = DUEL.heads.map((seq) => DUEL.endOf(seq));
const LOG = formatLog(DUEL.events);

test('scrubbing to the first shot shows 33 against 19, and the shield’s fall from 6 to 4', async () => {
  const page = await watch(LOG);
  const { x, y, width, height } = (await page.getByRole('slider').boundingBox())!;
  await page.mouse.move(x + width - 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 6, y + height / 2, { steps: 8 });
  await page.mouse.up();

  expect(await read(page, 'at')).toBe(ENDS[1]);
  const rolls = page.locator('.entry.roll');
  expect(await rolls.locator('.total').allTextContents()).toEqual(['31', '33', '19']);
  expect(await rolls.nth(1).getByRole('img').first().getAttribute('aria-label')).toBe(
    '5 4 6 3 4, wild 6 4',
  );
  expect(await textOf(sheetOf(page, 'corvette').locator('li.changed'))()).toBe(
    'front shield 6 → 4',
  );
  expect(await textOf(page.locator('.call'))()).toBe('−2 front shield');
  await expect.poll(textOf(page.locator('.step.current'))).toMatch(/ hits .*: 2 points/);
});

test('keys step by order, by event and by round, and stop at either end', async () => {
  const page = await watch(LOG);
  expect(await press(page, 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft')).toEqual([
    0,
    ENDS[1],
    ENDS[2],
    ENDS[1],
  ]);
  expect(await press(page, 'Shift+ArrowRight', ',', ',', 'ArrowRight')).toEqual([
    ENDS[1] + 1,
    ENDS[1],
    ENDS[1] - 1,
    ENDS[1],
  ]);
  expect(await press(page, ']', 'PageDown', ']', ']', '[', 'PageUp', '[')).toEqual(
    [2, 4, 6, 6, 4, 2, 0].map((step) => ENDS[step]),
  );
  expect(await press(page, 'End', '.', 'Home')).toEqual([ENDS[6], ENDS[6], 0]);
  expect(await press(page, 'h', 'h', 'h', 'h', 'Shift+H')).toEqual(
    [1, 3, 5, 1, 5].map((step) => ENDS[step]),
  );

  await page.keyboard.press('?');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('Next round');
  expect(await press(page, 'Home', 'Escape')).toEqual([ENDS[5], ENDS[5]]);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await press(page, 'Home', '/', 'h')).toEqual([0, 0, 0]);
  expect(await page.getByRole('searchbox').inputValue()).toBe('h');
});

test('it plays at the speed chosen, pauses, and ends on the summary', async () => {
  const page = await watch(LOG);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const after = async (ms: number) => (await page.clock.runFor(ms), read(page, 'at'));

  // A shot takes 2,200 ms at speed 1, and a quiet step 1,100.
  expect(await press(page, ' ')).toEqual([ENDS[1]]);
  expect([await after(2100), await after(200)]).toEqual([ENDS[1], ENDS[2]]);
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(await after(10_000)).toBe(ENDS[2]);

  expect(await press(page, '+', '+', 'k')).toEqual([ENDS[2], ENDS[2], ENDS[3]]);
  expect(await page.getByLabel('Speed').inputValue()).toBe('4');
  expect([await after(600), await after(5000)]).toEqual([ENDS[4], ENDS[6]]);
  expect(await textOf(page.getByRole('tab', { selected: true }))()).toBe('Summary');
  expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(1);
});

test('on a phone, a finger steps, scrubs and picks, and nothing is wider than the screen', async () => {
  const page = await watch(LOG, PHONE);
  await page.getByRole('button', { name: 'Next order' }).tap();
  expect(await textOf(page.locator('[aria-live]'))()).toMatch(/ hits .*: 2 points/);

  const { x, y, width } = (await page.getByRole('slider').boundingBox())!;
  const touch = await page.context().newCDPSession(page);
  const finger = (share: number) => [{ x: x + 8 + share * (width - 16), y: y + 30 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: finger(1 / 6) });
  for (const sixths of [2, 3, 4])
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: finger(sixths / 6),
    });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => read(page, 'at')).toBe(ENDS[4]);

  await tokenOf(page, 'corvette').tap({ force: true });
  await page.getByRole('tab', { name: 'Ships' }).tap();
  await page
    .locator('#panel article.picked')
    .getByRole('button', { name: 'Next hit on Corellian Corvette' })
    .tap();
  expect(await read(page, 'at')).toBe(ENDS[5]);

  for (const tab of ['Story', 'Ships', 'Dice', 'Audit', 'Luck', 'Summary']) {
    await showTab(page, tab);
    expect([tab, await read(page, 'scrollWidth')]).toEqual([tab, 360]);
  }
});

test('`at`, `state`, `seek` and the address keep in step', async () => {
  const page = await watch(LOG, { at: 5 });
  expect(await read(page, 'state')).toEqual(stateAt(DUEL, 5));
  await page.evaluate(() => {
    window.seeks = [];
    document.addEventListener('seek', ({ detail }) => window.seeks.push(detail.at));
  });
  for (const at of [9, 9, 9999, -3, 7]) await set(page, { at });
  expect(await page.evaluate('seeks')).toEqual([9, DUEL.length - 1, 0, 7]);
  await expect.poll(() => page.url()).toMatch(/#at=7$/);

  await press(page, 'Home', 'ArrowRight');
  expect(await page.locator('broadside-replay').getAttribute('at')).toBe(String(ENDS[1]));
  await page.locator('broadside-replay').evaluate((replay) => replay.setAttribute('at', '12'));
  expect(await read(page, 'state')).toEqual(stateAt(DUEL, 12));
  await page.evaluate(() => (location.hash = 'at=3'));
  await expect.poll(() => read(page, 'at')).toBe(3);
});

test('a longer copy of the log keeps the reader’s place, and another battle starts afresh', async () => {
  const upTo = (step: number) => formatLog(DUEL.events.slice(0, ENDS[step] + 1));
  const page = await watch(upTo(1), { at: ENDS[1] });
  await set(page, { log: upTo(3) });
  expect(await read(page, 'at')).toBe(ENDS[3]);
  await set(page, { at: 2 });
  await set(page, { log: upTo(5) });
  expect(await read(page, 'at')).toBe(2);
  await set(page, { log: logOf('dogfight') });
  expect(await read(page, 'state')).toMatchObject({ seq: 0, rules: 'd10-dogfight' });
});

test('two replays on one page each keep their own keys, theme and place', async () => {
  files.set('/log', LOG);
  files.set(
    '/two.html',
    hostPage(`<broadside-replay src="/log" at="3" theme="dark"></broadside-replay>
    <broadside-replay src="/log" style="--broadside-panel: rgb(255, 240, 245); height: 600px"></broadside-replay>
    <script src="/broadside.js"></script><script type="module" src="/viewer/index.js"></script>`),
  );
  const page = await open('/two.html#at=9');
  const [first, second] = await page.locator('broadside-replay').all();
  await second.locator('.title').click();
  await first.locator('.title').waitFor();
  await page.keyboard.press('End');

  expect([await read(first, 'at'), await read(second, 'at')]).toEqual([3, ENDS[6]]);
  expect(page.url()).toMatch(/#at=9$/);
  const backgrounds = await page
    .locator('broadside-replay')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  expect(backgrounds).toEqual(['rgb(17, 24, 35)', 'rgb(255, 240, 245)']);
  expect([await read(first, 'offsetHeight'), await read(second, 'clientHeight')]).toEqual([
    expect.closeTo(1360 / 1.5, -1),
    600,
  ]);
});

test('on a phone a page’s own console is under the stage, or above it with console-first', async () => {
  files.set('/log', LOG);
  const replay = '<broadside-replay src="/log"><p slot="console">Mine</p></broadside-replay>';
  files.set('/own.html', hostPage(replay));
  const page = await open('/own.html', PHONE);
  const below = async () =>
    (await middleOf(page.getByText('Mine'))).y -
    (await middleOf(page.locator('broadside-stage'))).y;
  await expect.poll(below).toBeGreaterThan(0);
  await page.locator('broadside-replay').evaluate((one) => one.setAttribute('console-first', ''));
  await expect.poll(below).toBeLessThan(0);
});

test('a long log shows progress while it is read, and only the rows in view are drawn', async () => {
  const { timeline } = longBattle(9000);
  const page = await watch(LOG);
  const bars = await page.locator('broadside-replay').evaluate(async (replay, log) => {
    // Each look at the clock finds a slice's time gone, however fast this machine is.
    const { now } = Date;
    let skipped = 0;
    Date.now = () => now() + (skipped += 100);
    await Object.assign(replay, { log }).updateComplete;
    Date.now = now;
    return [...replay.shadowRoot.querySelectorAll('progress')].map(({ value }) => value);
  }, formatLog(timeline.events));
  // Two slices come before the first frame, and each reads one batch of 512 lines.
  expect(bars).toEqual([expect.closeTo((2 * 512) / 9000, 2)]);

  await expect.poll(textOf(page.locator('.title'))).toContain('A long war');
  for (const seq of [timeline.heads[900], timeline.heads.at(-1), timeline.heads[40]]) {
    await set(page, { at: seq });
    await expect.poll(textOf(page.locator('.step.current .margin'))).toBe(String(seq));
    await expect
      .poll(async () => (await middleOf(page.locator('.step.current'))).y)
      .toSatisfy((y: number) => y > 140 && y < 770);
    expect(await page.locator('.step').count()).toBeLessThan(80);
  }
});
