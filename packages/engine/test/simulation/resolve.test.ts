import { expect, test } from 'vitest';
import { standingSince } from '../../src';
import { resolve } from '../../src/simulation';
import { randomBattle } from '../random/battle';
import { d10 } from '../random/d10';
import { d6 } from '../random/d6';
import { d6Aboard } from '../random/d6-aboard';
import { d6SmallCraft } from '../random/d6-small-craft';

/** Hands out an order's recorded dice and choices, in the order in which they were recorded. */
function replaying(events) {
  const left = events.filter(({ type }) => type === 'dice-rolled' || type === 'choice-made');
  return {
    left,
    roll({ name, dice, sides, modifier }) {
      const { data } = left.shift();
      expect({ name, dice, sides, modifier }).toEqual({
        name: data.name,
        dice: data.dice,
        sides: data.sides,
        modifier: data.modifier,
      });
      return { faces: data.faces, total: data.total };
    },
    choose({ name, roll, fallback }) {
      const [next] = left;
      const answered = next?.type === 'choice-made' && next.data.name === name;
      return answered && next.data.roll === roll ? left.shift().data.value : fallback;
    },
  };
}

test.each([
  ['d6', d6],
  ['d6 with small craft', d6SmallCraft],
  ['d6 with characters', d6Aboard],
  ['d10', d10],
])('%s: the same dice reach the same state with a log and without', (_name, game) => {
  let orders = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const { timeline } = randomBattle(game, seed * 104729, { orders: 40, corrections: false });
    let battle = timeline.foldAt(0).battle;
    for (const { seq } of standingSince(timeline.fold)) {
      const end = timeline.endOf(seq);
      const policy = replaying(timeline.between(seq, end));
      battle = resolve(timeline.rules, battle, timeline.eventAt(seq).data.order, policy);
      expect(battle).toEqual(timeline.foldAt(end).battle);
      expect(policy.left).toEqual([]);
      orders++;
    }
  }
  expect(orders).toBeGreaterThan(300);
});
