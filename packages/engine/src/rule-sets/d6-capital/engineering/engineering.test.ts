import { expect, test } from 'vitest';
import { duel, END, red } from '../../../../test/d6-duel';

const shift = (fields = {}) =>
  red('shift-shields', { from: 'rear', to: 'front', points: 2, ...fields });
const power = (from, to, dice, fields = {}) => red('power', { from, to, dice, ...fields });
const starting = (start) => duel({ red: { start } });

test.each([
  [15, 8, 4],
  [14, 6, 6],
])(
  'd6.shift-shields: on %i the arcs end at %i and %i, and the turn is used',
  (shields, front, rear) => {
    const table = duel().when(shift({ rolls: { shields } }));
    expect(table.ship('red').shields).toEqual({ front, left: 6, right: 6, rear });
    expect(table.refusal(shift())).toMatch(/already/);
  },
);

test.each([
  [{}, { points: 6 }, /^accepted/],
  [{ rear: 1 }, {}, /holds 1 point, not 2/],
  [{ front: 11 }, {}, /at most 12 points/],
  [{ front: 0, rear: 12 }, { points: 12 }, /^accepted/],
  [{}, { to: 'rear' }, /two different arcs/],
  [{}, { points: 0 }, /at least 1/],
])('d6.shift-shields: from %j, with %j', (shields, fields, answer) => {
  expect(starting({ shields }).refusal(shift(fields))).toMatch(answer);
});

test.each([
  [1, 10],
  [2, 15],
])('d6.power: %iD takes %i, stays moved, and uses the turn either way', (dice, needed) => {
  const tried = (total) =>
    duel().when(power('engines', 'weapons', dice, { rolls: { power: total } }));
  expect(tried(needed).when(END).ship('red').power).toEqual({
    weapons: dice,
    engines: -dice,
    shields: 0,
  });
  expect(tried(needed - 1).ship('red').power).toEqual({ weapons: 0, engines: 0, shields: 0 });
  expect(tried(needed - 1).refusal(power('engines', 'weapons', 1))).toMatch(/already/);
});

test.each([
  [{ power: { weapons: 2 } }, ['engines', 'weapons', 1], /weapons power .* \+3D/],
  [{ power: { shields: 2 } }, ['engines', 'shields', 1], /shields power .* \+3D/],
  [{ power: { engines: 2 } }, ['weapons', 'engines', 2], /^accepted/],
  [{ power: { engines: 3 } }, ['weapons', 'engines', 2], /engines power .* \+5D/],
  [{}, ['weapons', 'engines', 3], /weapons power .* -3D/],
  [{}, ['weapons', 'weapons', 1], /two different systems/],
  [{}, ['weapons', 'engines', 0], /at least 1/],
  [{}, ['shields', 'engines', 2], /^accepted/],
  [{ shields: { left: 5 } }, ['shields', 'engines', 2], /needs 6 points on every arc/],
  [{ shields: { left: 5 }, power: { shields: -1 } }, ['shields', 'engines', 1], /needs 6 points/],
  [{ shields: { left: 0 }, power: { shields: 1 } }, ['shields', 'engines', 1], /^accepted/],
  [{ shields: { left: 0 }, power: { shields: -2 } }, ['engines', 'shields', 1], /^accepted/],
])('d6.power: from %j, moving %j', (start, move, answer) => {
  expect(starting(start).refusal(power(...move))).toMatch(answer);
});
