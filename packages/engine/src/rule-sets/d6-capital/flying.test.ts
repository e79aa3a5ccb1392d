import { expect, test } from 'vitest';
import { at, blue, check, duel, END, fire, red, ruling } from '../../../test/d6-duel';

const afloat = (fields = {}) => duel({ red: at(1, 2, fields) });
const thrust = (x, y) => red('move', { thrust: { x, y } });

test('d6.move: thrust is added to the velocity, and then the ship moves by it, rolling nothing', () => {
  const table = afloat({ velocity: { x: 10, y: 0 } }).when(thrust(-3, 4));
  expect(table.ship('red')).toMatchObject({
    velocity: { x: 7, y: 4 },
    position: { x: 8, y: 6 },
    heading: 0,
  });
  expect(table.latest.map(({ type }) => type)).not.toContain('dice-rolled');
  expect(table.refusal(thrust(0, 0))).toMatch(/already/);
});

test.each([
  [5, 0, [3, 4], [1, 5]],
  [3, 2, [3, 4], [1, 5]],
  [6, -2, [0, 4], [3, 3]],
  [1, -2, [0, 0], [0, 1]],
])('d6.move: move %i with engines %i allows %j, and not %j', (move, engines, most, more) => {
  const table = afloat({ move, start: { power: { engines } } });
  expect(table.refusal(thrust(...most))).toBe('accepted');
  expect(table.refusal(thrust(...more))).toMatch(/thrust of at most/);
});

test('d6.move: it needs a position and whole numbers', () => {
  expect(duel().refusal(red('move'))).toMatch(/no position/);
  expect(afloat().refusal(thrust(0.5, 0))).toMatch(/whole number/);
});

test.each([0, 45, 90, 135, 180, 225, 270, 315])(
  'd6.move: from %i the turn is at most 90 either way',
  (heading) => {
    const turns = [-135, -90, -45, 0, 45, 90, 135, 180];
    const table = afloat({ heading });
    expect(
      turns.filter(
        (turn) => table.refusal(red('move', { heading: heading + turn })) === 'accepted',
      ),
    ).toEqual([-90, -45, 0, 45, 90]);
    expect(table.when(red('move', { heading: heading - 90 })).ship('red').heading).toBe(
      (heading + 270) % 360,
    );
  },
);

test.each([
  ['did nothing', [], 5],
  ['evaded fully', [red('evade', { full: true })], 5],
  ['moved', [red('move')], 5],
  ['withdrew', [red('withdraw')], 2],
  ['was destroyed', [ruling({ hull: 0 })], 2],
])('d6.move: at the end of the round, a ship that %s', (_title, orders, y) => {
  expect(
    afloat({ velocity: { x: 0, y: 3 } })
      .when(...orders, END)
      .ship('red').position,
  ).toEqual({ x: 1, y });
});

const roll = red('axis-roll');
const sensors = (table) => table.when(check({ skill: undefined, pool: '5D' })).pool('check');

test('d6.axis-roll: once a round the ship turns over, or back', () => {
  const table = duel().when(roll);
  expect(table.ship('red').inverted).toBe(true);
  expect(table.refusal(roll)).toMatch(/already/);
  expect(table.when(END, roll).ship('red').inverted).toBe(false);
});

test('d6.axis-roll: 2D of disorientation lasts until the end of the next round', () => {
  const table = duel().when(roll);
  expect([sensors(table), sensors(table.when(END)), sensors(table.when(END))]).toEqual([
    '3D',
    '3D',
    '5D',
  ]);
});

test('d6.axis-roll: a second roll extends it, and does not add', () => {
  const table = duel().when(roll, END, roll);
  expect([sensors(table), sensors(table.when(END)), sensors(table.when(END))]).toEqual([
    '3D',
    '3D',
    '5D',
  ]);
});

test('d6.axis-roll: the option sets its size, and a zeroG ship has none', () => {
  expect(sensors(duel({ disorientation: '1D+1' }).when(roll))).toBe('4D-1');
  expect(sensors(duel({ red: { zeroG: true } }).when(roll))).toBe('5D');
});

test('d6.axis-roll: arcs in orders and in state are the ship’s own', () => {
  const table = duel().when(blue('axis-roll'), fire({ arc: 'left', result: { points: 2 } }));
  expect(table.ship('blue').shields).toMatchObject({ left: 4, right: 6 });
});
