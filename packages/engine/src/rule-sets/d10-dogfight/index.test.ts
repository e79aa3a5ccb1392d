import { expect, test } from 'vitest';
import { playFixture } from '../../../test';
import { dogfight, launch, LOCK, longRange, skirmish } from '../../../test/vessels';
import { d10, isOutcome, previewOrder, ruleText, stateAt, unwrap } from '../..';

const convoy = playFixture('convoy');
const dataOf = (type) =>
  convoy.events.filter((event) => event.type === type).map(({ data }) => data);

test('the convoy, all on engine dice, shows a U-turn, a missile shot down, an explosion and a jump', () => {
  expect(new Set(dataOf('dice-rolled').map(({ source }) => source))).toEqual(new Set(['engine']));
  expect(dataOf('missile-turned')).toMatchObject([{ missile: 'm1', due: 2 }]);
  expect(dataOf('missile-ended')).toContainEqual(
    expect.objectContaining({ missile: 'm1', fate: 'shot-down' }),
  );
  expect(dataOf('module-exploded')).toMatchObject([
    { ship: 'shrike', module: 'engine', damage: 5 },
  ]);
  expect(dataOf('ship-jumped')).toMatchObject([{ ship: 'marigold' }]);
  expect(stateAt(convoy)).toMatchObject({ ended: true, winner: 'Convoy', missiles: [] });
});

test('every rule that the convoy cites has a text', () => {
  const cited = convoy.events.filter(isOutcome).map(({ data }) => data.rule);
  expect(cited.filter((rule) => !ruleText(d10.RULES, rule))).toEqual([]);
});

test.each([
  // One d10 beats another in 45 of 100 throws.
  [dogfight(), 0.45],
  // d10+2 reaches 12 only on a 10.
  [longRange(), 0.1],
  // d10+6 beats d10+8 with a die that is 3 or more higher: 7 + 6 + … + 1 = 28 throws.
  [launch({ defend: 'dodge' }), 0.72],
  // d10+2 meets d10+8 with a die that is 6 or more higher: 4 + 3 + 2 + 1 = 10 throws.
  [launch({ defend: 'point-defence' }), 0.9],
])('the chance that %j hits is %d', (order, chance) => {
  const { timeline } = skirmish().when(LOCK, 'end-round');
  expect(unwrap(previewOrder(timeline, order)).hit).toBeCloseTo(chance, 12);
});

test.each([
  [{}, 1],
  // One of the vessel's 11 modules is out, and modules count for half.
  [{ modules: { engine: -3 } }, 1 - 1 / 22],
  [{ hp: 500, modules: { engine: 5 } }, 0.5 * (1 - 1 / 44)],
  [{ hp: -5 }, 0],
])('health counts the modules: with %j it is %d', (start, health) => {
  const [ship] = skirmish({ start }).timeline.fold.battle.ships;
  expect(d10.RULES.healthOf(ship)).toBeCloseTo(health, 12);
});
