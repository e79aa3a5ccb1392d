import { describe, expect, test } from 'vitest';
import {
  dogfight,
  FORCED,
  GUN,
  hitOn,
  longRange,
  ruling,
  skirmish,
  struck,
} from '../../../test/vessels';

/** A battle in which one hit has taken a module of `b` from 10 hit points to `hp`. */
const at = (module, hp, b = {}) => struck(module, 10 - hp, b);
const BY_B = { ship: 'b', target: 'a' };

test.each([
  ['small', 4, 5],
  ['small', 14, 5],
  ['small', 15, 10],
  ['small', 30, 15],
  ['medium', 49, 10],
  ['medium', 50, 15],
  ['medium', 51, 15],
  ['large', 179, 20],
  ['large', 180, 25],
  ['large', 200, 25],
  ['capital', 629, 50],
  ['capital', 630, 55],
  ['capital', 631, 55],
])('d10.module-hp: a %s vessel of %i has modules of %i', (size, hp, each) => {
  expect(skirmish({ size, hp, moduleHp: undefined }).ship('a').modules.gun.hp).toBe(each);
});

describe.each([
  ['d10.engine', 'engine', -10],
  ['d10.life-support', 'life-support', -10],
  ['d10.core', 'core', -10],
  ['d10.shield-generator', 'shield-generator', -11],
  ['d10.sensors', 'sensors', -10],
  ['d10.bridge', 'bridge', -10],
  ['d10.weapon-damage', 'gun', -11],
  ['d10.ftl', 'ftl', -10],
  ['d10.module-hp', 'galley', -10],
])('%s: a %s of 10 is destroyed from %i', (rule, module, threshold) => {
  test.each([1, 0, -1])('at that plus %i', (offset) => {
    const battle = at(module, threshold + offset);
    expect(battle.ship('b').modules[module]).toEqual({
      hp: threshold + offset,
      destroyed: offset <= 0,
    });
    const destruction = battle.latest.find(({ data }) => data.condition === 'destroyed');
    expect(destruction?.data.rule).toBe(offset <= 0 ? rule : undefined);
  });
});

describe('d10.engine', () => {
  test.each([
    [6, 9, 4],
    [5, 9, 4],
    [4, 5, 0],
    [1, 5, 0],
    [0, 0, -3],
    [-1, 0, -3],
  ])('at %i of 10, a base speed of 7 is %i with +2 and %i with -3', (hp, light, heavy) => {
    const speed = (speedModifier) => at('engine', hp, { speed: 7, speedModifier }).ship('b').speed;
    expect([speed(2), speed(-3)]).toEqual([light, heavy]);
  });

  test('half of an odd maximum is not rounded', () => {
    const speed = (damage) => struck('engine', damage, { moduleHp: 15 }).ship('b').speed;
    expect([speed(7), speed(8)]).toEqual([4, 2]);
  });
});

test.each([1, 0, -1])('d10.life-support: at %i', (hp) => {
  expect(at('life-support', hp).ship('b').air).toBe(hp > 0);
});

describe('d10.core', () => {
  const OUT = { powered: false, operable: false, air: false, comms: false, speed: 0, shieldMax: 0 };
  const ON = { powered: true, operable: true, air: true, comms: true, speed: 4, shieldMax: 8 };

  test.each([
    [1, ON],
    [0, OUT],
    [-1, OUT],
  ])('at %i', (hp, sheet) => {
    expect(at('core', hp, { shield: 8, start: { shield: 0 } }).ship('b')).toMatchObject(sheet);
  });

  test('a module that the vessel lacks works, and is out without power like any other', () => {
    const battle = skirmish({ shield: 8, locations: { '1-12': 'core' } });
    expect(battle.ship('a')).toMatchObject(ON);
    expect(battle.when(ruling('a', { modules: { core: 0 } })).ship('a')).toMatchObject(OUT);
  });
});

describe('d10.shield-generator', () => {
  test.each([
    [6, 9],
    [5, 9],
    [4, 4],
    [1, 4],
    [0, 0],
    [-1, 0],
  ])('at %i of 10, a shield of 9 is capped at %i', (hp, most) => {
    const battle = skirmish({ shield: 9 }).when(
      ruling('a', { modules: { 'shield-generator': hp } }),
    );
    expect(battle.ship('a')).toMatchObject({ shield: most, shieldMax: most });
  });

  test('when the maximum comes back, the shield recharges from where it is', () => {
    const battle = skirmish({
      shield: 9,
      recharge: 2,
      start: { modules: { 'shield-generator': 4 } },
    });
    battle.when('end-round', ruling('a', { modules: { 'shield-generator': 10 } }));
    expect(battle.ship('a')).toMatchObject({ shield: 4, shieldMax: 9 });
    expect(battle.when('end-round').ship('a').shield).toBe(6);
  });
});

describe('d10.sensors', () => {
  test.each([1, 0, -1])('comms at %i', (hp) => {
    expect(at('sensors', hp).ship('b').comms).toBe(hp >= 0);
  });

  test('only destroyed sensors stop a long-range attack, and never a dogfight', () => {
    expect(at('sensors', -9).refusal(longRange(BY_B))).toBe('accepted');
    expect(at('sensors', -10).refusal(longRange(BY_B))).toMatch('its sensors are destroyed');
    expect(at('sensors', -10).refusal(dogfight(BY_B))).toBe('accepted');
  });
});

describe('d10.bridge', () => {
  const crew = [{ id: 'pilot' }, { id: 'second', hp: 20 }, { id: 'cook', station: 'elsewhere' }];
  const health = (battle) => crew.map(({ id }) => battle.ship('b').crew[id].hp);

  test.each([
    [1, 0],
    [0, 0],
    [-1, 1],
    [-25, 25],
  ])('a hit that leaves it at %i deals %i to each member there', (hp, wound) => {
    expect(health(at('bridge', hp, { crew }))).toEqual([35 - wound, 20 - wound, 35]);
  });

  test('below 0 the whole of a hit goes through, and still counts on the bridge', () => {
    const battle = struck('bridge', 3, { crew, start: { modules: { bridge: -2 } } });
    expect([health(battle), battle.ship('b').modules.bridge.hp]).toEqual([[32, 17, 35], -5]);
  });

  test('once it is destroyed, a hit goes to the vessel and to the crew', () => {
    const battle = struck('bridge', 3, { crew, start: { modules: { bridge: -10 } } });
    expect([health(battle), battle.ship('b').hp]).toEqual([[32, 17, 35], 997]);
  });

  test.each([-9, -10, -11])('operable at %i', (hp) => {
    expect(at('bridge', hp).ship('b').operable).toBe(hp > -10);
  });
});

test.each([
  [1, 'accepted'],
  [0, 'the gun of b is out of action'],
  [-1, 'the gun of b is out of action'],
  [-11, 'the gun of b is destroyed'],
])('d10.weapon-damage: at %i', (hp, answer) => {
  expect(at('gun', hp).refusal(dogfight({ ...BY_B, ...FORCED }))).toBe(answer);
});

test.each([1, 0, -1])('d10.ftl: charging and jumping at %i', (hp) => {
  const answer = hp > 0 ? 'accepted' : 'the FTL drive of b is out';
  expect(at('ftl', hp).refusal({ do: 'charge-ftl', ship: 'b' })).toBe(answer);
  expect(at('ftl', hp, { start: { charging: true } }).refusal({ do: 'jump', ship: 'b' })).toBe(
    answer,
  );
});

describe('explosions', () => {
  const SIZES = ['small', 'medium', 'large', 'capital'];
  const TABLE = {
    engine: [5, 20, 50, 100],
    'shield-generator': [5, 20, 50, 100],
    ftl: [5, 20, 50, 100],
    core: [10, 50, 100, 250],
  };

  test.each(
    Object.entries(TABLE).flatMap(([module, row]) =>
      row.map((blast, size) => [module, SIZES[size], blast]),
    ),
  )('d10.%s: on a %s vessel it does %i, past armour', (module, size, blast) => {
    const battle = struck(module, 21 + 7, { size, armour: 7, start: { charging: true } });
    expect(battle.ship('b').hp).toBe(1000 - blast);
    expect(battle.outcome('module-exploded').rule).toBe(`d10.${module}`);
  });

  test.each(['ftl', 'life-support', 'sensors', 'bridge', 'gun', 'galley'])(
    'an idle %s does not explode',
    (module) => {
      expect(at(module, -11).ship('b').hp).toBe(1000);
    },
  );

  test('a shield generator at exactly minus its maximum holds', () => {
    expect(at('shield-generator', -10).ship('b').hp).toBe(1000);
  });

  test('a drive that is out but has not yet lost its charge explodes', () => {
    const battle = skirmish({ weapons: [{ ...GUN, damage: 10 }] }, { start: { charging: true } });
    expect(battle.when(hitOn('ftl'), hitOn('ftl')).ship('b')).toMatchObject({
      hp: 995,
      charging: false,
    });
  });

  test('an explosion can destroy the vessel', () => {
    expect(at('core', -10, { hp: 5 }).ship('b').status).toBe('destroyed');
  });
});
