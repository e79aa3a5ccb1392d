import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { useSite } from './site';
import { DUEL, paste, TablePage } from './table-page';

const site = useSite();

/** A double click whose second half comes after the first has been dealt with, as a person's does. */
async function doubleClick(table: TablePage, name: string, done: () => Promise<unknown>) {
  const button = table.page.getByRole('button', { name, exact: true });
  await button.hover();
  await table.page.mouse.down();
  await table.page.mouse.up();
  await done();
  await table.page.mouse.down({ clickCount: 2 });
  await table.page.mouse.up({ clickCount: 2 });
  await table.settled();
}

test('a double click on Start, End round, Undo, Reveal or What if acts once', async () => {
  const table = new TablePage(await site.open('/#setup'));
  const { page } = table;
  const settled = () => table.settled();
  await page.getByLabel('Title').waitFor();
  await paste(page, DUEL);
  await page.getByRole('button', { name: 'Start the battle' }).dblclick();
  await table.settled();
  await table.click('End round');
  await doubleClick(table, 'End round', settled);
  expect((await table.state()).round).toBe(3);
  await doubleClick(table, 'Undo', settled);
  expect((await table.state()).round).toBe(2);
  await table.click('The battle > More');
  await doubleClick(table, 'Reveal the dice', settled);
  // Two rounds of two events each, an undo, the reveal and the new seal.
  expect((await table.state()).seq).toBe(7);
  await doubleClick(table, 'What if', () => page.getByText('What-if').first().waitFor());
  await page.getByRole('button', { name: 'Battles' }).click();
  await expect
    .poll(() => page.getByRole('link').allInnerTexts())
    .toEqual(['Duel, what if from event 7', 'Duel']);
  expect((await table.download('Save the secret')).text).toMatch(/^[0-9a-f]{64}\n$/);
});

test('scrubbed back it says so, Dispute follows the selection, and Move takes -5', async () => {
  const table = await TablePage.start(await site.open(), fixture('battles/fleet-action.yaml'));
  await table.click('Ships > swift', 'Move');
  const y = table.console.getByRole('textbox', { name: / y$/ }).first();
  await table.console.getByRole('textbox', { name: / x$/ }).first().pressSequentially('1');
  await y.pressSequentially('-5');
  expect(await y.inputValue()).toBe('-5');
  await table.click('Move and turn');
  // It starts at (-8, 0).
  expect((await table.state()).ships.swift.position).toEqual({ x: -7, y: -5 });

  await table.click('The battle > More', 'Dispute');
  const disputed = () => table.console.getByLabel('Event', { exact: true }).inputValue();
  await table.seek(1);
  await expect.poll(disputed).toBe('1');
  await table.seek(0);
  await expect.poll(disputed).toBe('0');
  expect(await table.text('.behind')).toMatch(/earlier moment.*added at the end/);
  await table.click('Go to the end');
  await table.console.locator('.behind').waitFor({ state: 'hidden' });

  await table.click('Ships > swift', 'Orders > More', 'Ruling');
  await table.type('Why', 'Lost in the dust');
  expect(await table.text('.give')).not.toMatch(/"set"/);

  const colours = (selector: string) =>
    table.page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => /--side-\d/.exec(one.getAttribute('style'))?.[0]));
  expect(await colours('broadside-console .ships button')).toEqual(
    await colours('broadside-sheets [style^="--side:"]:not(.goal)'),
  );
});

test('Engine rolls stops to offer effort', async () => {
  const table = await TablePage.start(await site.open(), fixture('battles/dogfight.yaml'));
  const effort = async () =>
    Object.values<{ effort }>((await table.state()).ships.hawk.crew)[0].effort;
  const before = await effort();
  await table.click('Ships > hawk', 'Engine rolls');
  while ((await table.state()).pending.name !== 'attack') await table.click('No effort');
  await table.click('Before the throw > .3');
  expect(await effort()).toBe(before - 3);
});
