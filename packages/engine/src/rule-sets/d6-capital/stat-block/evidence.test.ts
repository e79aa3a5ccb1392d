import { expect, test } from 'vitest';
import { imported } from '../../../../test/importing';

// A line begins a new weapon or ship, and a number counts guns, only on good evidence.

const HEAD = 'Craft: Gannet\nScale: Starfighter\nLength: 14 meters\n';
const BODY = `Crew Skill: All skills 4D\nHyperdrive: x2\nManeuverability: 2D\nSpace: 7\nHull: 3D\nShields: 1D\nWeapons:\n`;
const gun = (heading, { arc = 'Front', damage = '4D' } = {}) =>
  `${heading}\nFire Arc: ${arc}\nFire Control: 2D\nSpace Range: 1-3/12/25\nDamage: ${damage}\n`;
const front = (guns, more = {}) => ({ arcs: { front: guns }, ...more });
const warned = (about) => (about ? [expect.stringContaining(about)] : []);

test.each([
  [
    gun('2 Missile Racks\n12 missiles apiece'),
    front(2, { name: 'Missile Racks', ammo: 12 }),
    '12 shots',
  ],
  [gun('2 Missile Racks\n12 missiles in all'), front(2, { name: 'Missile Racks', ammo: 12 })],
  [gun('Torpedo Tube\nAmmo: 2 racks of 6'), front(1, { ammo: 12 }), 'read as 12 shots'],
  [gun('Torpedo Tube\nAmmo: 3 x 4'), front(1, { ammo: 12 }), 'read as 12 shots'],
  [gun('Laser', { arc: 'All but rear' }), { arcs: { 'front/left/right': 1 } }],
  [gun('Laser', { arc: 'Turret (except front and aft)' }), { arcs: { 'left/right': 1 } }],
  [
    gun('3 Lasers', { arc: '1 rear, 2 in any arc but rear' }),
    { arcs: { rear: 1, 'front/left/right': 2 } },
  ],
  [gun('Laser', { arc: 'Front, not rear' }), front(1)],
  [gun('30 mm Autocannon'), front(1, { name: '30 mm Autocannon' })],
  [gun('2 30 mm Autocannons'), front(2, { name: '30 mm Autocannons' })],
  [gun('40 Megawatt Laser'), front(1)],
  [gun('720 Series Laser'), front(720), 'is taken as the number of guns'],
  [gun('6 Proton Torpedoes'), front(6), 'is taken as the number of guns'],
  [gun('Twenty-four Laser Cannons'), front(24, { name: 'Laser Cannons' })],
  [gun('Sixteen Lasers'), front(16)],
  [gun('Two dozen Lasers'), front(24)],
  [gun('One hundred and twenty Lasers'), front(120)],
  [gun('A pair of Lasers'), front(2)],
  [gun('3) Laser Cannon'), front(1, { name: 'Laser Cannon' })],
  [gun('3. 2 Laser Cannons'), front(2, { name: 'Laser Cannons' })],
  [gun('Dual Cannon', { damage: '3D or 1D ion' }), { kind: 'normal', damage: '3D' }, '"or 1D ion"'],
  [
    gun('2 Ion Cannons\nType: Energy\nModel: Orsk 9'),
    front(2, { name: 'Ion Cannons', kind: 'ion' }),
  ],
])('the weapon %j', (text, weapon, warning) => {
  const { ships, warnings } = imported(HEAD + BODY + text);
  expect(ships).toMatchObject([{ weapons: [weapon] }]);
  expect(warnings).toEqual(warned(warning));
});

test.each([
  [HEAD.replace('Length', 'Dimensions:\n-Length') + '-Width: 9 meters\n'],
  [`${HEAD}Hangar:\n  Craft: 2 shuttles\n  Length: 20 meters\n  Hull: 1D\n`],
  [`${HEAD}Support Craft:\nCraft: 2 shuttles\nScale: Speeder\n`],
  [`Name: Drone\nCost: 4,000\n\n${HEAD}`, 'Drone is not imported'],
  [
    `Craft: Drone\nScale: Starfighter\nLength: 3 m\n\n${HEAD.replace('Craft', 'Model')}`,
    'Drone is not imported',
  ],
  [`Name: Gannet\nAffiliation: Guild\n\n${HEAD.replace('Gannet', 'Picket')}`],
])('one ship, whole, begins %j', (head, warning) => {
  const { ships, warnings } = imported(head + BODY + gun('Laser'));
  expect(ships).toMatchObject([{ name: 'Gannet', scale: 'starfighter', length: 14, hull: '3D' }]);
  expect(warnings).toEqual(warned(warning));
});
