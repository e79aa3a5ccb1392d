import { describe, expect, test } from 'vitest';
import { CREW, crewed, freighter, hurt, injure, officersOf, take } from '../../../../test/d6-crew';
import {
  at,
  blue,
  check,
  dogfight,
  duel,
  END,
  fire,
  FORCED,
  red,
  ruling,
  ship,
  squadron,
  weapon,
} from '../../../../test/d6-duel';
import { parseBattleFile, readBattleFile, tellPassage } from '../../..';
import { fixture, playText } from '../../../../test';

const pool = (table, order, name) => table.when(order).pool(name);
const stations = (table, id = 'red') =>
  Object.fromEntries(
    Object.entries(table.ship(id).officers).map(([name, { station }]) => [name, station]),
  );
const problemOf = (fields) =>
  readBattleFile({ rules: 'd6-capital', ships: [ship('red', fields)] }).problems[0];
const shotAtRed = (fields = {}) =>
  blue('fire', { weapon: 'guns', target: 'red', range: 'short', evade: true, ...fields });

describe('d6.attributes', () => {
  const attributes = { mechanical: '4D', technical: '5D', perception: '6D', knowledge: '7D' };

  test.each([
    ['sensors', '4D'],
    ['repair', '5D'],
    ['command', '6D'],
    ['tactics', '7D'],
    ['astrogation', '2D'],
  ])('%s is rolled at %s', (skill, code) => {
    const officers = officersOf({ vex: { attributes, skills: { astrogation: '2D' } } });
    expect(pool(duel({ red: { officers } }), check({ skill, officer: 'vex' }), 'check')).toBe(code);
  });

  test('a character with no station does not step in on an attribute alone', () => {
    expect(
      pool(duel({ red: { officers: officersOf({ vex: { attributes } }) } }), check(), 'check'),
    ).toBe('3D');
  });
});

describe('d6.stations', () => {
  test.each([
    ['captain', red('command'), 'captain'],
    ['pilot', red('axis-roll'), 'pilot'],
    ['guns', fire(), 'guns'],
    ['shields', red('shift-shields'), 'shields'],
    ['navigator', red('jump'), 'navigator'],
    ['engineer', red('power'), 'engineer'],
    ['sensors', check(), undefined],
  ])('on a capital ship, the character at %s does its work', (station, order, belongsTo) => {
    const { rules, fold } = duel({ red: { officers: officersOf({ vex: { station } }) } }).timeline;
    expect(rules.people.dutyOf(fold.battle, order)).toEqual({ station: belongsTo, person: 'vex' });
  });

  test('a craft’s copilot jumps, and without one its pilot does', () => {
    const dutyIn = ({ timeline: { rules, fold } }) => rules.people.dutyOf(fold.battle, red('jump'));
    expect(dutyIn(crewed())).toEqual({ station: 'copilot', person: 'dorn' });
    expect(dutyIn(crewed({ copilot: false }, { ilsa: CREW.ilsa }))).toEqual({
      station: 'pilot',
      person: 'ilsa',
    });
  });

  test.each([
    [
      freighter({ copilot: false }),
      1,
      'no station "copilot", only pilot, guns and engineer; give it "copilot: true"',
    ],
    [freighter({ weapons: [weapon()] }), 2, 'give the Turbolasers "gunner: true"'],
    [freighter({}, { ilsa: CREW.ilsa, bo: CREW.ilsa }), 1, 'Ilsa and Bo cannot both be the pilot'],
    [
      squadron(2, { officers: officersOf({ ilsa: CREW.ilsa }) }),
      0,
      'a squadron, which has no stations',
    ],
  ])('a station that cannot be is refused where it is written: %#', (fields, index, message) => {
    expect(problemOf(fields)).toMatchObject({
      path: ['ships', 0, 'officers', index, 'station'],
      message: expect.stringContaining(message),
    });
  });

  test('the character at the shields does not fire a weapon called shields', () => {
    const officers = officersOf({ vex: { station: 'shields', skills: { gunnery: '9D' } } });
    const table = duel({ red: { officers, weapons: [weapon({ id: 'shields' })] } });
    expect(pool(table, fire({ weapon: 'shields' }), 'attack')).toBe('5D');
  });
});

describe('d6.seating', () => {
  test('the 7D gunner fires one turret, and the pilot who evades fires neither', () => {
    const text = fixture('faults/officer-at-three-stations.yaml');
    const timeline = playText(text);
    const rollers = timeline.events
      .filter(
        ({ type, data }) => type === 'dice-rolled' && ['evasion', 'attack'].includes(data.name),
      )
      .map(({ data, by }) => [by, data.dice]);
    // Each shot has 2D of fire control, and 6D for so large a target.
    expect(rollers).toEqual([
      ['Ana', 6 + 1],
      ['Ben', 7 + 8],
      [undefined, 3 + 8],
    ]);
    const said = 'Broadside seats ila as pilot and bo as top gunner';
    expect(parseBattleFile(text).value.warnings).toMatchObject([
      { line: 5, message: expect.stringContaining(said) },
    ]);
    expect(tellPassage(timeline, 0).text).toContain(said);
  });

  test('the pilot is chosen first, ties go to the first listed, and nobody gets a station without its skill', () => {
    const crew = {
      al: { attributes: { mechanical: '4D' } },
      bo: { skills: { piloting: '4D+1', gunnery: '9D' } },
      cy: { skills: { gunnery: '4D' } },
    };
    expect(stations(crewed({}, crew))).toEqual({ bo: 'pilot', al: 'guns', cy: null });
  });

  test.each([
    ['a lone character', { al: { skills: { piloting: '4D' } } }],
    [
      'a crew of which one has the key',
      { al: { skills: { piloting: '4D' } }, bo: { station: null } },
    ],
  ])('%s is not seated', (_what, crew) => {
    expect(stations(crewed({}, crew)).al).toBeNull();
  });

  test('a reinforcement is seated, and the story says so', () => {
    const crew = { al: { skills: { piloting: '4D' } }, bo: { skills: { repair: '4D' } } };
    const table = dogfight().when({ do: 'join', ship: ship('late', freighter({}, crew)) });
    expect(stations(table, 'late')).toEqual({ al: 'pilot', bo: 'engineer' });
    expect(table.story).toContain('seats Al as pilot and Bo as engineer');
  });
});

describe('d6.officers', () => {
  const spare = { skills: { gunnery: '7D', sensors: '6D' } };

  test('the character at the station rolls, with the crew’s code if need be, ahead of a better one who has none', () => {
    const table = crewed({}, { ace: spare, pell: { station: 'guns', player: 'Cleo' } }).when(
      fire(),
    );
    expect(table.pool('attack')).toBe('5D');
    expect(table.latest.find(({ data }) => data.name === 'attack').by).toBe('Cleo');
  });

  test('a character with no station goes first if named', () => {
    expect(pool(crewed({}, { ...CREW, ace: spare }), fire({ officer: 'ace' }), 'attack')).toBe(
      '9D',
    );
  });

  test('one who has a station is named only for its orders, or for a check', () => {
    expect(crewed().refusal(fire({ officer: 'dorn' }))).toContain('Dorn is the copilot of Red');
    expect(pool(crewed(), check({ skill: 'gunnery', officer: 'dorn' }), 'check')).toBe('3D+2');
  });

  test('a check of gunnery has no station', () => {
    expect(pool(crewed(), check({ skill: 'gunnery' }), 'check')).toBe('3D');
  });

  test('a gunner who is named for a joint shot does not lead it', () => {
    const officers = officersOf({ vex: { station: 'guns', skills: { command: '9D' } } });
    const table = duel({ red: { officers }, others: [ship('ally')] });
    expect(
      pool(table, fire({ officer: 'vex', with: { ship: 'ally', weapon: 'guns' } }), 'coordination'),
    ).toBe('3D');
  });

  test('on a capital ship someone steps in for a character who is down, who cannot be named', () => {
    const table = duel({
      red: {
        officers: officersOf({ pell: CREW.pell, ace: spare }),
        ...hurt('pell', 'incapacitated'),
      },
    });
    expect(table.refusal(fire({ officer: 'pell' }))).toBe('Pell is incapacitated');
    expect(pool(table, fire(), 'attack')).toBe('9D');
  });

  test('on a craft the station is empty: no orders, no reaction and no initiative', () => {
    const table = crewed({ ...at(0, 0), ...hurt('ilsa', 'incapacitated') });
    for (const order of [red('move'), red('evade', FORCED), red('declare', { actions: 2 })])
      expect(table.refusal(order)).toContain('Ilsa, the pilot of Red, is incapacitated');
    expect(table.when(shotAtRed({ rolls: { attack: 5 } })).outcome('reaction-missed').because).toBe(
      'no-pilot',
    );
    expect(table.when('initiative').outcome('initiative-set').ranks[1]).toEqual({
      ship: 'red',
      total: 0,
    });
    expect(table.roll('red')).toBeUndefined();
    expect(pool(table, check({ skill: 'piloting' }), 'check')).toBe('5D');
  });

  test('a wounded captain has one command action less', () => {
    const officers = officersOf({ vex: { station: 'captain', skills: { command: '5D' } } });
    const table = duel({ red: { officers, ...hurt('vex', 'wounded') }, departments: true });
    expect(
      table.when(red('command', { priorities: ['pilot'] })).outcome('priorities-set').actions,
    ).toBe(4);
  });
});

describe('d6.take-station', () => {
  test('the two change places, and it is an action of the new station', () => {
    const table = crewed().when(injure('ilsa', 9), take('dorn', 'pilot'));
    expect(stations(table)).toMatchObject({ dorn: 'pilot', ilsa: 'copilot' });
    expect(table.story).toBe(
      'Dorn takes the controls aboard Red. Ilsa is moved to the copilot’s station.',
    );
    // Mechanical 3D+2 and 2D of maneuverability, less 1D for a second action.
    expect(pool(table, red('evade'), 'evasion')).toBe('4D+2');
  });

  test('one who is relieved by a character with no station has none', () => {
    expect(stations(crewed({}, { ...CREW, ace: {} }).when(take('ace', 'guns')))).toMatchObject({
      ace: 'guns',
      pell: null,
    });
  });

  test('each may move once a round, and being moved does not count', () => {
    const table = crewed().when(take('dorn', 'guns'));
    expect(table.refusal(take('dorn', 'pilot'))).toContain('already changed station');
    expect(table.refusal(take('pell', 'engineer'))).toBe('accepted');
    expect(table.when(END).refusal(take('dorn', 'pilot'))).toBe('accepted');
  });

  test.each([
    [take('ilsa', 'guns'), 'Ilsa is mortally wounded'],
    [take('dorn', 'copilot'), 'already the copilot'],
    [take('dorn', 'sensors'), 'no station "sensors"'],
    [take('dron', 'guns'), 'no officer "dron"'],
  ])('%j is refused', (order, message) => {
    expect(crewed(hurt('ilsa', 'mortally-wounded')).refusal(order)).toContain(message);
  });
});

describe('common.ruling, on characters', () => {
  test('two may swap in one ruling, but not share', () => {
    const table = crewed();
    expect(table.refusal(ruling({ officers: { dorn: { station: 'pilot' } } }))).toContain(
      'cannot both be',
    );
    table.when(ruling({ officers: { dorn: { station: 'pilot' }, ilsa: { station: null } } }));
    expect(stations(table)).toMatchObject({ dorn: 'pilot', ilsa: null });
  });

  test('it heals, ends a stun and adds Force Points', () => {
    const table = crewed().when(injure('pell', 4), injure('pell', 1));
    table.when({
      ...ruling({ officers: { pell: { health: 'healthy', stunned: false } } }),
      add: { officers: { pell: { forcePoints: 1 } } },
    });
    expect(table.ship('red').officers.pell).toMatchObject({
      health: 'healthy',
      stunned: false,
      forcePoints: 3,
    });
    expect(table.story).toContain('Pell healthy, Pell no longer stunned, Force Points of Pell 3');
  });
});
