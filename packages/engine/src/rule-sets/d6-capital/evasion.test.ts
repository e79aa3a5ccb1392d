import { expect, test } from 'vitest';
import { armed, at, blue, duel, END, fire } from '../../../test/d6-duel';

const evade = (evasion, fields = {}) => blue('evade', { rolls: { evasion }, ...fields });
const needs = (table, fields = {}) =>
  table.when(fire({ range: 'medium', ...fields })).roll('attack').needs;
const placed = () => duel({ blue: at(0, 0) });

test('d6.evasion: the pilot pool is piloting, maneuverability, engines and command, less penalties', () => {
  const start = { power: { engines: 3 }, ion: 1 };
  const table = duel({ blue: { crew: { piloting: '4D+1' }, start }, departments: true });
  expect(table.when(blue('command', { priorities: [] }), blue('evade')).pool('evasion')).toBe(
    '7D+1',
  );
});

test.each([
  ['replaces', false, 22, 22],
  ['replaces', false, 7, 7],
  ['higher', false, 7, 15],
  ['higher', false, 22, 22],
  ['replaces', true, 7, 22],
  ['higher', true, 7, 22],
])(
  'd6.evasion: under %s, full %s, a total of %i turns 15 into %i',
  (evasion, full, total, difficulty) => {
    expect(needs(duel({ evasion }).when(evade(total, { full })))).toBe(difficulty);
  },
);

test('d6.evasion: an adjustment to the difficulty is a whole number, added last', () => {
  expect(needs(duel({ evasion: 'higher' }).when(evade(12)), { adjust: { difficulty: -5 } })).toBe(
    10,
  );
  expect(duel().refusal(fire({ adjust: { difficulty: '+1D' } }))).toMatch(/whole number/);
});

test('d6.evasion: once a round, and it stands until the round ends', () => {
  const table = duel({ red: armed({ arcs: { front: 3 } }) });
  expect(needs(table, { guns: 1, evade: true, rolls: { evasion: 28 } })).toBe(28);
  expect(needs(table, { guns: 1 })).toBe(28);
  expect(table.story).toContain('Blue is still evading.');
  expect(needs(table, { guns: 1, evade: true })).toBe(28);
  expect(table.roll('evasion')).toBeUndefined();
  expect(table.refusal(evade(9))).toMatch(/already evaded/);
  expect(needs(table.when(END))).toBe(15);
});

test('d6.evasion: a full one and a move rule each other out', () => {
  expect(
    placed()
      .when(blue('move'))
      .refusal(evade(9, { full: true })),
  ).toMatch(/has moved/);
  expect(
    placed()
      .when(evade(9, { full: true }))
      .refusal(blue('move')),
  ).toMatch(/cannot move/);
});

test('d6.evasion: any other is 1D less after a move, and allows one afterwards', () => {
  expect(placed().when(blue('move'), evade(9)).pool('evasion')).toBe('4D');
  expect(
    placed()
      .when(blue('move'), fire({ evade: true }))
      .pool('evasion'),
  ).toBe('4D');
  expect(placed().when(evade(9)).refusal(blue('move'))).toBe('accepted');
});

test('common.reaction: one that cannot be made is no refusal, and an outcome says why', () => {
  const table = duel({ blue: { start: { ion: 5 } } });
  expect(needs(table, { evade: true })).toBe(15);
  expect(table.outcome('reaction-missed')).toMatchObject({
    rule: 'common.reaction',
    because: 'cannot-act',
  });
  expect(table.story).toMatch(
    /^Red fires one of its Turbolasers at Blue\. Blue cannot evade: .* Attack/,
  );
});

test.each([undefined, false])(
  'common.reaction: with evade %s there is none, and the story says so',
  (evade) => {
    const table = duel().when(fire({ evade }));
    expect(table.roll('evasion')).toBeUndefined();
    expect(table.story).toContain('Blue does not evade.');
  },
);

test('common.reaction: when people are asked, the target’s side chooses unless the order has', () => {
  const table = duel().asks(fire());
  expect(table.state.pending).toMatchObject({ kind: 'choice', name: 'evade', side: 'Empire' });
  expect(table.story).not.toContain('does not evade');
  expect(table.answers('yes').state.pending).toMatchObject({ name: 'evasion', pool: '5D' });
  expect(duel().asks(fire({ evade: false })).state.pending).toMatchObject({ name: 'attack' });
});
