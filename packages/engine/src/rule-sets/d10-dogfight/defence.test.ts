import { describe, expect, test } from 'vitest';
import {
  FLAK,
  FORCED,
  GUN,
  launch,
  LOCK,
  longRange,
  ruling,
  skirmish,
} from '../../../test/vessels';

/** An attack of 12, which just hits. */
const shot = (defend, rolls = {}) =>
  longRange({ defend, rolls: { attack: 10, location: 1, ...rolls }, ...FORCED });
const ROCKETS = { weapons: [{ ...GUN, interceptable: true }] };
const MOVE = { do: 'move', ship: 'b', to: { x: 0, y: 0 } };

describe('d10.dodge', () => {
  test.each([
    [5, 994],
    [6, 994],
    [7, 1000],
  ])('a face of %i, piloting 2 and speed 4 against 12 leaves %i hit points', (dodge, hp) => {
    expect(skirmish().when(shot('dodge', { dodge })).ship('b').hp).toBe(hp);
  });

  const pools = (battle, count) =>
    Array.from({ length: count }, () => battle.when(shot('dodge')).pool('dodge'));

  test('the first is free, the next takes the action, and then they are at -2, -4', () => {
    const battle = skirmish();
    expect(pools(battle, 1)).toEqual(['d10+6']);
    expect(battle.refusal(MOVE)).toBe('accepted');
    expect(pools(battle, 3)).toEqual(['d10+6', 'd10+4', 'd10+2']);
    expect(battle.refusal(MOVE)).toMatch('no action left');
  });

  test('a pilot who has acted is at -2 from the second, until the round ends', () => {
    const battle = skirmish().when(MOVE);
    expect(pools(battle, 2)).toEqual(['d10+6', 'd10+4']);
    expect(pools(battle.when('end-round'), 3)).toEqual(['d10+6', 'd10+6', 'd10+4']);
  });

  test('a miss calls for no dodge', () => {
    const battle = skirmish().when(shot('dodge', { attack: 9, dodge: 10 }));
    expect(battle.warnings).toContain('the typed dodge roll did not come up, so it was dropped');
  });
});

describe('d10.intercept', () => {
  test.each([
    [9, 994],
    [10, 1000],
  ])('a face of %i and piloting 2 against 12 leaves %i hit points', (intercept, hp) => {
    expect(skirmish(ROCKETS).when(shot('point-defence', { intercept })).ship('b').hp).toBe(hp);
  });

  test('a better roll destroys a missile, which makes no U-turn', () => {
    const battle = skirmish({}, { crew: [{ id: 'pilot', piloting: 2, heavyWeapons: 4 }] });
    battle.when(LOCK, launch({ defend: 'point-defense', rolls: { attack: 1, intercept: 6 } }));
    expect(battle.roll('intercept')).toMatchObject({ total: 10, needs: 9 });
    expect([battle.state.missiles, battle.ship('b').hp]).toEqual([[], 1000]);
  });

  test('it uses no action, dodge or ammunition, and the weapon need not be ready', () => {
    const battle = skirmish(ROCKETS, { weapons: [GUN, { ...FLAK, ammo: 1 }] });
    battle.when({
      do: 'point-defence',
      ship: 'b',
      crew: 'mate',
      target: 'a',
      weapon: 'flak',
      result: 'miss',
    });
    expect(battle.when(shot('point-defence'), shot('point-defence')).pool('intercept')).toBe(
      'd10+2',
    );
    expect(battle.when(shot('dodge')).outcome('dodge-used').cost).toBe('reaction');
    expect([battle.ship('b').ammo.flak, battle.refusal(MOVE)]).toEqual([0, 'accepted']);
  });
});

describe('common.reaction', () => {
  test.each([
    [undefined, {}, {}, 'b makes no defence.'],
    ['none', {}, {}, 'b makes no defence.'],
    ['dodge', {}, { crew: { pilot: { hp: 0 } } }, 'b is helpless, and can make no defence.'],
    ['point-defence', ROCKETS, { modules: { core: 0 } }, 'b is helpless'],
    ['point-defence', {}, {}, 'b cannot intercept a shot of that kind.'],
    ['point-defence', ROCKETS, { modules: { flak: 0 } }, 'b has no point defence that works.'],
  ])('defend: %s, from %j at %j', (defend, attacker, start, told) => {
    const battle = skirmish(attacker, { start }).when(shot(defend));
    expect(battle.story).toContain(told);
    expect(battle.ship('b').hp).toBe(994);
  });

  test('the target’s side is asked, and only about what it can do', () => {
    expect(skirmish().asks(shot()).state.pending).toMatchObject({
      name: 'defend',
      side: 'b',
      options: ['dodge', 'none'],
    });
    const battle = skirmish(ROCKETS).asks(shot());
    expect(battle.state.pending.prompt).toBe(
      'Does b dodge (d10+6, needing 13) or use point defence (d10+2, needing 12)?',
    );
    expect(battle.answers('point-defence', 10).state.pending).toBeNull();
    expect([battle.ship('b').hp, battle.faults]).toEqual([1000, []]);
  });

  test('a helpless target is not asked', () => {
    expect(
      skirmish()
        .when(ruling('b', { hp: 0 }))
        .asks(shot()).state.pending,
    ).toBeNull();
  });
});
