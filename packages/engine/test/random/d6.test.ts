import { expect, test } from 'vitest';
import { d6 as game, giveOrder } from '../../src';
import { Options, Setting, Spec } from '../../src/rule-sets/d6-capital/spec';
import { given } from '../table';
import { d6 } from './d6';
import { Chance } from './game';

test('random D6 battles use every order, field, option and outcome', () => {
  const seen = new Set();
  const note = (prefix, value = {}) =>
    Object.keys(value).forEach((key) => seen.add(`${prefix}.${key}`));
  for (let seed = 1; seed <= 40; seed++) {
    const chance = new Chance(seed * 7919);
    const setup = d6.setup(chance);
    note('options', setup.options);
    setup.ships.forEach((ship) => note('ship', ship));
    const table = given(setup);
    for (let turn = 0; turn < 50; turn++) {
      const order = d6.order(chance, table.timeline.fold.battle);
      const change = giveOrder(table.timeline, order);
      if (!change.ok) continue;
      table.take(change);
      note(order.do, order);
      note('set', order.set);
      for (const { type } of change.value.events) seen.add(type);
    }
  }

  const keys = (prefix, { shape }) => Object.keys(shape).map((key) => `${prefix}.${key}`);
  const wanted = [
    ...[...game.RULES.orders].flatMap(([name, { schema }]) => keys(name, schema)),
    ...[...keys('options', Options), ...keys('ship', Spec), ...keys('set', Setting)],
    ...game.RULES.outcomes.keys(),
    ...['fire.adjust', 'fire.force', 'fire.why'],
  ];
  // The property tests add the first three themselves, and initiative only ever refuses points.
  const elsewhere =
    /^(note|end-battle|battle-ended|initiative.characterPoints)|(?<!^fire)\.(adjust|force|why)$/;
  expect(wanted.filter((name) => !seen.has(name) && !elsewhere.test(name))).toEqual([]);
});
