import { expect, test } from 'vitest';
import { BOOK_ROLLS, duel, END_ROUND, shot } from '../../test';
import { Timeline } from '../log/timeline';
import { readLog } from '../load/read';
import { formatLog } from '../log/write';
import { unwrap } from '../base/result';
import { decide } from './decide';

test('an order that asks stops at each choice and roll, and says whose it is', () => {
  const table = duel().asks(shot());
  const asked = [];
  for (const answer of ['no', 31, '5 4 6 3 4 6 4', BOOK_ROLLS.resistance]) {
    const { side, name, pool } = table.state.pending;
    asked.push([side, name, pool]);
    table.answers(answer);
  }
  expect(asked).toEqual([
    ['Empire', 'evade', undefined],
    ['Rebel', 'attack', '9D+1'],
    ['Rebel', 'damage', '6D+1'],
    ['Empire', 'resistance', '6D'],
  ]);
  expect([table.state.pending, table.ship('corvette').shields.front, table.faults]).toEqual([
    null,
    4,
    [],
  ]);
});

test.each(['yes', true, 'Evade', { evade: true }])('%j makes the target evade', (answer) => {
  expect(duel().asks(shot()).answers(answer).state.pending.name).toBe('evasion');
});

test('"engine" rolls the one roll that is due', () => {
  const table = duel()
    .asks(shot({ evade: false }))
    .answers('engine');
  expect(table.roll('attack').source).toBe('engine');
  expect(table.state.pending.name).toBe('damage');
});

test('a wrong answer is refused, and the question stands', () => {
  const table = duel({ diceFrom: 'typed' }).asks(shot());
  expect(() => table.answers([1, 2])).toThrow('expected true or false');
  table.answers(false);
  expect(() => table.answers([1, 2])).toThrow('the attack roll is 9D+1');
  expect(() => table.answers('engine')).toThrow('have to be typed');
  expect(table.state.pending.name).toBe('attack');
  expect(() => duel().answers('engine')).toThrow('nothing is waiting');
  expect(() =>
    duel({ diceFrom: 'engine' })
      .asks(shot({ evade: false }))
      .answers(31),
  ).toThrow('only engine dice');
});

test('typed rolls that an order has not reached are dropped, and asked for again', () => {
  const table = duel().asks(shot({ evade: false, rolls: { damage: BOOK_ROLLS.damage } }));
  expect(table.warnings).toEqual([
    expect.stringContaining('the typed damage roll was not reached'),
  ]);
  expect(table.answers(31).state.pending.name).toBe('damage');
});

test('only its next event or an undo may follow an unfinished order', () => {
  const table = duel().asks(shot());
  expect(table.refusal(END_ROUND)).toContain('order 1 is not finished');
  expect(table.refusal({ do: 'dispute', seq: 1, text: 'x' })).toContain('order 1 is not finished');
  expect(table.when('undo', END_ROUND).faults).toEqual([]);
});

test('a log cut after any event, in an amendment too, goes on to the same end', () => {
  const amend = { do: 'amend', seq: 1, set: { adjust: { damage: '+2D' } }, why: 'forgot' };
  const { timeline } = duel().when(shot({ evade: true }), END_ROUND, shot(), amend);
  for (let length = 2; length < timeline.length; length++) {
    let cut = unwrap(readLog(formatLog(timeline.events.slice(0, length)))).timeline;
    for (let change; (change = decide(cut, { kind: 'answer', answer: 'engine' })).ok;)
      cut = Timeline.of(change.value.after);
    expect(cut.events).toEqual(timeline.events.slice(0, cut.length));
    expect(timeline.eventAt(cut.length)?.cause).toBeUndefined();
    expect(cut.fold.record.redo).toBeNull();
  }
});
