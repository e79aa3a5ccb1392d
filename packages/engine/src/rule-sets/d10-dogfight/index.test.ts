import { expect, test } from 'vitest';
import { playFixture } from '../../../test';
import { isOutcome, ruleText, stateAt } from '../..';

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
  expect(cited.filter((rule) => !ruleText(rule))).toEqual([]);
});
