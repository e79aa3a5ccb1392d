import { expect, test } from 'vitest';
import { useSite } from './site';
import { audited, paste, TablePage } from './table-page';

const site = useSite();
const press = (page, name: string) => page.getByRole('button', { name }).first().click();
const card = (page, name: string) => page.getByRole('listitem').filter({ hasText: name });

const BLOCKS = `Craft: Picket
Scale: Capital
Length: 150 meters
Crew Skill: Capital ship gunnery 5D+1, capital ship piloting 3D+2
Maneuverability: 1D
Space: 4
Hull: 3D
Shields: 1D
Weapons:
2 Turbolasers
Fire Arc: Turret
Fire Control: 2D
Space Range: 3-15/35/75
Damage: 3D

Craft: Patrol
Scale: Starfighter
Length: 6.3 meters
Crew Skill: Starfighter piloting 4D, starship gunnery 4D
Maneuverability: 2D
Space: 10
Hull: 2D
Weapons:
2 Laser Cannons (fire-linked)
Fire Arc: Front
Fire Control: 2D
Space Range: 1-3/12/25
Damage: 5D

Craft: Heron
Scale: Starfighter
Length: 27 meters
Crew Skill: Space transports 5D+2, starship gunnery 4D+2, starship shields 4D, astrogation 6D
Hyperdrive Multiplier: x2
Maneuverability: 1D
Space: 4
Hull: 5D+1
Shields: 2D
Weapons:
Quad Laser Cannon
Fire Arc: Turret
Crew: 1
Fire Control: 2D
Space Range: 1-3/12/25
Damage: 5D

Craft: Escort
Scale: Starfighter
Length: 12 meters
Crew Skill: Starfighter piloting 5D, starship gunnery 5D
Maneuverability: 3D
Space: 8
Hull: 4D
Shields: 1D
Weapons:
Proton Torpedo Launcher
Fire Arc: Front
Ammo: 6
Fire Control: 2D
Space Range: 1/3/7
Damage: 9D
`;

test('a game master pastes four stat blocks, and plays a blockade run’s first round by pointing', async () => {
  const page = await site.open();
  expect(await page.getByRole('listitem').first().innerText()).toContain('last run');
  await press(page, 'New battle');
  await page.getByLabel('Title').waitFor();
  await paste(page, BLOCKS);
  const sides = { Picket: 'Empire', Patrol: 'Empire', Heron: 'Rebel', Escort: 'Rebel' };
  for (const [name, side] of Object.entries(sides))
    await card(page, name).getByLabel('Side').fill(side);
  await card(page, 'Patrol').getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Fighters in the squadron').fill('4');
  await press(page, 'Start the battle');
  const table = await new TablePage(page).settled();

  const ordersOf = async (ship: string) => {
    await table.click(`Ships > ${ship}`, 'Orders > More');
    return table.console.getByRole('group', { name: 'Orders' }).getByRole('button').allInnerTexts();
  };
  expect(await ordersOf('Picket')).not.toContain('Set shields');
  expect(await ordersOf('Heron')).not.toContain('Power');
  await table.click('Orders > Plot', 'Start to plot');

  // Four guns add 1D+1 to gunnery 4D and fire control 2D. The lowest throw then misses at long range.
  await table.click('Ships > Patrol', 'Target > Heron', 'Range > long');
  expect(await table.text('.outlook')).toContain('7D+1 attack');
  await table.click('Throw at the table', 'No');
  await table.total(15);
  await table.click(
    'Ships > Heron',
    'Target > Patrol',
    'Range > short',
    'Throw at the table',
    'No',
  );
  // A margin of 5 is 1 point.
  for (const total of [20, 12, 7]) await table.total(total);
  await table.click('Ships > Escort', 'Target > Picket', 'Range > short', 'Engine rolls', 'No');
  await table.click('Ships > Picket', 'Target > Escort', 'Range > long', 'Engine rolls', 'No');
  await table.click('End round', 'The battle > More');

  const { round, ships } = await table.state();
  expect([round, ships.patrol.hull.max - ships.patrol.hull.points]).toEqual([2, 1]);
  expect(Object.values(ships.escort.ammo)).toEqual([5]);
  const { path } = await table.download('Download the log');
  expect(audited(path, await table.receipt()).ok).toBe(true);
});
