import { expect, test } from 'vitest';
import { given } from '../../test/table';
import { dogfight, launch, LOCK, longRange, skirmish } from '../../test/vessels';
import { harmInWords, previewOrder, unwrap } from '..';

const previewOf = ({ timeline }, order) => unwrap(previewOrder(timeline, order));

/** The chance of each total of so many dice, one of them wild, by listing the throws. */
function totalsOf(dice, wild = true) {
  const wildDie = Array.from({ length: 15 }, (_, sixes) =>
    [1, 2, 3, 4, 5].map((face) => [6 * sixes + face, 6 ** -(sixes + 1)]),
  ).flat();
  const plainDie = [1, 2, 3, 4, 5, 6].map((face) => [face, 1 / 6]);
  let totals = wild ? wildDie : plainDie;
  for (let die = 1; die < dice; die++) totals = combined(totals, plainDie, (a, b) => a + b);
  return totals;
}

function combined(first, second, join) {
  const totals = new Map();
  for (const [a, p] of first)
    for (const [b, q] of second) totals.set(join(a, b), (totals.get(join(a, b)) ?? 0) + p * q);
  return [...totals];
}

const less = (first, second) => combined(first, second, (a, b) => a - b);
const average = (totals, value) =>
  totals.reduce((sum, [total, chance]) => sum + chance * value(total), 0);
const atLeast = (totals, least) => average(totals, (total) => total >= least);

const CRAFT = { scale: 'starfighter', length: undefined };
function d6Shot(weapon, target, order = {}) {
  const gun = { id: 'gun', arcs: { front: 1 }, damage: '4D', ...weapon };
  const ships = [
    { id: 'a', length: 100, hull: '4D', crew: { gunnery: '5D' }, weapons: [gun], hyperdrive: true },
    { id: 'b', length: 100, hull: '3D', ...target },
  ];
  return previewOf(given({ rules: 'd6-capital', ships }), {
    do: 'fire',
    ship: 'a',
    weapon: 'gun',
    target: 'b',
    range: 'medium',
    ...order,
  });
}

const HIT = atLeast(totalsOf(5), 15);
const MARGINS = less(totalsOf(4), totalsOf(3));

test('a capital ship is harmed from a margin of 5, and loses no more than its 10 hull points', () => {
  const { harm } = d6Shot({}, {});
  expect(harm.chance).toBeCloseTo(HIT * atLeast(MARGINS, 5), 9);
  const points = (margin) => Math.min(10, Math.max(0, Math.floor(margin / 5)));
  expect(harm.expected).toBeCloseTo(HIT * average(MARGINS, points), 9);
  expect(harm.kill).toBeCloseTo(HIT * atLeast(MARGINS, 50), 9);
});

test('a sure hit that cannot scratch its target says so', () => {
  const { hit, harm } = d6Shot({ scale: 'starfighter', fireControl: '4D' }, { hull: '14D' });
  expect(hit).toBeGreaterThan(0.999);
  expect(harmInWords(harm)).toMatch(
    /^Chance of harm: 1 in [\d,]+\. Expected damage: under 0.01 points\.$/,
  );
});

test('ion counts in dice, from a margin of 1', () => {
  const { harm } = d6Shot({ kind: 'ion' }, { shields: '3D' });
  expect(harm).toMatchObject({ effect: 'ion', unit: 'dice' });
  expect(harm.chance).toBeCloseTo(HIT * atLeast(MARGINS, 1), 9);
  expect(harm.expected).toBeCloseTo(
    HIT * average(MARGINS, (margin) => Math.max(0, Math.ceil(margin / 10))),
    9,
  );
});

test('a craft is harmed from a margin of 0, and destroyed by 16, or by 13 and an effect of 6', () => {
  const { harm } = d6Shot({ scale: 'starfighter' }, CRAFT);
  expect(harm.chance).toBeCloseTo(HIT * atLeast(MARGINS, 0), 9);
  const severe = atLeast(MARGINS, 13) - atLeast(MARGINS, 16);
  expect(harm.kill).toBeCloseTo(HIT * (atLeast(MARGINS, 16) + severe / 6), 9);
});

test('one gun takes at most one fighter’s 3 points from a squadron', () => {
  const { harm } = d6Shot({ scale: 'starfighter' }, { ...CRAFT, count: 6 });
  const points = (margin) => Math.min(3, Math.max(0, Math.floor(margin / 5)));
  expect(harm.expected).toBeCloseTo(HIT * average(MARGINS, points), 9);
  expect(harm.kill).toBe(0);
});

test('a capital gun at a craft has to beat the scale roll too, with or without an evasion', () => {
  const pastScale = less(totalsOf(5), totalsOf(6, false));
  expect(d6Shot({}, CRAFT).hit).toBeCloseTo(atLeast(pastScale, 15), 9);
  expect(d6Shot({}, CRAFT, { evade: true }).hit).toBeCloseTo(
    atLeast(less(pastScale, totalsOf(3)), 0),
    9,
  );
});

test('a missile at a ship with Move 4 needs 10 more', () => {
  const { harm } = d6Shot({ kind: 'missile' }, { move: 4 });
  expect(harm.chance).toBeCloseTo(atLeast(totalsOf(5), 25) * atLeast(MARGINS, 5), 9);
});

test('a tractor beam takes hold if its damage meets the hull’s resistance', () => {
  const { harm } = d6Shot({ kind: 'tractor' }, { shields: '3D' }, { do: 'tractor' });
  expect(harm.chance).toBeCloseTo(HIT * atLeast(MARGINS, 0), 9);
  expect(harmInWords(harm)).toMatch(/^Chance to take hold: \d/);
});

test.each([
  // One d10 beats another in 45 of 100 throws, and the gun does 6.
  ['a dogfight', {}, dogfight(), 0.45, 0.45 * 6],
  ['armour that stops it all', { armour: 6 }, dogfight(), 0, 0],
  ['armour that stops a third', { armour: 2 }, dogfight(), 0.45, 0.45 * 4],
  ['a shield that takes it all', { shield: 6 }, dogfight(), 0, 0],
  ['a shield that takes 4 of it', { shield: 4 }, dogfight(), 0.45, 0.45 * 2],
  // d10+2 reaches 12 only on a 10, and the dodge of d10+6 then fails on 6 faces.
  ['a dodge', {}, longRange({ defend: 'dodge' }), 0.1 * 0.6, 0.1 * 0.6 * 6],
  ['a missile that meets no defence', {}, launch(), 1, 9],
  ['a missile that is dodged 28 times in 100', {}, launch({ defend: 'dodge' }), 0.72, 0.72 * 9],
])('d10: %s', (_what, target, order, chance, expected) => {
  const { harm } = previewOf(skirmish({}, target).when(LOCK, 'end-round'), order);
  expect(harm.chance).toBeCloseTo(chance, 9);
  expect(harm.expected).toBeCloseTo(expected, 9);
});

test('a try for a lock, or a stated result, has no odds of harm', () => {
  expect(previewOf(skirmish(), dogfight({ weapon: 'tube' })).harm).toBeUndefined();
  expect(previewOf(skirmish(), dogfight({ result: 'hit' })).harm).toBeUndefined();
});
