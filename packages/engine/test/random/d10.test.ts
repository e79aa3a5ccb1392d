import { expect, test } from 'vitest';
import { d10 as game, isOutcome, ruleText, tellPassage } from '../../src';
import { given, ordering } from '../table';
import { d10 } from './d10';
import { Chance } from './game';

// The property tests add these orders, and so their outcomes, to those of any game.
const BY_THE_CALLER = [
  'note',
  'done',
  'turn-ended',
  'goals',
  'goals-set',
  'end-battle',
  'battle-ended',
];

test('random dogfights come to use every order, field and outcome, and each can be told', () => {
  const fields = [...game.RULES.orders.values()]
    .filter((kind) => !BY_THE_CALLER.includes(kind.do))
    .flatMap((kind) =>
      Object.keys(kind.schema.shape)
        .filter((field) => !['why', 'adjust', 'force'].includes(field))
        .map((field) => `${kind.do}.${field}`),
    );
  const outcomes = [...game.RULES.outcomes.keys()].filter((type) => !BY_THE_CALLER.includes(type));
  const seen = new Set();
  const unseen = () => [...fields, ...outcomes].filter((name) => !seen.has(name));

  for (let seed = 1; seed <= 60 && unseen().length > 0; seed++) {
    const chance = new Chance(seed * 7919);
    const table = given(d10.setup(chance));
    for (let turn = 0; turn < 100; turn++) {
      const change = ordering(table.timeline, d10.order(chance, table.timeline.fold.battle));
      if (!change.ok) continue;
      const [{ data }, ...rest] = table.take(change).latest;
      for (const field of Object.keys(data.order)) seen.add(`${data.order.do}.${field}`);
      for (const { type, data } of rest.filter(isOutcome))
        seen.add(ruleText(game.RULES, data.rule) && type);
      expect(tellPassage(table.timeline, table.timeline.length - 1).text).not.toMatch(
        /undefined|NaN|\[object/,
      );
    }
  }

  expect(unseen()).toEqual([]);
  expect(seen).not.toContain(undefined);
});
