import { describe, expect, test } from 'vitest';
import {
  dogfight,
  FORCED,
  GUN,
  hitOn,
  launch,
  LOCK,
  longRange,
  pointDefence,
  ruling,
  skirmish,
  TUBE,
} from '../../../test/vessels';

const check = (more = {}) => ({ do: 'check', ship: 'a', why: 'a test', ...more });
const move = (more = {}) => ({ do: 'move', ship: 'a', to: { x: 1.5, y: -2 }, ...more });

describe('d10.check', () => {
  test.each([
    [5, false],
    [6, true],
    [7, true],
  ])('a face of %i and piloting 2 against DC 8: %s', (face, success) => {
    const battle = skirmish().when(
      check({ skill: 'piloting', difficulty: 8, rolls: { check: face } }),
    );
    expect(battle.outcome('check-resolved')).toMatchObject({ total: face + 2, success });
  });

  test('the skill is that of the member who is named', () => {
    expect(
      skirmish()
        .when(check({ crew: 'mate', skill: 'Heavy Weapons' }))
        .pool('check'),
    ).toBe('d10+3');
  });

  test('adjust adds whole numbers to the roll and to the DC, and never dice', () => {
    const battle = skirmish().when(check({ difficulty: 8, adjust: { check: -2, difficulty: 3 } }));
    expect([battle.pool('check'), battle.roll('check').needs]).toEqual(['d10-2', 11]);
    expect(battle.refusal(check({ adjust: { check: '+1D' } }))).toMatch('by a whole number');
    expect(battle.refusal(check({ adjust: { difficulty: 1 } }))).toMatch('no difficulty');
  });

  test('it needs a reason, but no action, no fit crew and no operable vessel', () => {
    const battle = skirmish({ start: { hp: 0, crew: { pilot: { hp: -3 } } } });
    expect(battle.when(check()).refusal(check())).toBe('accepted');
    expect(battle.refusal({ do: 'check', ship: 'a' })).toBe('a check needs a "why"');
  });

  test('with checkDie 2d6 a roll takes two faces', () => {
    const battle = skirmish({}, {}, { checkDie: '2d6' });
    expect(battle.refusal(check({ rolls: { check: 7 } }))).toMatch('the check roll is 2d6');
    battle.when(check({ skill: 'piloting', rolls: { check: [6, 6] } }));
    expect(battle.roll('check').total).toBe(14);
  });
});

describe('d10.effort', () => {
  const effort = (battle, ship, member = 'pilot') => battle.ship(ship).crew[member].effort;

  test('each roll takes it from the pool of whoever makes it', () => {
    const battle = skirmish().when(dogfight({ crew: 'mate', effort: { attack: 5, defense: 2 } }));
    expect([battle.pool('attack'), battle.pool('defence')]).toEqual(['d10+12', 'd10+8']);
    expect([effort(battle, 'a'), effort(battle, 'a', 'mate'), effort(battle, 'b')]).toEqual([
      10, 5, 8,
    ]);
  });

  test.each([
    [9, 'accepted'],
    [10, 'accepted'],
    [11, 'pilot of a has 10 effort, and this order spends 11'],
  ])('declaring %i of 10', (attack, answer) => {
    expect(skirmish().refusal(dogfight({ effort: { attack } }))).toBe(answer);
  });

  test('effort for a roll that does not come up is checked, and not spent', () => {
    const miss = (dodge) => longRange({ defend: 'dodge', effort: { dodge }, rolls: { attack: 1 } });
    expect(skirmish().refusal(miss(11))).toMatch('pilot of b has 10 effort');
    expect(effort(skirmish().when(miss(4)), 'b')).toBe(10);
  });

  test.each([
    [dogfight({ effort: { location: 1 } }), 'found "location"'],
    [dogfight({ effort: { dodge: 1 } }), 'found "dodge"'],
    [launch({ effort: { attack: 1 } }), 'found "attack"'],
    [pointDefence({ effort: { missile: 1 } }), 'found "missile"'],
    [dogfight({ adjust: { location: 1 } }), 'no "location" to adjust'],
    [{ do: 'initiative', effort: { c: 1 } }, 'there is no ship "c"'],
  ])('%j is refused', (order, cause) => {
    expect(skirmish().when(LOCK, 'end-round').refusal(order)).toMatch(cause);
  });

  test('when people are asked, it is offered with each roll and may be passed over', () => {
    const battle = skirmish().asks(dogfight());
    expect(battle.state.pending).toMatchObject({
      name: 'defence',
      side: 'b',
      offer: { name: 'effort' },
    });
    battle.answers(3, 'effort 4');
    expect(battle.state.pending).toMatchObject({ name: 'attack', pool: 'd10+10', needs: 10 });
    expect(battle.state.pending.offer).toBeUndefined();
    battle.answers(1, 1);
    expect([effort(battle, 'a'), effort(battle, 'b'), battle.ship('b').hp]).toEqual([6, 10, 994]);
    expect(battle.faults).toEqual([]);
  });

  test('it is not offered from an empty pool, or where the order has declared it', () => {
    const battle = skirmish({}, { start: { crew: { pilot: { effort: 0 } } } });
    expect(battle.asks(dogfight({ effort: { attack: 0 } })).state.pending.offer).toBeUndefined();
    expect(battle.answers(3).state.pending).toMatchObject({ name: 'attack', offer: undefined });
  });
});

describe('d10.actions', () => {
  const ACTIONS = [
    dogfight({ result: 'miss' }),
    longRange(),
    pointDefence(),
    move(),
    { do: 'charge-ftl', ship: 'a' },
    { do: 'repair', ship: 'a', module: 'galley' },
  ];
  const damaged = { start: { modules: { galley: 1 } } };

  test.each(ACTIONS)('$do uses the pilot’s one action', (order) => {
    expect(skirmish(damaged).when(order).refusal(move())).toBe(
      'pilot of a has no action left this round',
    );
  });

  test('a jump needs an action too', () => {
    const battle = skirmish({ start: { charging: true } }).when(move());
    expect(battle.refusal({ do: 'jump', ship: 'a' })).toMatch('no action left');
    expect(battle.refusal({ do: 'jump', ship: 'a', crew: 'mate' })).toBe('accepted');
  });

  test('a member has as many as `actions` says, and common.force lifts the limit', () => {
    const battle = skirmish({ crew: [{ id: 'pilot', actions: 2 }] }).when(move(), move());
    expect(battle.refusal(move())).toMatch('no action left');
    expect(battle.refusal(move(FORCED))).toBe('accepted');
  });

  test.each([
    [1, 'accepted'],
    [0, 'pilot of a is at 0 hit points, and cannot act'],
    [-1, 'pilot of a is at -1 hit points, and cannot act'],
  ])('a member at %i hit points', (hp, answer) => {
    expect(skirmish({ start: { crew: { pilot: { hp } } } }).refusal(move(FORCED))).toBe(answer);
  });

  test('only the pilot moves, and only the crew act', () => {
    expect(skirmish().refusal(move({ crew: 'mate' }))).toBe('only its pilot can move a');
    expect(skirmish().refusal(dogfight({ crew: 'mat' }))).toBe(
      'a has no crew member "mat"; did you mean "mate"?',
    );
  });
});

describe('d10.operable', () => {
  const REPAIR = { do: 'repair', ship: 'a', module: 'galley' };

  test.each([
    [{ hp: 0 }, 'it is disabled', 'a is disabled, and its crew can repair nothing'],
    [{ modules: { core: 0 } }, 'it has no power', 'accepted'],
    [{ modules: { bridge: -10 } }, 'its bridge is destroyed', 'accepted'],
  ])('with %j, %s', (set, cause, repair) => {
    const battle = skirmish({ start: { charging: true, modules: { galley: 1 } } });
    battle.when(LOCK, 'end-round', ruling('a', set));
    const drive = ['charge-ftl', 'jump'].map((kind) => ({ do: kind, ship: 'a' }));
    for (const order of [dogfight(), longRange(), pointDefence(), launch(), move(), ...drive])
      expect(battle.refusal(order)).toBe(`a is not operable: ${cause}`);
    expect(battle.refusal(REPAIR)).toBe(repair);
  });

  test.each([{ hp: -1000 }, { hp: 0 }, { modules: { core: 0 } }])(
    'common.force: after %j it may attack in that round only, and not move',
    (set) => {
      const battle = skirmish().when(ruling('a', set));
      expect(battle.refusal(move(FORCED))).not.toBe('accepted');
      expect(battle.when(hitOn('hull')).ship('b').hp).toBe(994);
      expect(battle.when('end-round').refusal(hitOn('hull'))).toMatch(/destroyed|not operable/);
    },
  );

  test('common.force does nothing for a vessel that arrived disabled, or has left', () => {
    expect(skirmish({ start: { hp: 0 } }).refusal(hitOn('hull'))).toMatch('not operable');
    const left = skirmish().when(ruling('a', { hp: 0, withdrawn: true }));
    expect(left.refusal(hitOn('hull'))).toBe('a is withdrawn');
  });
});

test('d10.initiative: every active vessel’s pilot rolls dexterity, and ties keep the listed order', () => {
  const battle = skirmish({ start: { crew: { pilot: { hp: 0 } } } });
  expect(battle.when({ do: 'initiative', rolls: { a: 4, b: 4 } }).state.initiative).toEqual([
    'a',
    'b',
  ]);
  battle.when({ do: 'initiative', effort: { b: 1 }, rolls: { a: 4, b: 4 } });
  expect([battle.pool('a'), battle.pool('b')]).toEqual(['d10+1', 'd10+2']);
  expect(battle.state.initiative).toEqual(['b', 'a']);
  expect(battle.when(ruling('b', { hp: 0 }), 'initiative').state.initiative).toEqual(['a']);
});

describe('d10.weapons', () => {
  test.each([0, 1, 2])('with reload %i it is ready that many rounds after the next', (reload) => {
    const battle = skirmish({ weapons: [{ ...GUN, reload }] }).when(longRange({ result: 'miss' }));
    for (let round = 1; round <= 1 + reload; round++) {
      expect(battle.refusal(longRange({ crew: 'mate' }))).toMatch(
        `not ready until round ${2 + reload}`,
      );
      expect(battle.refusal(longRange(FORCED))).toBe('accepted');
      battle.when('end-round');
    }
    expect(battle.refusal(longRange())).toBe('accepted');
  });

  test('each shot uses one of `ammo`, which common.force does not refill', () => {
    const battle = skirmish({ weapons: [{ ...GUN, ammo: 2 }] }).when(hitOn('hull'));
    expect(battle.ship('a').ammo).toEqual({ gun: 1 });
    expect(battle.when(hitOn('hull')).refusal(hitOn('hull'))).toBe(
      'the gun of a has no ammunition left',
    );
  });

  test('an empty launcher can take a lock, but not launch', () => {
    const battle = skirmish({ weapons: [GUN, { ...TUBE, ammo: 0 }] }).when(LOCK);
    expect(battle.ship('a').lock).toBe('b');
    expect(battle.refusal(launch())).toMatch('no ammunition');
  });

  test('a point-defence weapon serves in a dogfight and at long range', () => {
    expect(skirmish().refusal(dogfight({ weapon: 'flak' }))).toBe('accepted');
    expect(skirmish().refusal(longRange({ weapon: 'flak', distance: 0.5 }))).toBe('accepted');
  });
});

test('d10.move: the vessel is put where the game master says', () => {
  expect(skirmish().when(move()).ship('a').position).toEqual({ x: 1.5, y: -2 });
});
