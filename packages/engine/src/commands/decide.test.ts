import { expect, test } from 'vitest';
import { Draft } from '../log/draft';
import { DUEL, duel, END_ROUND, shot } from '../../test';
import { decide, LIMITS, readBattleFile, startBattle, unwrap } from '..';

/** A battle whose end-round concludes this many outcomes. */
function withOutcomes(count) {
  const setup = unwrap(readBattleFile(DUEL));
  const outcome = {
    kind: 'outcome',
    type: 'round-ended',
    data: { rule: 'd6.end-round', round: 2 },
  };
  const check = () => ({
    *play() {
      for (let made = 0; made < count; made++) yield outcome;
    },
  });
  const orders = new Map(setup.rules.orders);
  orders.set('end-round', { ...orders.get('end-round'), check });
  return unwrap(startBattle({ ...setup, rules: { ...setup.rules, orders } }, { seed: 's' }));
}

test('an order with too many events is refused before there is anything to store', () => {
  const ending = (count) => decide(withOutcomes(count), { kind: 'order', order: END_ROUND });
  expect(ending(LIMITS.perOrder).ok).toBe(true);
  expect(ending(LIMITS.perOrder + 1).problems[0].message).toBe('an order has at most 1000 events');
});

test('an order that would make the log too long to read is refused', () => {
  const table = duel();
  const { lines } = unwrap(table.decide({ kind: 'order', order: END_ROUND }));
  table.feed.grow(new Draft(table.timeline, { size: LIMITS.logText - lines.length }));
  expect(table.refusal(END_ROUND)).toBe('accepted');
  table.feed.grow(new Draft(table.timeline).extend([], 1));
  expect(table.refusal(END_ROUND)).toContain(`limit of ${LIMITS.logText} characters`);
});

test('an answer says who gave it', () => {
  const table = duel().asks(shot());
  const answering = (answer) => table.take(table.decide({ kind: 'answer', answer, by: 'Ben' }));
  expect(answering('no').timeline.last).toMatchObject({ type: 'choice-made', by: 'Ben' });
  expect(answering({ total: 31 }).latest.find(({ data }) => data.total).by).toBe('Ben');
});
