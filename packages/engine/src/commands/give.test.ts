import { expect, test } from 'vitest';
import { BOOK_ROLLS, duel, END_ROUND, facesOf, shot } from '../../test';

test('common.orders: a refused order leaves the log as it was, and draws nothing', () => {
  const table = duel();
  expect(table.refusal(shot({ target: 'cruiser' }))).toBe('Cruiser cannot target itself');
  expect(table.refusal(shot({ rolls: { resistance: [1] } }))).toContain(
    'the resistance roll is 6D',
  );
  expect(table.timeline.length).toBe(1);
  expect(table.when(shot()).roll('attack').draw).toBe(0);
});

test('common.rolls: the engine draws what is not typed, and numbers only its own draws', () => {
  const table = duel().when(shot({ rolls: { attack: 31 } }));
  const [damage, resistance] = [table.roll('damage'), table.roll('resistance')];
  expect(table.roll('attack')).toMatchObject({ source: 'typed', total: 31 });
  expect(table.roll('attack')).not.toHaveProperty('faces');
  expect(damage).toMatchObject({
    source: 'engine',
    draw: 0,
    faces: facesOf('duel', 0, 6, damage.faces.length),
  });
  expect(resistance).toMatchObject({
    source: 'engine',
    draw: 1,
    faces: facesOf('duel', 1, 6, resistance.faces.length),
  });
});

test('common.rolls: a roll that does not come up is checked all the same, then dropped with a warning', () => {
  const miss = { range: 'long', rolls: { attack: 19, damage: BOOK_ROLLS.damage } };
  expect(duel().refusal(shot({ ...miss, rolls: { attack: 19, damage: [1] } }))).toContain(
    'the damage roll is 6D+1',
  );
  const table = duel().when(shot(miss));
  expect(table.roll('damage')).toBeUndefined();
  expect(table.warnings).toEqual(['the typed damage roll did not come up, so it was dropped']);
});

test.each([
  [shot({ rolls: { dodge: 3 } }), 'fire has no roll named "dodge"'],
  [shot({ adjust: { luck: 1 } }), 'fire has no "luck" to adjust'],
  [shot({ adjust: { difficulty: '+1D' } }), '"difficulty" is adjusted by a whole number'],
  [shot({ adjust: { attack: '+192D' } }), 'would be 201D+1, and a pool has at most 200 dice'],
  [
    { do: 'evade', ship: 'corvette', adjust: { difficulty: 1 } },
    'evade has no "difficulty" to adjust',
  ],
  [{ ...END_ROUND, rolls: { attack: 3 } }, 'end-round has no roll named "attack"'],
  [{ do: 'fier' }, 'no order "fier"; did you mean "fire"?'],
])('common.rolls: %j is refused', (order, message) =>
  expect(duel().refusal(order)).toContain(message),
);

test('common.rolls: adjustments add up, a sign covers the whole code, and each keeps its reason', () => {
  const attack = ['-1D+1', { amount: '+2D', why: 'Force Point' }, 3];
  const table = duel().when(shot({ adjust: { attack, difficulty: -4 } }));
  expect(table.pool('attack')).toBe('10D+3');
  expect(table.roll('attack').needs).toBe(6);
  expect(table.roll('attack').parts).toContainEqual({
    part: 'adjust',
    dice: 2,
    pips: 0,
    why: 'Force Point',
  });
});

test('common.rolls: a battle of engine dice refuses typed ones and stated results', () => {
  const table = duel({ diceFrom: 'engine' });
  expect(table.refusal(shot({ rolls: { attack: 31 } }))).toContain('only engine dice');
  expect(table.refusal(shot({ result: 'miss' }))).toContain('only engine dice');
});

test('common.rolls: a battle of typed dice refuses an order only if it comes to a roll that it lacks', () => {
  const table = duel({ diceFrom: 'typed' });
  expect(table.refusal(shot({ rolls: { attack: 31 } }))).toContain('the damage roll of 6D+1');
  expect(table.refusal(shot({ range: 'long', rolls: { attack: 19 } }))).toBe('accepted');
});

test('an order records who gave it, and a roll who threw it', () => {
  const { latest } = duel().when(
    shot({ by: 'Ana', rolls: { ...BOOK_ROLLS, resistance: { total: 19, by: 'Ben' } } }),
  );
  expect(latest.flatMap(({ by, data }) => (by ? [[by, data.name]] : []))).toEqual([
    ['Ana', undefined],
    ['Ben', 'resistance'],
  ]);
});

test('common.undo: state goes back, the events stay, and the same order gets new dice', () => {
  const table = duel();
  const before = table.state.ships;
  const length = table.when(shot()).timeline.length;
  expect(table.when('undo').state.ships).toEqual(before);
  expect(table.timeline.length).toBe(length + 1);
  expect(table.when(shot()).roll('attack').draw).toBe(3);
});

test('common.undo: it takes back one standing order at a time, and never a dispute or an undo', () => {
  const table = duel().when(END_ROUND, END_ROUND, { do: 'dispute', seq: 1, text: 'Too soon' });
  expect([table.when('undo').state.round, table.when('undo').state.round]).toEqual([2, 1]);
  expect(table.timeline.fold.record.disputes).toHaveLength(1);
  expect(table.refusal('undo')).toBe('there is no order to undo');
});

test('common.dispute: a dispute is open until it is resolved, and neither changes the battle', () => {
  const table = duel().when(shot({ rolls: BOOK_ROLLS }));
  const { ships } = table.state;
  const dispute =
    table.when({ do: 'dispute', seq: 5, text: 'Cocked die', by: 'Ben' }).timeline.length - 1;
  expect(table.story).toBe('Ben disputes event 5: “Cocked die”.');
  expect(table.refusal({ do: 'dispute', seq: 99, text: '?' })).toContain('there is no event 99');
  expect(table.refusal({ do: 'resolve', dispute: 5, verdict: 'stands', why: '?' })).toContain(
    `not an open dispute (open: ${dispute})`,
  );

  const resolve = { do: 'resolve', dispute, verdict: 'stands', why: 'It lay flat' };
  expect(table.when(resolve).state.ships).toEqual(ships);
  expect(table.refusal(resolve)).toContain('none is open');
  expect(table.faults).toEqual([]);
});
