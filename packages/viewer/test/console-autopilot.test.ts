import { readLog, suggestOrder, unwrap } from '@broadside/engine';
import { expect, test } from 'vitest';
import { useSite } from './site';
import { audited, DUEL, paste, TablePage } from './table-page';

const site = useSite();

const ordersIn = (log: string) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === 'order-given');

test('Suggest fills the form, and a ship on autopilot takes its turn', async () => {
  const sturdy = DUEL.replace('wildOne: ask', '').replace('hull: 4D', 'hull: 12D');
  // With no goal stated, a ship that cannot win would break off.
  const fight = `${sturdy}goals: {Rebel: defeat, Empire: defeat}\n`;
  const table = await TablePage.start(await site.open(), fight, 'pilot');
  const decline = async () => {
    while ((await table.state()).pending) await table.click('No');
  };
  await table.click('Ships > Corvette', 'Autopilot > Autopilot');
  await table.reload();
  await table.click('Ships > Cruiser', 'Suggest', 'Engine rolls');
  await decline();
  // The corvette has had its turn. It waits in a new round, until it is told to go.
  await table.click('End round');
  const waited = await table.receipt();
  await table.click('Play the 1 ship on autopilot now');
  await decline();
  const played = await table.receipt();
  // It has not had its turn in the round after, so that round ends only once it has.
  await table.click('End round', 'End round');
  await decline();

  await table.click('The battle > More');
  const { path, text } = await table.download('Download the log');
  const [first, ...rest] = ordersIn(text);
  const start = unwrap(readLog(text.split('\n')[0])).timeline;
  expect(first.data.order).toMatchObject(unwrap(suggestOrder(start, 'cruiser')));
  const givers = (orders) => [
    ...new Set(orders.map(({ by, data }) => (by ? `${by}: ${data.order.ship}` : data.order.do))),
  ];
  expect(givers(rest.filter(({ seq }) => seq <= parseInt(waited)))).toEqual([
    'autopilot: corvette',
    'end-round',
  ]);
  const [now, later] = [false, true].map((after) =>
    rest.filter(({ seq }) => seq > parseInt(waited) && seq > parseInt(played) === after),
  );
  expect(givers(now)).toEqual(['autopilot: corvette']);
  expect(givers(later.slice(1))).toEqual(['autopilot: corvette', 'end-round']);
  expect(audited(path, await table.receipt()).ok).toBe(true);
});

test('the new-battle screen shows the chances, and changes them with the fleet', async () => {
  const page = await site.open('/#setup');
  await page.getByLabel('Title').waitFor();
  const chances = async () =>
    (await page.getByRole('region', { name: 'Chances' }).innerText()).replace(/\s+/g, ' ');
  // A ship without a weapon means to escape.
  await paste(page, DUEL.replace(/ +weapons: \[\{id: cannon.*\n/, ''));
  await expect
    .poll(chances)
    .toMatch(/Rebel stops the escape: .* escapes: .* Undecided: .* runs by the autopilot/);
  expect(page.workers()).toHaveLength(1);

  const sides = page.getByLabel('Side').and(page.locator('input'));
  await sides.first().fill('Pirate');
  await expect.poll(chances).toMatch(/Pirate stops the escape/);
  await sides.last().fill('Pirate');
  await expect.poll(chances).toMatch(/two sides/);
  expect(await chances()).not.toMatch(/escape/);
});
