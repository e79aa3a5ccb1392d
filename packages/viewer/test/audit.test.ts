import { formatLog } from '@broadside/engine';
import { CutTable, given, playFixture, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { fire, warship } from './battles';
import { hostPage, read, set, textOf, useReplays } from './replays';

const { watch, open, files, url } = useReplays();

const DUEL = playFixture('cruiser-and-corvette');
const LOG = formatLog(DUEL.events);
const SECOND_DAMAGE = DUEL.events.filter(({ data }) => data.name === 'damage')[1].seq;

test('the verdict comes from a worker, leads to the faulty event, and takes a receipt', async () => {
  const page = await watch(LOG);
  expect(page.workers()).toHaveLength(1);
  expect(await textOf(page.locator('.verdict'))()).toBe('No fault found 10 rolls unverified');
  await page.locator('.verdict').click();
  const paste = async (text: string) => {
    await page.getByLabel('A receipt to check').fill(text);
    await page.keyboard.press('Enter');
  };
  await paste('not one');
  await expect.poll(textOf(page.getByRole('alert'))).toContain('That is no receipt');
  await paste(`Receipt: ${DUEL.receipt}`);
  await expect
    .poll(textOf(page.locator('.checked')))
    .toContain(`nothing up to event ${DUEL.length - 1} was changed`);
  const wrong = `9:${'0'.repeat(32)}`;
  // The second of two that are pasted together is checked, and one that is given twice is one fault.
  await paste(`${DUEL.receipt}\n${wrong}`);
  await paste(wrong);
  await expect.poll(() => page.getByRole('button', { name: 'Remove' }).count()).toBe(2);
  await expect.poll(textOf(page.locator('.verdict'))).toBe('1 fault found first at event 9');

  await set(page, { log: LOG.replace('[6,5,5,4,6,6,6,2]', '[6,5,5,4,6,6,6,3]') });
  await page.getByRole('button', { name: 'Remove' }).last().click();
  await expect.poll(textOf(page.locator('.verdict'))).toContain(`first at event ${SECOND_DAMAGE}`);
  await page.locator('.verdict').click();
  await page.locator('.faults').getByRole('button').first().click();
  expect(await read(page, 'selected')).toBe(SECOND_DAMAGE);
  expect(await textOf(page.locator('.entry.open .notice'))()).toContain('Fault (chain)');
});

test('a page that forbids workers still gets a verdict', async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  files.set('/log', LOG);
  files.set(
    '/strict.html',
    hostPage(
      '<broadside-replay src="/log"></broadside-replay>',
      `${policy}<script src="/broadside.js"></script>`,
    ),
  );
  const page = await open('/strict.html');
  await expect.poll(textOf(page.locator('.verdict'))).toContain('No fault found');
  expect(page.workers()).toEqual([]);
});

test('the audit counts discarded dice and rolls without a phrase, and lists every dispute with its reason', async () => {
  const ships = [warship('anvil', 'North'), warship('hammer', 'South')];
  const table = given({ title: 'Doubts', rules: 'd6-capital', ships }, { secret: 'a'.repeat(64) });
  table.when(fire('anvil', 'hammer'));
  const rolls = table.timeline.events.filter(({ type }) => type === 'dice-rolled');
  const thrown = rolls.reduce((sum, { data }) => sum + data.dice, 0);
  table.when({ do: 'undo' });
  const dispute = table.timeline.length;
  table.when(
    { do: 'dispute', seq: 0, text: 'Wrong hull', why: 'See page 12' },
    { do: 'resolve', dispute, verdict: 'corrected', why: 'Agreed' },
    { do: 'dispute', seq: 1, text: 'Out of arc', why: 'It was astern' },
  );
  const page = await watch(formatLog(table.timeline.events));
  await page.locator('.verdict').click();
  const section = (title: string) => textOf(page.locator('section', { hasText: title }));

  await expect
    .poll(section('Cannot vouch for'))
    .toContain(`${thrown} dice were thrown and then discarded`);
  expect(await section('Cannot vouch for')()).toMatch(
    new RegExp(`${rolls.length} engine rolls?: made before anyone had added a phrase`),
  );
  expect(await section('Open disputes')()).toMatch(/Out of arc.*It was astern/);
  expect(await section('Resolved disputes')()).toMatch(
    /See page 12.*no amendment or ruling changed it.*Agreed/,
  );
});

test('outside a secure context, a page says that its dice are cut, who cut them, and what went unused', async () => {
  const table = new CutTable().commits().plays(shot());
  const roll = table.timeline.events.find(({ type }) => type === 'dice-rolled');
  table.when({ do: 'end-round' }).hosts(shot()).asksCut().when({ do: 'undo' });
  files.set('/log', formatLog(table.timeline.events));

  // The same site under a name that is not loopback's, answered without any network.
  const page = await open('about:blank');
  await page.route('http://table.test/**', async (route) => {
    const response = await route.fetch({ url: url(new URL(route.request().url()).pathname) });
    await route.fulfill({ response });
  });
  await page.goto(`http://table.test/replay.html#at=${roll.seq}`);
  expect(await page.evaluate('isSecureContext')).toBe(false);

  await expect.poll(textOf(page.locator('.verdict'))).toBe('No fault found 1 cut unused');
  expect(await textOf(page.locator('.title small'))()).toContain('cut dice');
  expect(await textOf(page.locator('.provenance'))()).toContain('cut by Ben');
  expect(await page.locator('.halves code').allTextContents()).toEqual([
    roll.data.cut.host,
    roll.data.cut.seat,
  ]);
  await page.locator('.verdict').click();
  await expect
    .poll(textOf(page.locator('broadside-audit section')))
    .toMatch(/cut by each seat: Ben.*1 unused cut/);
  expect(page.workers()).toHaveLength(1);
});
