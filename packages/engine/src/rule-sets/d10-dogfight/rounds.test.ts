import { describe, expect, test } from 'vitest';
import { FORCED, ruling, skirmish } from '../../../test/vessels';

const CHARGE = { do: 'charge-ftl', ship: 'a' };
const JUMP = { do: 'jump', ship: 'a' };

describe('d10.jump', () => {
  test('a vessel charges in one round, and jumps in a later one', () => {
    const battle = skirmish();
    expect(battle.refusal(JUMP)).toBe('a has not charged its FTL drive');
    expect(battle.when(CHARGE).refusal({ ...CHARGE, crew: 'mate' })).toBe('a is already charging');
    expect(battle.refusal({ ...JUMP, ...FORCED })).toBe(
      'a is still charging, and can jump in round 2',
    );
    expect(battle.when('end-round', JUMP).ship('a')).toMatchObject({
      status: 'withdrawn',
      charging: false,
      operable: false,
    });
  });

  test('it needs a drive', () => {
    expect(skirmish({ locations: { '1-12': 'hull' } }).refusal(CHARGE)).toBe('a has no FTL drive');
  });

  test.each([
    [{ modules: { ftl: -10 } }, false, false],
    [{ hp: -1000 }, false, false],
    [{ withdrawn: true }, false, false],
    [{ modules: { ftl: 0 } }, true, false],
    [{ modules: { core: 0 } }, true, false],
    [{ hp: 0, modules: { ftl: 0 } }, true, false],
    [{ hp: 0, modules: { ftl: 1 } }, true, true],
  ])('after %j, charging is %s at once and %s next round', (set, now, later) => {
    const battle = skirmish().when(CHARGE, ruling('a', set));
    expect(battle.ship('a').charging).toBe(now);
    expect(battle.when('end-round').ship('a').charging).toBe(later);
  });
});

describe('d10.repair', () => {
  const repair = (face, more = {}) => ({
    do: 'repair',
    ship: 'a',
    crew: 'mate',
    module: 'engine',
    rolls: { repair: face },
    ...more,
  });
  const engineAt = (engine) => skirmish({ start: { modules: { engine } } });

  test.each([
    [3, 7, 3],
    [3, 8, 4],
    [3, 9, 5],
    [9, 10, 10],
    [-9, 10, -6],
  ])('from %i, a face of %i and repair 2 leaves %i', (from, face, to) => {
    expect(engineAt(from).when(repair(face)).ship('a').modules.engine.hp).toBe(to);
  });

  test('the margin is over the DC as adjusted, and what derives from the module follows', () => {
    const battle = engineAt(0).when(repair(8, { adjust: { difficulty: -4 } }));
    expect(battle.ship('a')).toMatchObject({ speed: 4, modules: { engine: { hp: 5 } } });
  });

  test('a module that is whole, destroyed or not there is refused', () => {
    expect(engineAt(10).refusal(repair(8))).toBe('the engine of a is not damaged');
    expect(engineAt(-10).refusal(repair(8))).toMatch('past repair');
    expect(engineAt(1).refusal(repair(8, { module: 'hull' }))).toMatch('a has no module "hull"');
  });
});

describe('d10.end-round', () => {
  test.each([
    [{ shield: 4 }, 7],
    [{ shield: 5 }, 8],
    [{ shield: 6 }, 8],
    [{ shield: 4, hp: 0 }, 4],
    [{ shield: 4, withdrawn: true }, 4],
    [{ shield: 2, modules: { 'shield-generator': 4 } }, 4],
  ])('a shield of 8 with recharge 3, from %j, ends at %i', (start, shield) => {
    expect(skirmish({ shield: 8, recharge: 3, start }).when('end-round').ship('a').shield).toBe(
      shield,
    );
  });

  test('actions come back, and effort does not', () => {
    const battle = skirmish().when(CHARGE, { do: 'initiative', effort: { a: 3 } }, 'end-round');
    expect([battle.state.round, battle.refusal(JUMP)]).toEqual([2, 'accepted']);
    expect(battle.ship('a').crew.pilot.effort).toBe(7);
  });
});
