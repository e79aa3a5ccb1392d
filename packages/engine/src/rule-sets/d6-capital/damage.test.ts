import { expect, test } from 'vitest';
import { armed, blue, duel, END, fire, hit, ruling } from '../../../test/d6-duel';

test.each([
  [33, 19, 2],
  [24, 20, 0],
  [25, 20, 1],
  [10, 30, 0],
])('d6.damage: %i against %i is %i points', (damage, resistance, points) => {
  expect(duel().when(hit(damage, resistance)).ship('blue').shields.front).toBe(6 - points);
});

test('d6.damage: the book’s example, in words', () => {
  const { story } = duel({ red: armed({ arcs: { front: 12 } }) }).when(
    hit([5, 4, 6, 3, 4, 6, 4], 19),
  );
  expect(story).toMatch(
    /Damage 6D\+1: 33 \(wild 6, 4\) against 6D: 19\. 2 points: front shield 6 → 4\.$/,
  );
});

test.each([
  [2, '6D'],
  [-1, '3D'],
])('d6.damage: weapons power of %i makes it %s, and leaves the attack alone', (weapons, pool) => {
  const table = duel({ red: { start: { power: { weapons } } } }).when(hit(20, 20));
  expect([table.pool('damage'), table.pool('attack')]).toEqual([pool, '5D']);
});

test.each([
  ['remaining', 4, 0, '5D+1'],
  ['remaining', 4, 1, '6D+1'],
  ['remaining', 4, -1, '4D+1'],
  ['remaining', 4, -2, '4D'],
  ['remaining', 0, 2, '4D'],
  ['full', 0, 0, '6D'],
  ['full', 9, 0, '6D'],
  ['full', 0, 1, '7D'],
])(
  'd6.shield-dice: %s, with %i points and power %i, a 4D hull resists with %s',
  (shieldDice, left, shields, pool) => {
    const blue = { start: { shields: { left }, power: { shields } } };
    expect(
      duel({ blue, shieldDice })
        .when(hit(20, 20, { arc: 'left' }))
        .pool('resistance'),
    ).toBe(pool);
  },
);

test('d6.shields-first: the struck arc empties before the hull is touched', () => {
  const table = duel({ blue: { start: { shields: { rear: 2 } } } }).when(
    hit(35, 10, { arc: 'rear' }),
  );
  expect(table.ship('blue')).toMatchObject({
    shields: { front: 6, left: 6, right: 6, rear: 0 },
    hull: { points: 10 },
  });
});

const ionised = (blue = {}) => duel({ red: armed({ kind: 'ion' }), blue });
const ion = (dice) => fire({ result: { ion: dice } });

test.each([
  [19, 0],
  [20, 0],
  [21, 1],
  [30, 1],
  [31, 2],
])('d6.ion: %i against the hull’s 20 is %iD, and no points', (damage, dice) => {
  const table = ionised({ start: { power: { shields: 2 } } }).when(hit(damage, 20));
  expect(table.pool('resistance')).toBe('4D');
  expect(table.ship('blue')).toMatchObject({
    ion: dice,
    shields: { front: 6 },
    hull: { points: 13 },
  });
});

const clear = blue('repair', { what: 'ion', rolls: { repair: 20 } });

test.each([
  ['none in the round that it is taken', 0, [ion(2), END], 2],
  ['1D a round after that', 0, [ion(2), END, ion(3), END], 4],
  ['ion in "start" is older', 2, [END], 1],
  ['ion from a ruling is this round’s', 0, [ruling({ ion: 2 }, 'blue'), END], 2],
  ['a repair takes the newest', 1, [ion(1), clear, END], 0],
  ['a ruling takes the newest', 1, [ion(2), ruling({ ion: 1 }, 'blue'), END], 0],
  ['none from a ship that has withdrawn', 2, [blue('withdraw'), END], 2],
])('d6.ion-fades: %s', (_title, start, orders, left) => {
  expect(
    ionised({ start: { ion: start } })
      .when(...orders)
      .ship('blue').ion,
  ).toBe(left);
});
