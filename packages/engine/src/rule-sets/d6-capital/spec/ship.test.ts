import { describe, expect, test } from 'vitest';
import { given } from '../../../../test';
import {
  armed,
  CRAFT,
  dogfight,
  duel,
  red,
  ruling,
  ship,
  squadron,
  weapon,
} from '../../../../test/d6-duel';
import { readBattleFile, unwrap } from '../../..';

const file = (fields, rest = {}) => ({
  rules: 'd6-capital',
  ships: [ship('red', fields)],
  ...rest,
});
const specOf = (fields) => unwrap(readBattleFile(file(fields))).ships[0];
const problems = (fields, rest = {}) =>
  readBattleFile(file(fields, rest))
    .problems?.map(({ message }) => message)
    .join('\n');

describe('the three kinds of ship', () => {
  test('a weapon’s scale is its ship’s unless it says otherwise', () => {
    const weapons = [weapon(), weapon({ id: 'big', scale: 'capital' })];
    const scales = specOf({ ...CRAFT, weapons }).weapons.map(({ scale }) => scale);
    expect(scales).toEqual(['starfighter', 'capital']);
  });

  test('a craft’s shields start all in front; by arc, its pool is their sum', () => {
    expect(dogfight({ red: { shields: '1D+1' } }).ship('red')).toMatchObject({
      shields: { front: 4, left: 0, right: 0, rear: 0 },
      shieldPool: 4,
    });
    expect(dogfight({ red: { shields: { left: '1D', aft: '0D+2' } } }).ship('red')).toMatchObject({
      shields: { front: 0, left: 3, right: 0, rear: 2 },
      shieldPool: 5,
    });
  });

  test('every kind has the state that all ships share', () => {
    const shared = { hyperdrive: 'working', plotted: null, jumped: false, heldBy: null, ammo: {} };
    const { ships } = duel({ red: CRAFT, blue: squadron(12), others: [ship('green')] }).state;
    expect(ships.green).toMatchObject({ ...shared, scale: 'capital', crewLost: null });
    expect(ships.blue).toMatchObject({ ...shared, fighters: 12, hull: { points: 36, max: 36 } });
    expect(ships.red).toMatchObject({
      ...{ ...shared, scale: 'starfighter', condition: 'sound', maneuverability: '2D' },
      ...{ lostMoves: 0, weaponsOut: [], frozen: false, fuse: null },
    });
  });

  test.each([
    [{ ...CRAFT, bands: [1, 1, 1, 1] }, 'a craft takes no "bands"'],
    [{ ...CRAFT, repairTeams: 1 }, 'a craft takes no "repairTeams"'],
    [{ ...CRAFT, crewSize: 4 }, 'a craft takes no "crewSize"'],
    [squadron(2, { zeroG: true }), 'a squadron takes no "zeroG"'],
    [squadron(2, { velocity: { x: 1, y: 0 } }), 'a squadron takes no "velocity"'],
    [squadron(2, { copilot: true }), 'only a single craft has a copilot'],
    [squadron(2, { shields: { front: '1D' } }), 'expected a die code'],
    [squadron(0), 'count'],
    [squadron(101), '100'],
    [{ count: 3 }, 'a capital ship takes no "count"'],
    [armed({ gunner: true }), 'only a single craft has gunners'],
    [{ ...CRAFT, ...armed({ id: 'pilot', gunner: true }) }, 'other than pilot or copilot'],
    [{ scale: 'speeder' }, 'expected capital or starfighter'],
    [{ ...CRAFT, start: { hull: 3 } }, '"hull"'],
  ])('%j is refused', (fields, message) => {
    expect(problems(fields)).toContain(message);
  });

  test.each([
    ['axis-roll', {}],
    ['command', { priorities: ['pilot'] }],
    ['shift-shields', { from: 'front', to: 'rear', points: 1 }],
    ['power', { from: 'weapons', to: 'engines', dice: 1 }],
  ])('only a capital ship can %s', (name, fields) => {
    for (const kind of [CRAFT, squadron(2)]) {
      const table = duel({ red: { ...kind, start: { ion: 1 } }, departments: true });
      expect(table.refusal(red(name, fields))).toContain('only a capital ship can');
    }
  });

  test.each([
    ['declare', { actions: 2 }],
    ['set-shields', { arcs: { front: '1D' } }],
  ])('only a craft can %s', (name, fields) => {
    for (const kind of [{}, squadron(2)])
      expect(duel({ red: kind, blue: CRAFT }).refusal(red(name, fields))).toContain(
        'only a craft can',
      );
  });

  test('a guns chart needs row 1', () => {
    expect(problems({}, { options: { gunsChart: { 2: '+1' } } })).toContain('a row for 1 gun');
  });
});

describe('a battle file’s rules version', () => {
  const read = (fields, rest) => readBattleFile(file(fields, rest));

  test('is the newest, unless the file pins one that exists', () => {
    expect(unwrap(read({})).rules.version).toBe(3);
    expect(unwrap(read({}, { rulesVersion: '1' })).rules.version).toBe(1);
    expect(read({}, { rulesVersion: 9 }).problems[0].message).toBe(
      'rulesVersion: expected 1, 2 or 3; found 9',
    );
  });

  test.each([
    ['a craft', CRAFT, {}],
    ['ammunition', armed({ ammo: 3 }), {}],
    ['astrogation', { crew: { astrogation: '5D' } }, {}],
    ['a new option', {}, { options: { damageDivisor: 4 } }],
  ])('must be 2 or later for %s', (_what, fields, rest) => {
    expect([1, 2].map((rulesVersion) => read(fields, { ...rest, rulesVersion }).ok)).toEqual([
      false,
      true,
    ]);
  });

  test('1/3/7 is held as 0-1/3/7', () => {
    expect(specOf(armed({ range: '1 / 3 / 7' })).weapons[0].range).toBe('0-1/3/7');
  });

  test('a log of version 1 takes nothing new', () => {
    const table = given(file({}, { rulesVersion: 1 }));
    expect(table.refusal(red('plot'))).toContain('no order "plot"');
    expect(table.refusal(ruling({ plotted: 1 }))).toContain('no "plotted: 1"');
    expect(table.refusal({ do: 'join', ship: ship('late', CRAFT) })).toContain(
      'no "scale: starfighter"',
    );
  });
});
