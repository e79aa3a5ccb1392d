import { expect, test } from 'vitest';
import { duel, fire, red } from '../../../test/d6-duel';

const built = (red) => duel({ red }).ship('red');

test.each([
  ['4D', 150, 13],
  ['3D', 350, 12],
  ['3D+2', 99.9, 11],
  ['3D+2', 100, 12],
])('d6.hull-points: %s and %d metres make %i', (hull, length, max) => {
  expect(built({ hull, length }).hull).toEqual({ points: max, max });
});

test('d6.shield-points: each arc has a point a pip, and none where it is left out', () => {
  expect(built({ shields: '1D+1' }).shields).toEqual({ front: 4, left: 4, right: 4, rear: 4 });
  expect(built({ shields: { front: '2D', left: '1D' } }).shields).toEqual({
    front: 6,
    left: 3,
    right: 0,
    rear: 0,
  });
});

test.each([
  [{}, 19],
  [{ hull: '3D', length: 350, shields: '1D' }, 15],
])('d6.shield-points: %j takes %i points through one arc', (blue, points) => {
  const after = (points) =>
    duel({ blue })
      .when(fire({ result: { points } }))
      .ship('blue').status;
  expect([after(points - 1), after(points)]).toEqual(['active', 'destroyed']);
});

test.each([
  [50, [3, 3, 3, 3]],
  [150, [4, 3, 3, 3]],
  [250, [4, 4, 3, 3]],
  [350, [4, 4, 4, 3]],
])('d6.bands: 4D and %i metres split into %j', (length, bands) => {
  expect(built({ length }).bands).toEqual(bands);
});

test('d6.bands: a ship’s own replace them, and give its hull points', () => {
  expect(built({ bands: [1, 2, 3, 4], start: { hull: 7 } })).toMatchObject({
    hull: { max: 10 },
    penalty: 2,
  });
  expect(() => built({ bands: [0, 2, 3, 4] })).toThrow(/at least 1/);
});

test('d6.damage-penalty: it grows as each band of 4, 3, 3 and 3 is gone', () => {
  const penalties = Array.from(
    { length: 14 },
    (_, points) =>
      duel({ blue: { shields: '0D' } })
        .when(fire({ result: { points } }))
        .ship('blue').penalty,
  );
  expect(penalties).toEqual([0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3]);
});

test('d6.damage-penalty: at 0 the ship is destroyed, and it goes no lower', () => {
  const table = duel().when(fire({ result: { points: 50 } }));
  expect(table.ship('blue')).toMatchObject({ status: 'destroyed', hull: { points: 0 } });
  expect(table.story).toContain('front shield 6 → 0, hull 13 → 0. Blue is destroyed.');
});

test('d6.damage-penalty: a repair lifts it', () => {
  const table = duel({ red: { start: { hull: 9 } } }).when(
    red('repair', { what: 'hull', rolls: { repair: 200 } }),
  );
  expect(table.ship('red')).toMatchObject({ hull: { points: 10 }, penalty: 0 });
  expect(table.story).toContain('Red now has no damage penalty.');
});
