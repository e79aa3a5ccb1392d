import { expect, test } from 'vitest';
import { useSite, violations } from './site';
import { DUEL, TablePage } from './table-page';

const site = useSite();

const CHASE = `${DUEL.replace('wildOne: ask', 'plotRounds: 2')}goals:
  Empire: {escape: [corvette]}
`;

test('a chase is played to its verdict, with turns, Next round and End the battle', async () => {
  const page = await site.open();
  const table = await TablePage.start(page, CHASE, 'chase');
  await table.click('The battle > More', 'Goals', 'Side > Rebel', 'Goal > capture');
  await table.click('Ship > Corvette');
  await table.console.locator('.give .answers button').click();
  await table.settled();
  await table.click('Ships > Corvette', 'Orders > Plot');
  await table.console.locator('.give .answers button').click();
  await table.settled();

  await table.click('Orders > Done', 'Next round');
  expect(await table.text('.foot')).toContain('Not done in round 1: Cruiser');
  const { round, initiative, turn, goals, ships } = await table.state();
  expect([round, turn]).toEqual([2, initiative[0]]);
  expect(goals).toEqual({ Rebel: { capture: ['corvette'] }, Empire: { escape: ['corvette'] } });
  expect(await table.text('.round')).toContain(`Round 2: ${ships[turn].name}’s turn`);
  for (const place of ['broadside-stage', 'broadside-sheets'])
    await expect
      .poll(() => page.locator(`${place} .goals`).first().textContent())
      .toContain('Corvette: jump plotted 1 of 2 rounds');

  await table.click('Orders > More', 'Orders > Withdraw');
  await table.console.locator('.give .answers button').click();
  await table.settled();
  expect(await table.text('.verdict')).toContain('Empire wins. Corvette has escaped.');
  expect(await violations(page)).toEqual([]);
  await table.click('End the battle');
  expect(await table.state()).toMatchObject({ ended: true, winner: 'Empire' });
});
