import { expect, test } from 'vitest';
import { armed, at, duel, END, fire, FORCED, red } from '../../../test/d6-duel';

const LIMITED = [
  fire(),
  red('evade'),
  red('move'),
  red('axis-roll'),
  red('command', { priorities: ['engineering'] }),
  red('shift-shields', { from: 'rear', to: 'front', points: 1 }),
  red('power', { from: 'engines', to: 'weapons', dice: 1 }),
  red('repair', { what: 'hull' }),
];
const ready = () =>
  duel({
    red: at(0, 0, { crew: { command: '5D' }, repairTeams: 1, start: { hull: 10 } }),
    departments: true,
  });

test.each(LIMITED)('d6.end-round: $do is used up, and then free again', (order) => {
  const table = ready().when(order);
  expect(table.refusal(order)).toMatch(/this round/);
  expect(table.when(END).refusal(order)).toBe('accepted');
  expect(table.state.round).toBe(2);
});

test('d6.end-round: a ship that is gone loses its evasion, and is not in the story', () => {
  const table = duel().when(red('axis-roll'), END, red('evade'), red('withdraw'), END);
  expect(table.ship('red').evasion).toBeNull();
  expect(table.story).toBe('Round 2 ends.');
});

test.each(LIMITED)('common.force: it lifts the limit on $do, and uses it up as well', (order) => {
  expect(
    ready()
      .when(order)
      .refusal({ ...order, ...FORCED }),
  ).toBe('accepted');
  expect(
    ready()
      .when({ ...order, ...FORCED })
      .refusal(order),
  ).toMatch(/this round/);
});

test('common.force: guns default to all that bear, and it is shown as a ruling', () => {
  const table = duel({ red: armed({ arcs: { front: 3, rear: 1 } }) }).when(
    fire({ guns: 2 }),
    fire(FORCED),
  );
  expect(table.outcome('guns-fired').guns).toBe(3);
  expect(table.story).toContain('The game master rules');
});

test('common.force: it needs a why, and every other check still applies', () => {
  const table = duel({ red: at(0, 0) }).when(red('evade', { full: true }));
  expect(table.refusal(fire({ force: true }))).toMatch(/needs a "why"/);
  expect(table.refusal(fire({ guns: 2, ...FORCED }))).toMatch(/only 1 gun/);
  expect(table.refusal(red('move', FORCED))).toMatch(/cannot move/);
});

test('common.force: a ship destroyed in this round may still attack, and nothing more', () => {
  const table = duel().when(fire({ ship: 'blue', target: 'red', result: { points: 19 } }));
  expect(table.refusal(fire())).toBe('Red is destroyed');
  expect(table.refusal(red('evade', FORCED))).toBe('Red is destroyed');
  expect(table.when(fire(FORCED)).pool('attack')).toBe('2D');
  expect(table.when(END).refusal(fire(FORCED))).toBe('Red is destroyed');
  expect(duel({ red: { start: { hull: 0 } } }).refusal(fire(FORCED))).toBe('Red is destroyed');
});
