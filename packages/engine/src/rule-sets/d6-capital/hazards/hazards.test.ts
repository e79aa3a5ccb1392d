import { describe, expect, test } from 'vitest';
import { CREW, crewed, cross, hurt } from '../../../../test/d6-crew';
import {
  at,
  blue,
  check,
  CRAFT,
  dogfight,
  duel,
  END,
  fire,
  FORCED,
  officer,
  red,
  ruling,
  ship,
  squadron,
  weapon,
} from '../../../../test/d6-duel';

const pool = (table, order, name) => table.when(order).pool(name);
const hazard = (fields = {}) => red('hazard', { damage: '4D', why: 'a mine', ...fields });
const contest = (fields = {}) =>
  red('contest', { skill: 'piloting', target: 'blue', why: 'a chase', ...fields });
const HARMLESS = { damage: 10, resistance: 24 };

test('d6.check: piloting adds what the ship adds to an evasion, from version 3 on, and is no action', () => {
  const piloting = check({ skill: 'piloting' });
  const table = crewed({ start: { ion: 1 } }).when(red('evade'), piloting);
  expect(table.pool('check')).toBe('6D');
  expect(table.ship('red').stations.pilot.taken).toBe(1);
  expect(
    pool(duel({ red: { start: { power: { engines: 1, weapons: -1 } } } }), piloting, 'check'),
  ).toBe('6D');
  expect(pool(duel({ rulesVersion: 2 }), piloting, 'check')).toBe('3D');
});

describe('d6.contest', () => {
  test.each([
    [15, true],
    [16, false],
  ])('15 against %i', (opposed, won) => {
    const table = crewed();
    const before = table.state.ships;
    table.when(contest({ rolls: { check: 15, opposed } }));
    expect(table.outcome('contest-resolved').won).toBe(won);
    expect([table.pool('check'), table.pool('opposed')]).toEqual(['7D', '5D']);
    expect(table.state.ships).toEqual(before);
  });

  test('the target may roll another skill, and spend its own points', () => {
    const table = duel({
      blue: { officers: [officer({ sensors: '6D' }, { characterPoints: 3 })] },
    });
    expect(
      table.refusal(contest({ against: 'sensors', characterPoints: { opposed: 3 } })),
    ).toContain('at most 2');
    table.when(
      contest({
        against: 'sensors',
        characterPoints: { opposed: 2 },
        rolls: { check: 15, opposed: 12, 'opposed-points': 4 },
      }),
    );
    expect(table.outcome('contest-resolved')).toMatchObject({ opposed: 16, won: false });
  });

  test('a target without a whole die scores 0, with no roll', () => {
    const table = duel({ blue: { start: { ion: 5 } } }).when(contest());
    expect(table.outcome('contest-resolved')).toMatchObject({ opposed: 0, won: true });
    expect(table.roll('opposed')).toBeUndefined();
  });

  test('it needs a reason, but no pilot', () => {
    expect(crewed().refusal(contest({ why: undefined }))).toContain('needs a "why"');
    expect(crewed(hurt('ilsa', 'killed')).refusal(contest())).toBe('accepted');
  });
});

describe('d6.terrain', () => {
  test.each([
    [0, { slip: 0, spinning: false }],
    [1, { slip: 1, spinning: false }],
    [3, { slip: 1, spinning: false }],
    [4, { slip: 3, spinning: false }],
    [6, { slip: 3, spinning: false }],
    [7, { slip: 0, spinning: true }],
    [10, { slip: 0, spinning: true }],
  ])('short by %i, it arrives all the same, with %j', (short, state) => {
    const table = crewed(at(0, 0)).when(cross(short, { to: { x: 0, y: 1 } }));
    expect(table.ship('red')).toMatchObject({
      ...state,
      position: { x: 0, y: 1 },
      stations: { pilot: { taken: 1 } },
    });
  });

  test.each([
    ['cautious', 11, '1D'],
    ['high', 15, '3D'],
    ['cruising', 16, '4D'],
    ['cautious', 20, '2D'],
    ['all-out', 21, '14D'],
  ])(
    'at %s speed and short by %i, it collides for %s, against its hull alone',
    (speed, short, damage) => {
      const table = crewed().when(cross(short, { speed }, { damage: 14, resistance: 24 }));
      expect([table.pool('damage'), table.pool('resistance')]).toEqual([damage, '4D']);
    },
  );

  test('with nothing to hit it spins, and can neither move nor evade to the end of the next round', () => {
    const table = crewed().when(cross(21, { clear: true }), END);
    expect(table.refusal(cross(0))).toContain('spinning, so it cannot move');
    expect(table.refusal(red('evade'))).toContain('spinning, so it cannot evade');
    expect(table.when(END).refusal(cross(0))).toBe('accepted');
  });

  test('a slip comes off the pilot’s actions only, and a bad one lingers for a round', () => {
    const table = crewed().when(cross(4));
    expect(table.story).toContain('only half the way');
    // 7D, less 3D, and 1D for a second action.
    expect(pool(table, red('evade'), 'evasion')).toBe('3D');
    expect(pool(table, check({ skill: 'piloting' }), 'check')).toBe('7D');
    expect(pool(table, fire({ rolls: { attack: 7 } }), 'attack')).toBe('6D+1');
    expect(table.when(END, cross(1)).ship('red').slip).toBe(1);
    expect(table.when(END).ship('red').slip).toBe(0);
  });

  test('a ruling clears a slip for both rounds, and a spin', () => {
    expect(
      crewed()
        .when(cross(4), ruling({ slip: 0 }), END)
        .ship('red').slip,
    ).toBe(0);
    expect(
      crewed()
        .when(cross(7), ruling({ spinning: false }))
        .ship('red').spinning,
    ).toBe(false);
  });

  test('a collision’s damage is typed only along with all that decides its pool', () => {
    const table = crewed({}, { ilsa: { ...CREW.ilsa, characterPoints: 5 } });
    expect(table.refusal(red('move', { terrain: 40, rolls: { damage: 9 } }))).toContain(
      'only along with piloting',
    );
    expect(table.refusal(cross(20, { characterPoints: { piloting: 1 } }, HARMLESS))).toContain(
      'piloting-points',
    );
    expect(table.refusal(cross(20, { characterPoints: { piloting: 3 } }))).toContain('at most 2');
  });

  test.each([
    [at(0, 0), cross(0, { speed: 'high' }), 'the distance gives its speed'],
    [at(0, 0), red('move', { clear: true }), 'only a move through "terrain" has "clear"'],
    [{}, red('move', { speed: 'high' }), 'only a move through "terrain" has "speed"'],
    [{}, cross(0, { heading: 90 }), 'no "to" or "heading"'],
    [{ start: { lostMoves: 2 } }, cross(0, { speed: 'high' }), 'cruising speed at most'],
    [squadron(2), cross(0), 'only a craft rolls for terrain'],
  ])('%j refuses %j', (fields, order, message) => {
    expect(dogfight({ red: fields }).refusal(order)).toContain(message);
  });
});

describe('d6.hazard', () => {
  const rolls = { damage: 24, resistance: 9 };

  test('with an arc, shields resist and absorb; with none, the hull takes it all', () => {
    const struck = duel().when(hazard({ arc: 'left', rolls }));
    expect([
      struck.pool('resistance'),
      struck.ship('red').shields.left,
      struck.ship('red').hull.points,
    ]).toEqual(['6D', 3, 13]);
    const holed = duel().when(hazard({ rolls }));
    expect([
      holed.pool('resistance'),
      holed.ship('red').shields.front,
      holed.ship('red').hull.points,
    ]).toEqual(['4D', 6, 10]);
  });

  test('scale counts as for a gun, and the ship’s own power and ion do not', () => {
    const powered = { start: { power: { weapons: 1, engines: -1 } } };
    const small = duel({ red: powered }).when(hazard({ scale: 'starfighter' }));
    expect([small.pool('damage'), small.pool('resistance')]).toEqual(['4D', '10D']);
    expect(
      pool(dogfight({ red: { start: { ion: 1 } } }), hazard({ scale: 'capital' }), 'damage'),
    ).toBe('10D');
  });

  test('it costs a squadron one fighter at most', () => {
    const table = duel({ red: squadron(4) }).when(hazard({ rolls: { damage: 60, resistance: 4 } }));
    expect(table.ship('red').fighters).toBe(3);
  });

  test('ion freezes a craft, which still takes the next, and loses shields from its front', () => {
    const table = dogfight().when(hazard({ kind: 'ion', rolls: { damage: 14, resistance: 10 } }));
    expect(table.ship('red')).toMatchObject({ ion: 2, frozen: true });
    expect(
      table.when(hazard({ rolls: { damage: 11, resistance: 10 } })).ship('red').shields.front,
    ).toBe(3);
  });
});

describe('d6.stated-hit', () => {
  const stated = (fields = {}) => fire({ range: undefined, result: 'hit', ...fields });

  test('only damage and what follows are rolled, and the guns are used', () => {
    const table = duel({ blue: CRAFT }).when(
      stated({ evade: true, rolls: { damage: 25, resistance: 20, effect: 6 } }),
    );
    const rolled = table.latest
      .filter(({ type }) => type === 'dice-rolled')
      .map(({ data }) => data.name);
    expect(rolled).toEqual(['damage', 'resistance', 'effect']);
    expect(table.ship('blue')).toMatchObject({ condition: 'light', lostMoves: 1, evasion: null });
    expect(table.refusal(stated())).toContain('has fired this round');
  });

  test('no other ship joins in', () => {
    const order = stated({ with: { ship: 'ally', weapon: 'guns' } });
    expect(duel({ others: [ship('ally')] }).refusal(order)).toContain('no "with"');
  });
});

describe('d6.craft-repair', () => {
  const repair = (what, total = 30, fields = {}) =>
    red('repair', { what, rolls: { repair: total }, ...fields });
  const LARGE = { maneuverability: '4D+1', shields: '5D' };

  test.each([
    ['maneuverability', { maneuverability: '4D' }, 10, { maneuverability: '4D+1' }],
    ['maneuverability', { maneuverability: '3D' }, 15, { maneuverability: '4D' }],
    ['maneuverability', { maneuverability: '0D' }, 20, { maneuverability: '1D' }],
    ['moves', { lostMoves: 4 }, 25, { lostMoves: 3 }],
    ['shields', { shieldPool: 14 }, 10, { shieldPool: 15, shields: { front: 14 } }],
    ['shields', { shieldPool: 0 }, 25, { shieldPool: 3, shields: { front: 0 } }],
    ['weapon', { weaponsOut: ['guns'] }, 15, { weaponsOut: [] }],
    ['hyperdrive', { hyperdrive: 'disabled' }, 15, { hyperdrive: 'damaged' }],
    ['hyperdrive', { hyperdrive: 'damaged' }, 15, { hyperdrive: 'working' }],
    ['fuse', { fuse: 2 }, 20, { fuse: null }],
  ])('%s, from %j, needs %i', (what, damage, difficulty, mended) => {
    const damaged = () => crewed({ ...LARGE, start: { condition: 'heavy', ...damage } });
    expect(
      damaged()
        .when(repair(what, difficulty - 1))
        .ship('red'),
    ).toMatchObject(damage);
    expect(damaged().when(repair(what, difficulty)).ship('red')).toMatchObject({
      ...mended,
      condition: 'heavy',
    });
    expect(crewed(LARGE).refusal(repair(what))).toContain('nothing to mend');
  });

  test('it is the engineer’s action, once a round, frozen or not', () => {
    const freeze = blue('fire', { weapon: 'guns', target: 'red', result: { margin: 4 } });
    const table = crewed({ start: { lostMoves: 2 } }, CREW, {
      blue: { weapons: [weapon({ kind: 'ion' })] },
    });
    table.when(red('declare', { station: 'engineer', actions: 2 }), freeze);
    expect(table.ship('red').frozen).toBe(true);
    expect(pool(table, repair('moves'), 'repair')).toBe('3D');
    expect(table.refusal(repair('moves'))).toContain('already been given "repair"');
    expect(table.refusal(repair('moves', 30, FORCED))).toBe('accepted');
  });

  test.each([
    [CRAFT, 'ion', 'and not its ion'],
    [squadron(2), 'ion', 'cannot make repairs'],
    [{}, 'moves', 'its hull, ion or shields'],
  ])('%j cannot repair %s', (kind, what, message) => {
    expect(duel({ red: { ...kind, start: { ion: 1 } } }).refusal(repair(what))).toContain(message);
  });
});
