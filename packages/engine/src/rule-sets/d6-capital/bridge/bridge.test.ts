import { describe, expect, test } from 'vitest';
import { check, duel, END, fire, officer, red, ruling, ship } from '../../../../test/d6-duel';

test('d6.initiative: active ships roll in listed order; highest is first, and ties keep that order', () => {
  const others = [
    ship('gone', { start: { hull: 0 } }),
    ship('numb', { start: { ion: 3 } }),
    ship('green'),
  ];
  const table = duel({ others }).when({ do: 'initiative', rolls: { red: 9, blue: 12, green: 12 } });
  expect(table.latest.flatMap(({ data }) => data.name ?? [])).toEqual(['red', 'blue', 'green']);
  expect(table.state.initiative).toEqual(['blue', 'green', 'red', 'numb']);
  expect(table.outcome('initiative-set').ranks.at(-1).total).toBe(0);
  expect(table.refusal(fire())).toBe('accepted');
});

describe('command', () => {
  const command = (...priorities) => red('command', { priorities });
  const power = red('power', { from: 'engines', to: 'weapons', dice: 1 });
  const shift = red('shift-shields', { from: 'rear', to: 'front', points: 1 });
  const repair = red('repair', { what: 'hull' });
  const captained = (command, departments = true) =>
    duel({ red: { crew: { command }, start: { hull: 12 } }, departments });

  test('d6.command: without the option all is commanded, and the order is refused', () => {
    const table = captained('0D', false);
    expect(table.when(power).pool('power')).toBe('3D');
    expect(table.refusal(command('pilot'))).toMatch(/option "departments"/);
  });

  test.each([
    ['0D+2', ['4D', '4D', '2D', '2D']],
    ['1D', ['5D', '4D', '2D', '2D']],
    ['2D+2', ['5D', '5D', '2D', '2D']],
    ['3D', ['5D', '5D', '3D', '2D']],
    ['9D', ['5D', '5D', '3D', '3D']],
  ])(
    'd6.command: %s goes down pilot, gunnery, shields and engineering, leaving %j',
    (skill, pools) => {
      const table = captained(skill);
      const orders = { evasion: red('evade'), attack: fire(), shields: shift, repair };
      expect(Object.entries(orders).map(([name, order]) => table.when(order).pool(name))).toEqual(
        pools,
      );
    },
  );

  test.each([
    ['pilot', 'evasion', red('evade'), '6D'],
    ['gunnery', 'attack', fire(), '6D'],
    ['shields', 'shields', shift, '4D'],
    ['engineering', 'power', power, '4D'],
    ['engineering', 'repair', repair, '4D'],
    ['gunnery', 'check', check({ skill: 'gunnery' }), '3D'],
  ])('d6.command: with %s boosted, the %s roll', (department, name, order, pool) => {
    expect(
      captained('3D')
        .when(command(department, 'comms', department), order)
        .pool(name),
    ).toBe(pool);
  });

  test('d6.command: actions are counted afresh, and uncommanded engineering moves no power', () => {
    const table = captained('4D');
    expect(table.refusal(power)).toBe('accepted');
    expect(table.when(ruling({ ion: 1 })).refusal(power)).toMatch(
      /engineering of Red is not commanded/,
    );
  });

  test('d6.command: once a round, lasting until replaced, and never a third mention', () => {
    const table = captained('3D');
    expect(table.refusal(command('pilot', 'pilot', 'pilot'))).toMatch(/more than twice/);
    expect(table.when(command('engineering')).refusal(command('pilot'))).toMatch(/already/);
    expect(table.when(END).refusal(power)).toBe('accepted');
    expect(table.when(command('pilot')).refusal(power)).toMatch(/not commanded/);
  });
});

test('d6.check: a skill or a stated pool, with or without a difficulty, and no change of state', () => {
  const table = duel({ red: { crew: { sensors: '4D+1' } } });
  const before = table.state.ships;
  expect(table.when(check()).pool('check')).toBe('4D+1');
  table.when(
    check({
      skill: undefined,
      pool: '2D',
      difficulty: 10,
      adjust: { difficulty: -3 },
      rolls: { check: 7 },
    }),
  );
  expect(table.outcome('check-resolved')).toMatchObject({
    rule: 'd6.check',
    difficulty: 7,
    success: true,
  });
  expect(table.state.ships).toEqual(before);
});

test.each([
  [{ why: undefined }, /needs a "why"/],
  [{ pool: '2D' }, /either a "skill" or a "pool"/],
  [{ skill: undefined }, /either a "skill" or a "pool"/],
  [{ adjust: { difficulty: 2 } }, /no difficulty/],
])('d6.check: refused with %o', (fields, why) => {
  expect(duel().refusal(check(fields))).toMatch(why);
});

test('d6.check: it can spend Character Points', () => {
  const table = duel({ red: { officers: [officer({ sensors: '4D' }, { characterPoints: 2 })] } });
  expect(table.when(check({ characterPoints: { check: 2 } })).ship('red').characterPoints.vex).toBe(
    0,
  );
});
