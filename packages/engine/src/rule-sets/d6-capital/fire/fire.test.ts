import { describe, expect, test } from 'vitest';
import { armed, at, duel, END, fire, hit, red, ship } from '../../../../test/d6-duel';

const rollsOf = (table) =>
  table.latest.filter(({ type }) => type === 'dice-rolled').map(({ data }) => data.name);

test('d6.attack: the pool is gunnery, fire control, guns and command, less penalties', () => {
  const leader = {
    crew: { gunnery: '4D+1', command: '4D' },
    start: { ion: 1 },
    ...armed({ arcs: { front: 4 } }),
  };
  const table = duel({ red: leader, departments: true }).when(
    red('command', { priorities: ['gunnery', 'gunnery'] }),
    fire(),
  );
  expect(table.pool('attack')).toBe('7D+2');
});

test.each([
  ['point-blank', 5],
  ['short', 10],
  ['medium', 15],
  ['long', 20],
])('d6.attack: at %s range it takes %i', (range, needed) => {
  const hits = (attack) =>
    duel({ red: armed({ fireControl: '0D' }) })
      .when(fire({ range, rolls: { attack } }))
      .outcome('attack-resolved').hit;
  expect([hits(needed - 1), hits(needed)]).toEqual([false, true]);
});

test('d6.attack: difficulties given in part keep the rest', () => {
  const needs = (range) =>
    duel({ difficulties: { short: 12 } })
      .when(fire({ range }))
      .roll('attack').needs;
  expect([needs('short'), needs('long')]).toEqual([12, 20]);
});

test('d6.attack: the rolls come in their order, and a miss ends them', () => {
  const joined = {
    with: [{ ship: 'green', weapon: 'guns' }],
    evade: true,
    rolls: { coordination: 10, evasion: 9, attack: 30 },
  };
  expect(rollsOf(duel({ others: [ship('green')] }).when(fire(joined)))).toEqual([
    'coordination',
    'evasion',
    'attack',
    'damage',
    'resistance',
  ]);
  const missed = duel().when(fire({ rolls: { attack: 9, damage: 20 } }));
  expect(rollsOf(missed)).toEqual(['attack']);
  expect(missed.warnings).toEqual([expect.stringMatching(/damage roll did not come up/)]);
});

test('d6.attack: without positions both arcs are the front, and the range must be stated', () => {
  const table = duel({ red: at(0, 0, { heading: 90 }) });
  expect(table.refusal(fire({ range: undefined }))).toMatch(/"range" is missing/);
  table.when(fire());
  expect([table.outcome('guns-fired').from, table.outcome('attack-resolved').arc]).toEqual([
    'front',
    'front',
  ]);
});

test('d6.attack: a ship may target its own side, but not itself or a ship that is gone', () => {
  const table = duel({ others: [ship('green'), ship('wreck', { start: { hull: 0 } })] });
  expect(table.refusal(fire({ target: 'green' }))).toBe('accepted');
  expect(table.refusal(fire({ target: 'red' }))).toMatch(/cannot target itself/);
  expect(table.refusal(fire({ target: 'wreck' }))).toBe('Wreck is destroyed');
});

test.each([
  ['normal', '12D'],
  ['ion', '10D'],
])('d6.scale: a %s starfighter weapon gains 6D to hit, and is resisted with %s', (kind, pool) => {
  const table = duel({ red: armed({ scale: 'starfighter', kind }) }).when(hit(20, 20));
  expect(['attack', 'damage', 'resistance'].map((name) => table.pool(name))).toEqual([
    '11D',
    '4D',
    pool,
  ]);
});

describe('a stated result', () => {
  test('common.stated: nothing is rolled, no reaction is made, and the guns are spent', () => {
    const table = duel().when(
      fire({ range: undefined, evade: true, arc: 'left', result: { points: 7 } }),
    );
    expect(rollsOf(table)).toEqual([]);
    expect(table.ship('blue')).toMatchObject({
      shields: { left: 0, front: 6 },
      hull: { points: 12 },
      evasion: null,
    });
    expect(table.story).toContain('stated');
    expect(table.refusal(fire())).toMatch(/has fired/);
  });

  test('common.stated: neither range nor pool is checked', () => {
    const table = duel({ red: at(0, 0, { start: { ion: 9 } }), blue: at(0, 500) }).when(
      fire({ range: undefined, result: 'miss' }),
    );
    expect(table.outcome('attack-resolved')).toMatchObject({ rule: 'common.stated', hit: false });
  });

  test('common.stated: an ion weapon states ion, and no other does', () => {
    const ion = duel({ red: armed({ kind: 'ion' }) });
    expect(ion.refusal(fire({ result: { points: 2 } }))).toMatch(/\{ion: N\}/);
    expect(duel().refusal(fire({ result: { ion: 2 } }))).toMatch(/\{points: N\}/);
    expect(ion.when(fire({ result: { ion: 2 } }), END).ship('blue').ion).toBe(2);
  });
});
