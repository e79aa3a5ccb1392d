import { expect, test } from 'vitest';
import { check, duel, hit } from '../../../../test/d6-duel';

const thrown = (wildOne, roll, pool = '3D') =>
  duel({ wildOne }).when(check({ skill: undefined, pool, rolls: { check: roll } }));
const total = (...given) => thrown(...given).outcome('check-resolved').total;

test('d6.wild-die: a 6 counts and is thrown again for as long as it shows 6', () => {
  expect(total('count', [5, 4, 6, 3, 4, 6, 4], '6D+1')).toBe(33);
  expect(total('count', [1, 1, 6, 6, 1])).toBe(15);
  expect(duel().refusal(check({ rolls: { check: [1, 1, 6] } }))).toMatch(/thrown again/);
});

test.each([
  ['count', [5, 3, 1], '3D', 9],
  ['drop', [5, 3, 1], '3D', 3],
  ['drop', [1], '1D+2', 2],
  ['drop', [1, 3, 2], '3D', 6],
  ['drop', [5, 3, 6, 1], '3D', 15],
  ['ask', [5, 3, 1], '3D', 9],
  ['ask', { faces: [5, 3, 1], wildOne: 'drop' }, '3D', 3],
  ['ask', { faces: [5, 3, 1], wildOne: 'complication' }, '3D', 9],
  ['ask', { faces: [5, 3, 2], wildOne: 'drop' }, '3D', 10],
  ['count', { faces: [5, 3, 1], wildOne: 'drop' }, '3D', 9],
  ['drop', { faces: [5, 3, 1], wildOne: 'count' }, '3D', 3],
])('d6.wild-die: under %s, %j on %s is %i', (option, roll, pool, expected) => {
  expect(total(option, roll, pool)).toBe(expected);
});

test('d6.wild-die: a complication is flagged', () => {
  expect(thrown('ask', { faces: [5, 3, 1], wildOne: 'complication' }).story).toContain(
    'brings a complication',
  );
});

test('d6.wild-die: the game master is the one who is asked', () => {
  const table = duel({ wildOne: 'ask' }).asks(check()).answers([5, 3, 1]);
  expect(table.state.pending).toMatchObject({
    side: null,
    options: ['count', 'drop', 'complication'],
  });
  expect(table.answers('drop').outcome('check-resolved').total).toBe(3);
});

test('d6.wild-die: damage and resistance have one too', () => {
  const table = duel({ wildOne: 'drop' }).when(hit([6, 6, 6, 1], [1, 1, 1, 1, 3, 1]));
  expect(table.outcome('damage-resolved')).toMatchObject({ damage: 12, resistance: 4, points: 1 });
});

test.each([
  [9, false],
  [10, true],
])('d6.difficulty: %i against 10 succeeds: %s', (total, success) => {
  expect(
    duel()
      .when(check({ difficulty: 10, rolls: { check: total } }))
      .outcome('check-resolved').success,
  ).toBe(success);
});
