import { expect, test } from 'vitest';
import { duel, END_ROUND, shot } from '../../test';
import { decideInTurn } from '../commands/decide';
import { atOneScreen, goAheadFor, nextCommand } from '.';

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
