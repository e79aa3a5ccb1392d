import { describe, expect, test } from 'vitest';
import { BOOK_ROLLS, duel, END_ROUND, facesOf, shot } from '../../test';
import { exportBattle, openText, readOrderText, unwrap } from '..';
import { longRange, FORCED, skirmish } from '../../test/vessels';
import { tellPassage } from '../story/passage';
import { changesBetween } from '../story/sheets';

const amend = (set, seq = 1) => ({ do: 'amend', seq, set, why: 'a slip' });
const afterBookShot = (changes = {}) => duel(changes).when(shot({ rolls: BOOK_ROLLS }));

test('common.amend: each roll keeps its faces, and says where they came from', () => {
  const table = afterBookShot().when(amend({ adjust: { damage: 1 } }));
  expect(table.roll('damage')).toMatchObject({
    source: 'kept',
    from: 5,
    faces: BOOK_ROLLS.damage,
    total: 34,
  });
  expect(table.roll('damage')).not.toHaveProperty('draw');
  // 34 - 19 = 15, so 3 points.
  expect([table.ship('corvette').shields.front, table.faults]).toEqual([3, []]);
});

test('common.amend: a pool that shrank loses ordinary dice from the end', () => {
  const table = afterBookShot().when(amend({ adjust: { damage: '-2D' } }));
  expect(table.roll('damage')).toMatchObject({ faces: [5, 4, 6, 6, 4], total: 26 });
});

test('common.amend: a pool that grew gains engine dice after its ordinary ones, as one draw', () => {
  const table = afterBookShot().when(amend({ adjust: { damage: '+2D' } }));
  const faces = [5, 4, 6, 3, 4, ...facesOf('duel', 0, 6, 2), 6, 4];
  expect(table.roll('damage')).toMatchObject({ source: 'kept', faces, draw: 0, gained: 2 });
  expect(table.faults).toEqual([]);
});

test('common.amend: a roll that had not come up is drawn whole', () => {
  const table = duel().when(
    shot({ range: 'long', rolls: { attack: 19 } }),
    amend({ range: 'medium' }),
  );
  expect(table.roll('damage')).toMatchObject({ source: 'engine', draw: 0, dice: 6 });
});

test('common.amend: under typed dice, any new die refuses it, naming the roll', () => {
  const table = afterBookShot({ diceFrom: 'typed' });
  expect(table.refusal(amend({ adjust: { damage: '+1D' } }))).toContain(
    'Order 1, Cruiser: throw 1 more die for damage',
  );
  expect(table.refusal(amend({ evade: true }))).toContain('for evasion');
  expect(table.refusal(amend({ evade: true, rolls: { evasion: 12 } }))).toBe('accepted');
});

test('common.amend: a bare total moves with the modifier, and is flagged if its dice changed', () => {
  const moved = afterBookShot()
    .when(amend({ adjust: { attack: -2 } }))
    .roll('attack');
  expect([moved.total, moved.diceChanged]).toEqual([29, undefined]);
  // 12 guns add 2D+1 and 3 add 1D.
  expect(
    afterBookShot()
      .when(amend({ guns: 3 }))
      .roll('attack'),
  ).toMatchObject({ total: 30, diceChanged: true });
});

test('common.amend: the story says which fields were set, changed and removed', () => {
  const table = duel().when(shot({ evade: false, rolls: BOOK_ROLLS }));
  const seq = table.timeline.length;
  table.when(amend({ guns: 8, range: 'medium', evade: null }));
  const { text } = tellPassage(table.timeline, seq);
  for (const change of ['guns set to 8', 'range from short to medium', 'evade no longer false'])
    expect(text).toContain(change);
});

test('common.amend: a total that can no longer be trusted is a warning', () => {
  // 5D gunnery, 2D fire control and 1D for 3 guns.
  expect(afterBookShot().when(amend({ guns: 3 })).warnings).toEqual([
    expect.stringMatching(/attack roll of order 1 was typed as a total.* 8D .*counts as 30/),
  ]);
  expect(afterBookShot().when(amend({ adjust: { attack: -2 } })).warnings).toEqual([]);
});

describe('common.amend: a choice that had not come up is asked', () => {
  const sound = ({ timeline, faults }) => {
    const link = unwrap(exportBattle({ timeline }, 'link')).text;
    expect([faults, unwrap(openText(link)).timeline.events]).toEqual([[], timeline.events]);
  };
  const choices = ({ timeline }) => timeline.events.filter(({ type }) => type === 'choice-made');
  const WILD_ONE = { options: { wildOne: 'ask' } };
  const withWildOne = amend({ rolls: { damage: [5, 4, 6, 3, 4, 1] } });

  test('a wild 1', () => {
    const table = afterBookShot(WILD_ONE).when(END_ROUND, withWildOne);
    expect([table.state.pending.name, choices(table)]).toEqual(['wildOne', []]);
    // 24 without the 1 and the 6 is 17, which the resistance of 19 stops.
    table.answers('drop');
    expect([table.state.pending, table.state.round]).toEqual([null, 2]);
    expect(table.ship('corvette').shields.front).toBe(6);
    sound(table);
  });

  test('but not in a battle file, where nobody can answer', () => {
    const table = afterBookShot(WILD_ONE);
    table.take(table.decide({ kind: 'order', order: withWildOne }, { unattended: true }));
    expect([table.state.pending, choices(table)[0].data.value]).toEqual([null, 'count']);
  });

  test('a dodge, and then its dice, before the later orders go on', () => {
    const table = skirmish().when({ do: 'note', text: 'Two misses' });
    for (let miss = 0; miss < 2; miss++) table.asks(longRange(FORCED)).answers(1);
    const [, , first] = table.timeline.heads;
    const hit = (seq) => amend({ rolls: { attack: 10 } }, seq);
    expect(table.when(hit(first)).state.pending).toMatchObject({ name: 'defend', ship: 'b' });
    expect(table.answers('dodge').state.pending).toMatchObject({ kind: 'roll', name: 'dodge' });
    // 10, piloting 2 and speed 4 beat 12.
    expect([table.answers(10).state.pending, table.ship('b').hp]).toEqual([null, 1000]);

    sound(table);
  });

  test('dice that came with the amendment are not left to the engine afterwards', () => {
    const rolls = { damage: [5, 4, 6, 3, 4, 1], resistance: { total: 12 } };
    const table = afterBookShot(WILD_ONE).when(amend({ rolls }));
    expect(table.warnings).toEqual([
      expect.stringContaining('resistance roll of order 1 was not reached'),
    ]);
    expect(table.answers('count').state.pending).toMatchObject({
      name: 'resistance',
      typedOnly: true,
    });
    expect(() => table.answers('engine')).toThrow('have to be typed');
    // 24 against 12 is 2 points.
    expect(table.answers({ total: 12 }).ship('corvette').shields.front).toBe(4);
    sound(table);
  });

  test('a pool that grew asks only for the dice that it gains', () => {
    const set = { adjust: { resistance: '+1D' }, rolls: withWildOne.set.rolls };
    const table = afterBookShot({ ...WILD_ONE, diceFrom: 'typed' }).when(amend(set));
    expect(table.answers('count').state.pending.prompt).toContain('throw 1 more die');
    expect(table.answers(4).roll('resistance')).toMatchObject({ total: 23, gained: 1 });
    sound(table);
  });
});

describe('common.undo: several at once', () => {
  const undoing = (line) => {
    const table = duel().when(END_ROUND, END_ROUND, END_ROUND);
    return table.when(unwrap(readOrderText(table.timeline, line)).order);
  };

  test.each([
    ['undo 2', 2, undefined],
    ['undo 2 why too soon', 2, 'too soon'],
    ['undo too soon', 3, 'too soon'],
    ['undo why 2 were too soon', 3, '2 were too soon'],
  ])('%s', (line, round, why) => {
    const { state, timeline, faults } = undoing(line);
    expect([state.round, timeline.last.data.why, faults]).toEqual([round, why, []]);
  });

  test('more than stand, or a number that may begin the reason, undoes nothing', () => {
    expect(() => undoing('undo 4')).toThrow('only 3 orders stand');
    expect(() => undoing('undo 2 guns too many')).toThrow('put "why" before the reason');
  });
});

test('common.amend: set.rolls replaces only the rolls that it names', () => {
  const table = afterBookShot().when(amend({ rolls: { resistance: [6, 6, 6, 6, 6, 5] } }));
  expect(['attack', 'damage', 'resistance'].map((name) => table.roll(name).source)).toEqual([
    'kept',
    'kept',
    'typed',
  ]);
  expect([table.ship('corvette').shields.front, table.faults]).toEqual([6, []]);
});

test('common.amend: later orders are given again, and one that is no longer legal is skipped', () => {
  const evade = { do: 'evade', ship: 'corvette' };
  const table = duel().when(shot({ result: { points: 1 } }), evade, END_ROUND);
  const before = table.timeline.fold.battle;
  table.when(amend({ result: { points: 19 } }));

  const skipped = table.timeline.events.find(({ type }) => type === 'order-skipped');
  expect(tellPassage(table.timeline, skipped.seq).text).toBe(
    'Order 5 is skipped: Corvette is destroyed.',
  );
  expect(changesBetween(table.timeline.rules, before, table.timeline.fold.battle)).toContain(
    'Corvette, Status: active → destroyed',
  );
  expect([table.state.round, table.faults]).toEqual([2, []]);
});

test('common.amend: drop removes an order, and a later undo takes back only the last one given again', () => {
  const table = afterBookShot().when(END_ROUND, END_ROUND, {
    do: 'amend',
    seq: 1,
    drop: true,
    why: 'never fired',
  });
  expect([table.ship('corvette').shields.front, table.state.round]).toEqual([6, 3]);
  expect([table.when('undo').state.round, table.faults]).toEqual([2, []]);
});

test('common.amend: answers that people gave are kept, and null removes a field', () => {
  const table = duel()
    .asks(shot({ adjust: { attack: 5 } }))
    .answers('yes', 30, 25)
    .when(amend({ adjust: null }));
  expect([table.roll('evasion').total, table.roll('attack').total, table.faults]).toEqual([
    30,
    20,
    [],
  ]);
});

test.each([
  [amend({ guns: 13 }), 'not 13'],
  [amend({ rnage: 'long' }), 'did you mean "range"?'],
  [amend({ rolls: { damage: [1] } }), 'the damage roll is 6D+1'],
  [amend({}, 5), 'event 5 is not an order, but part of order 1'],
  [amend({}, 0), 'only an order of the battle can be amended'],
  [amend({}, 99), 'there is no event 99'],
  [{ do: 'amend', seq: 1, why: 'x' }, 'either changes an order'],
  [{ do: 'amend', seq: 1, drop: true }, '"why" is missing'],
])('common.amend: %j is refused', (order, message) =>
  expect(afterBookShot().refusal(order)).toContain(message),
);

test('common.amend: an order that was undone cannot be amended', () => {
  expect(afterBookShot().when('undo').refusal(amend({}))).toContain('no longer stands');
});
