import { expect, test } from 'vitest';
import { parseShortForm } from '../../test';
import { blue, duel, END, fire, officer, red, ruling, ship } from '../../test/d6-duel';
import * as d10 from '../../test/vessels';
import { roundInWords, unwrap } from '..';

const RED_FIRST = { do: 'initiative', rolls: { red: 15, blue: 5 } };

test('common.turns: it is the turn of the first active ship that is not done', () => {
  const table = duel();
  const turnAfter = (order) => table.when(order).state.turn;
  expect(table.state.turn).toBeNull();
  const orders = [RED_FIRST, red('evade'), red('done'), blue('done'), END, ruling({ hull: 0 })];
  expect(orders.map(turnAfter)).toEqual(['red', 'red', 'blue', null, 'red', 'blue']);
});

test('common.turns: a ship that is done can still give an order, but is not done twice', () => {
  const table = duel().when(red('done'));
  expect(table.refusal(fire())).toBe('accepted');
  expect(table.refusal(red('done'))).toBe('Red is already done for round 1');
});

test('common.join: a ship that joins takes the last place', () => {
  const table = duel().when(RED_FIRST, { do: 'join', ship: ship('late') });
  expect(table.state.initiative).toEqual(['red', 'blue', 'late']);
  expect(table.when(red('done'), blue('done')).state.turn).toBe('late');
});

test('common.turns: a ship is done once every player’s character who is not down is', () => {
  const officers = [
    officer({}, { player: 'Ana' }),
    officer({}, { id: 'bo', name: 'Bo', player: 'Ben' }),
    officer({}, { id: 'droid', name: 'Droid' }),
  ];
  const table = duel({ red: { officers } }).when(RED_FIRST);
  table.when(unwrap(parseShortForm(table.timeline, 'vex done')));
  expect(table.story).toBe('Vex of Red is done.');
  expect(roundInWords(table.timeline)).toEqual([
    'Round 1: Red’s turn.',
    'Yet to act: Red (Bo) and Blue.',
  ]);
  expect(table.when(red('done', { officer: 'bo' })).state.turn).toBe('blue');
  expect(table.refusal(red('done', { officer: 'vax' }))).toContain('did you mean "vex"?');
});

test('common.turns: in d10 each says so as `crew`, and one who is down is not waited for', () => {
  const crew = ['pilot', 'mate'].map((id) => ({ id, player: id }));
  const table = d10.skirmish({ crew }).when({ do: 'initiative', rolls: { a: 9, b: 2 } });
  expect(table.when({ do: 'done', ship: 'a', crew: 'pilot' }).state.turn).toBe('a');
  expect(table.when(d10.ruling('a', { crew: { mate: { hp: 0 } } })).state.turn).toBe('b');
});
