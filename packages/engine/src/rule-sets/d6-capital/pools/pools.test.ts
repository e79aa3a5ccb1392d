import { describe, expect, test } from 'vitest';
import { armed, at, check, duel, fire, hit, officer, red, ship } from '../../../../test/d6-duel';

test('d6.code: dice and pips are added apart, unless carryPips is on', () => {
  const red = { crew: { gunnery: '4D+2' }, ...armed({ fireControl: '1D+2' }) };
  expect(duel({ red }).when(fire()).pool('attack')).toBe('5D+4');
  expect(duel({ red, carryPips: true }).when(fire()).pool('attack')).toBe('6D+1');
});

test.each([
  ['+1D', false, '4D'],
  ['-2', false, '3D-2'],
  ['-2', true, '2D+1'],
  ['-1D+1', false, '2D-1'],
  [['+1D', { amount: '+2', why: 'luck' }], false, '4D+2'],
])('d6.code: 3D adjusted by %j, with carryPips %s, is %s', (amount, carryPips, pool) => {
  expect(
    duel({ carryPips })
      .when(check({ adjust: { check: amount } }))
      .pool('check'),
  ).toBe(pool);
});

describe('officers', () => {
  const officers = [
    officer({ command: '2D' }, { id: 'ash' }),
    officer({ gunnery: '6D' }, { player: 'Ben' }),
    officer({ gunnery: '1D', command: '6D', piloting: '7D' }, { id: 'kit' }),
  ];

  test('d6.officers: the first listed with the skill rolls, as that player', () => {
    const table = duel({ red: { officers } }).when(fire());
    expect(table.pool('attack')).toBe('8D');
    expect(table.latest.find(({ data }) => data.name === 'attack').by).toBe('Ben');
  });

  test('d6.officers: a named officer goes first, if the officer has the skill', () => {
    const pool = (officer) => duel({ red: { officers } }).when(fire({ officer })).pool('attack');
    expect([pool('kit'), pool('ash')]).toEqual(['3D', '8D']);
  });

  test('d6.officers: a named officer changes neither command actions nor the target’s pools', () => {
    const blue = { officers: [officer({ piloting: '4D' }), officers[2]] };
    const table = duel({ red: { officers }, blue, departments: true });
    // Ash's two actions reach pilot and gunnery, and Kit's six would reach comms.
    expect(
      table.refusal(red('power', { from: 'engines', to: 'weapons', dice: 1, officer: 'kit' })),
    ).toMatch(/not commanded/);
    expect(table.when(fire({ officer: 'kit', evade: true })).pool('evasion')).toBe('6D');
  });

  test('d6.officers: an officer’s skill counts where nothing is rolled', () => {
    const start = { ion: 5 };
    expect(duel({ red: { start } }).refusal(red('axis-roll'))).toMatch(/whole die/);
    expect(duel({ red: { start, officers } }).refusal(red('axis-roll'))).toBe('accepted');
  });

  test.each([fire(), fire({ result: 'miss' }), red('axis-roll'), check()])(
    'd6.officers: one who is not aboard is refused: %j',
    (order) => {
      expect(duel().refusal({ ...order, officer: 'kit' })).toMatch(/Red has no officer "kit"/);
    },
  );
});

describe('penalties', () => {
  // 1D of damage, 1D of ion and 2D of disorientation come off skills of 9D.
  const skills = 'piloting gunnery shields engineering repair command tactics sensors'.split(' ');
  const battered = {
    crew: Object.fromEntries(skills.map((skill) => [skill, '9D'])),
    start: { hull: 9, ion: 1 },
  };
  const table = () =>
    duel({ red: battered, blue: battered, others: [ship('green')] }).when(red('axis-roll'));

  test.each([
    ['attack', '7D', fire()],
    ['evasion', '7D', red('evade')],
    ['coordination', '5D', fire({ with: [{ ship: 'green', weapon: 'guns' }] })],
    ['power', '5D', red('power', { from: 'engines', to: 'weapons', dice: 1 })],
    ['shields', '5D', red('shift-shields', { from: 'rear', to: 'front', points: 1 })],
    ['red', '5D', { do: 'initiative' }],
    ['check', '5D', check()],
    ['check', '2D', check({ skill: undefined, pool: '6D' })],
    ['damage', '4D', hit(10, 10)],
    ['resistance', '6D', hit(10, 10)],
    ['repair', '9D', red('repair', { what: 'hull' })],
  ])('d6.penalties: the %s roll is %s', (name, pool, order) => {
    expect(table().when(order).pool(name)).toBe(pool);
  });
});

test('d6.cannot-act: 0D+4 has no whole die, and 1D-2 has one', () => {
  const order = (pool) => check({ skill: undefined, pool });
  expect(duel().refusal(order('0D+4'))).toMatch(/check pool of Red is 0D\+4/);
  expect(duel().when(order('1D-2')).pool('check')).toBe('1D-2');
  expect(duel({ carryPips: true }).when(order('0D+4')).pool('check')).toBe('1D+1');
});

test.each([fire(), red('evade'), red('move'), red('axis-roll')])(
  'd6.cannot-act: 5D of ion stops a pool of 5D, and 4D does not: $do',
  (order) => {
    const ionised = (ion) => duel({ red: at(0, 0, { start: { ion } }) }).refusal(order);
    expect(ionised(5)).toMatch(/whole die/);
    expect(ionised(4)).toBe('accepted');
  },
);

test('d6.cannot-act: damage and resistance are never less than exactly 1D', () => {
  const table = duel({ red: armed({ damage: '0D+4' }) }).when(
    hit(5, 1, { adjust: { resistance: '-7D+1' } }),
  );
  expect([table.pool('damage'), table.pool('resistance')]).toEqual(['1D', '1D']);
});
