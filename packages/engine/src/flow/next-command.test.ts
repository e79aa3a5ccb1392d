import { expect, test } from 'vitest';
import { duel, END_ROUND, shot } from '../../test';
import { decideInTurn } from '../commands/decide';
import { atOneScreen, goAheadFor, NEXT_ROUND, nextCommand, whoWasNotDone } from '.';

const order = (order) => ({ kind: 'order', order, ask: true });

/** Records a command and all that follows from it, and gives the new orders with who gave them. */
function play(table, policy, command) {
  const from = table.timeline.length;
  const followUp = (after) => nextCommand(after, policy);
  table.take(decideInTurn(table.timeline, command, {}, { followUp, allOrNothing: true }));
  return table.timeline.events
    .slice(from)
    .filter(({ type }) => type === 'order-given')
    .map(({ by, data }) => `${by ?? 'person'} ${data.order.do}`);
}

test.each([
  ['a person is asked', atOneScreen(), { name: 'evade' }],
  [
    'a standing answer leads to the dice',
    atOneScreen({ choices: { evade: false } }),
    { name: 'attack' },
  ],
  [
    'the autopilot answers only for its own ship',
    { ...atOneScreen(), autopilot: ['corvette'] },
    { ship: 'cruiser' },
  ],
])('when a ship is fired on, %s', (_, policy, pending) => {
  const table = duel();
  play(table, policy, order(shot()));
  expect(table.state.pending).toMatchObject(pending);
});

test('a round ends only once the ships on autopilot have had their turn, whoever they must ask', () => {
  const table = duel();
  const flying = { ...atOneScreen({ rolls: 'engine' }), autopilot: ['corvette'] };
  const policy = { ...flying, goAhead: goAheadFor(table.timeline, flying, order(END_ROUND)) };
  const orders = play(table, policy);
  expect([table.state.round, table.state.pending.ship]).toEqual([1, 'cruiser']);
  while (table.state.pending)
    orders.push(...play(table, policy, { kind: 'answer', answer: 'engine' }));
  expect(orders).toContain('autopilot fire');
  expect([orders.at(-1), table.state.round]).toEqual(['person end-round', 2]);
  expect(goAheadFor(table.timeline, flying, order(shot()))).toBeUndefined();
});

const flyingCorvette = { answerers: () => [], autopilot: ['corvette'] };

test('the autopilot waits until the ship ahead of it says that it is done, and then says so itself', () => {
  const table = duel().when({ do: 'initiative', rolls: { cruiser: 15, corvette: 5 } });
  expect(play(table, flyingCorvette, order({ do: 'evade', ship: 'cruiser' }))).toHaveLength(1);
  const orders = play(table, flyingCorvette, order({ do: 'done', ship: 'cruiser' }));
  expect([orders.at(-1), table.state.turn]).toEqual(['autopilot done', null]);
});

test('Next round lets the autopilot finish, says who is not done, ends the round and rolls initiative', () => {
  const table = duel();
  expect(whoWasNotDone(table.timeline, ['corvette'])).toEqual(['not done in round 1: Cruiser']);
  const goAhead = goAheadFor(table.timeline, flyingCorvette, NEXT_ROUND);
  const orders = play(table, { ...flyingCorvette, goAhead });
  const closing = orders.indexOf('person end-round');
  expect(orders.slice(closing - 1, closing + 2)).toEqual([
    'autopilot done',
    'person end-round',
    'person initiative',
  ]);
  expect(table.state.round).toBe(2);
});

test('Next round stops at a verdict that it brings about, and goes on if the table plays on', () => {
  const table = duel();
  const { side } = table.ship('corvette');
  table.when({ do: 'goals', set: { [side]: { protect: ['corvette'], rounds: 1 } } });
  const next = (policy = { answerers: () => [] }) =>
    play(table, { ...policy, goAhead: goAheadFor(table.timeline, policy, NEXT_ROUND) });
  expect(next()).toEqual(['person end-round']);
  expect(next()).toEqual(['person end-round', 'person initiative']);
});
