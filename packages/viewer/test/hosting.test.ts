import { expect, test } from 'vitest';
import { withTicket } from '../../cli/src/lobby/tickets';
import { caller, occupy } from '../../cli/test/hosting';
import { workplace } from '../../cli/test/terminal';
import { eventsIn, linksShown, press, savedIn, STANDOFF, useHostedTables } from './seat-pages';
import { violations } from './site';
import { TablePage } from './table-page';

const { lobby } = useHostedTables();

const WITH_RESERVE = `title: Скрытый флот
${STANDOFF.d6}  - {id: owl, name: Owl, side: Empire, length: 200, hull: 3D, reserve: true}
`;

const alertOn = (page, words: string) => page.getByRole('alert').getByText(words).first().waitFor();

async function hostForAna(page) {
  await press(page, 'Host this battle');
  await page.getByLabel('Player').fill('Ana');
  await press(page, 'Hawk');
}

test('a recorded battle moves to the data folder whole, and leaves no copy to play on', async () => {
  const { page, place, kill, restart } = await lobby();
  const table = await TablePage.start(page, WITH_RESERVE);
  await table.click('Initiative', 'Engine rolls');
  const receipt = await table.receipt();
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await new TablePage(otherTab).settled();

  // A player who is half added is neither dropped nor seated with nothing.
  await press(page, 'Host this battle');
  await page.getByLabel('Player').fill('Ana');
  await press(page, 'Start hosting');
  await alertOn(page, 'Choose what Ana plays');
  await press(page, 'Hawk');
  expect(await violations(page)).toEqual([]);

  // A request that never arrives leaves the battle in the browser, and free to play on.
  await page.route('**/lobby/battles/*', (route) => route.abort(), { times: 1 });
  await press(page, 'Start hosting');
  await alertOn(page, 'Broadside does not answer');
  const other = new TablePage(otherTab);
  await other.click('Undo');
  await expect.poll(() => other.receipt()).not.toBe(receipt);
  await other.click('Ships > Kite', 'Autopilot > Autopilot');
  const last = await other.receipt();

  await page.getByRole('button', { name: 'Start hosting' }).dblclick();
  const { Ana: link } = await linksShown(page, ['Ana']);
  expect(await violations(page)).toEqual([]);
  await alertOn(otherTab, 'it was hosted or deleted');
  const [log, ...more] = savedIn(place);
  expect([log, more]).toEqual([expect.stringMatching(/скрытый-флот-\w+\.battle\.jsonl$/), []]);
  expect(await place.json('audit', log, '--receipt', last)).toMatchObject({ ok: true });
  expect(place.read(log)).not.toContain('Owl');

  // Next week the links' port is taken at first.
  await kill();
  const next = await restart();
  const free = await occupy(new URL(link).port);
  await press(next, 'Go on hosting');
  await alertOn(next, 'another program is using it');
  await next.getByRole('button', { name: 'Use another port' }).waitFor();
  expect(await next.getByText('Your battles').count()).toBe(0);
  await next.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(next)).toEqual([]);
  await free();
  await press(next, 'Go on hosting');
  expect(await linksShown(next, ['Ana'])).toEqual({ Ana: link });
  await press(next, 'Open the table');
  await next.waitForURL(/#seat=/);
  const { seat, table: hosted } = await caller(next.url().replace(/&.*/, ''))('log?after=-1');
  expect(seat).toMatchObject({ role: 'gm', reserves: [{ id: 'owl' }] });
  expect(hosted.autopilot).toEqual(['kite']);
});

test('a battle is not lost with a reply or a port, and a page without the key cannot host it', async () => {
  // It comes from the command line, whose reserves the browser's console can bring in.
  const folder = workplace();
  folder.write('battle.yaml', WITH_RESERVE.replace(/^title.*/, ''));
  const { page, place, port, kill, restart } = await lobby(folder.path('battle.yaml'));
  await press(page, 'What if');
  const begun = await new TablePage(page).settled();
  await begun.click('Reserves > Bring in Owl');
  await page.getByText('Owl joins').first().waitFor();
  await kill();

  const elsewhere = await restart(0);
  const free = await occupy(port);
  await elsewhere.getByText('This browser keeps 1 more battle').waitFor();
  await press(elsewhere, 'Go there');
  await alertOn(elsewhere, 'Those battles are safe');
  await free();
  await press(elsewhere, 'Go there');
  await elsewhere.getByRole('link', { name: 'Untitled battle' }).waitFor();
  expect(elsewhere.url()).toBe(`http://127.0.0.1:${port}/#home`);
  await page.close();

  const key = await elsewhere.evaluate(() => {
    const kept = localStorage.getItem('broadside lobby key');
    localStorage.removeItem('broadside lobby key');
    return JSON.parse(kept);
  });
  await elsewhere.getByRole('link', { name: 'Untitled battle' }).click();
  await hostForAna(elsewhere);
  await press(elsewhere, 'Start hosting');
  await alertOn(elsewhere, 'Only the page that Broadside opened can host');

  // A ticket buys the key, and a wrong one after it changes nothing.
  for (const given of [withTicket(`#key=${key}`), '#key=stale']) {
    await elsewhere.goto(`http://127.0.0.1:${port}/${given}&home`);
    await elsewhere.getByRole('link', { name: 'Untitled battle' }).waitFor();
    await expect
      .poll(() => elsewhere.evaluate(() => localStorage['broadside lobby key']))
      .toContain(key);
  }
  await elsewhere.getByRole('link', { name: 'Untitled battle' }).click();
  await hostForAna(elsewhere);

  // The battle arrives, and then nothing more is heard.
  await elsewhere.route('**/lobby/battles/*', async (route) => {
    await route.fetch();
    await elsewhere.route('**/lobby/battles', (later) => later.abort(), { times: 1 });
    await route.abort();
  });
  await press(elsewhere, 'Start hosting');
  await alertOn(elsewhere, 'Broadside does not answer');
  await press(elsewhere, 'Back');
  const table = await new TablePage(elsewhere).settled();
  await table.click('Initiative', 'Engine rolls');
  await alertOn(elsewhere, 'go on with it from Battles');
  await press(elsewhere, 'Battles');
  await elsewhere.getByText('hosting now').waitFor();
  await expect.poll(() => elsewhere.evaluate(() => document.cookie)).toBe('');
  expect(await elsewhere.getByText('Your battles').count()).toBe(0);
  // The start, the fork, Owl's order and arrival, and the move to cut dice.
  expect(savedIn(place).map((log) => eventsIn(place.read(log)).length)).toEqual([5]);
});
