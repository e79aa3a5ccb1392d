import { describe, expect, test } from 'vitest';
import { CREW, crewed, forcePoint, hurt, injure } from '../../../../test/d6-crew';
import { check, END, fire, FORCED, red, ruling } from '../../../../test/d6-duel';

const pool = (table, order, name) => table.when(order).pool(name);
const pell = (table) => table.ship('red').officers.pell;
const miss = (fields = {}) =>
  fire({ rolls: { attack: 20 }, adjust: { difficulty: 90 }, ...FORCED, ...fields });

describe('d6.force-point', () => {
  test('it doubles the character’s dice and pips, and nothing of the ship’s, until the round ends', () => {
    const table = crewed().when(forcePoint('pell'));
    expect(pell(table)).toMatchObject({ forcePoints: 1, doubled: true });
    expect(pool(table, miss(), 'attack')).toBe('10D+2');
    expect(pool(table.when(END), miss(), 'attack')).toBe('6D+1');
  });

  test('penalties come off afterwards, and each is a part of the pool', () => {
    const table = crewed(hurt('pell', 'wounded')).when(forcePoint('pell'), miss());
    expect(table.roll('attack').parts).toEqual([
      { part: 'gunnery', dice: 4, pips: 1, of: 'pell' },
      { part: 'force-point', dice: 4, pips: 1, of: 'pell' },
      { part: 'wounded', dice: -1, pips: 0, of: 'pell' },
      { part: 'fire-control', dice: 2, pips: 0 },
    ]);
  });

  test('it doubles strength, the crew’s code at their station, and a pool stated for them', () => {
    const table = crewed({}, { pell: { station: 'guns', forcePoints: 1 } }).when(
      forcePoint('pell'),
    );
    expect(pool(table, injure('pell', 0), 'strength')).toBe('4D');
    expect(pool(table, miss(), 'attack')).toBe('8D');
    expect(pool(table, check({ skill: undefined, pool: '2D+1', officer: 'pell' }), 'check')).toBe(
      '4D+2',
    );
  });

  test('it and Character Points rule each other out for the round', () => {
    const spending = miss({ characterPoints: { attack: 1 } });
    expect(crewed().when(forcePoint('pell')).refusal(spending)).toContain(
      'rules out Character Points',
    );
    expect(
      crewed()
        .when(forcePoint('pell'))
        .asks(miss({ evade: false })).state.pending,
    ).toBeNull();
    const table = crewed().when(spending);
    expect(table.refusal(forcePoint('pell'))).toContain('rules out a Force Point');
    expect(table.when(END).refusal(forcePoint('pell'))).toBe('accepted');
  });

  test('it is refused twice in a round, with none left, and while down', () => {
    expect(crewed().when(forcePoint('pell')).refusal(forcePoint('pell'))).toContain(
      'already spent',
    );
    expect(crewed().refusal(forcePoint('ilsa'))).toBe('Ilsa has no Force Point');
    expect(crewed(hurt('pell', 'incapacitated')).refusal(forcePoint('pell'))).toBe(
      'Pell is incapacitated',
    );
  });
});

describe('d6.wounds', () => {
  test.each([
    [0, 'healthy', false],
    [1, 'healthy', true],
    [3, 'healthy', true],
    [4, 'wounded', false],
    [8, 'wounded', false],
    [9, 'incapacitated', false],
    [12, 'incapacitated', false],
    [13, 'mortally-wounded', false],
    [15, 'mortally-wounded', false],
    [16, 'killed', false],
  ])('a margin of %i leaves a character %s', (margin, health, stunned) => {
    expect(pell(crewed().when(injure('pell', margin)))).toMatchObject({ health, stunned });
  });

  test.each([
    ['wounded', 4, 'wounded-twice'],
    ['wounded', 9, 'incapacitated'],
    ['wounded-twice', 4, 'incapacitated'],
    ['wounded-twice', 9, 'incapacitated'],
    ['incapacitated', 1, 'incapacitated'],
    ['incapacitated', 4, 'mortally-wounded'],
    ['incapacitated', 9, 'mortally-wounded'],
    ['incapacitated', 13, 'mortally-wounded'],
    ['mortally-wounded', 4, 'mortally-wounded'],
    ['mortally-wounded', 9, 'killed'],
    ['mortally-wounded', 13, 'killed'],
  ])('%s, and then a margin of %i, is %s', (had, margin, health) => {
    expect(pell(crewed(hurt('pell', had)).when(injure('pell', margin))).health).toBe(health);
  });

  test('stuns cost 1D however many there are, beside wounds, to the end of the next round', () => {
    const table = crewed(hurt('pell', 'wounded-twice')).when(
      injure('pell', 1),
      injure('pell', 2),
      END,
    );
    expect(pool(table, miss(), 'attack')).toBe('3D+1');
    expect(table.when(END).story).toContain('Pell is no longer stunned.');
    expect(pool(table, miss(), 'attack')).toBe('4D+1');
  });

  test('a wound comes off a repair', () => {
    const table = crewed({ start: { lostMoves: 1, officers: { mott: { health: 'wounded' } } } });
    expect(pool(table, red('repair', { what: 'moves' }), 'repair')).toBe('3D');
  });

  test('strength has no penalty, and takes up to 5 Character Points', () => {
    const table = crewed(hurt('pell', 'wounded'), {
      pell: { ...CREW.pell, attributes: { strength: '3D+1' } },
    });
    expect(table.refusal(injure('pell', 9, { characterPoints: { strength: 6 } }))).toContain(
      'at most 5',
    );
    const rolls = { damage: 19, strength: 10, 'strength-points': 9 };
    table.when(injure('pell', 9, { characterPoints: { strength: 5 }, rolls }));
    expect(table.pool('strength')).toBe('3D+1');
    expect(table.ship('red')).toMatchObject({
      characterPoints: { pell: 1 },
      officers: { pell: { health: 'wounded' } },
    });
  });

  test('those aboard a wreck can be injured, and a stun there runs out; the dead and the departed cannot', () => {
    const wreck = crewed().when(ruling({ condition: 'destroyed' }), injure('pell', 1));
    expect([pell(wreck).stunned, pell(wreck.when(END, END)).stunned]).toEqual([true, false]);
    expect(crewed(hurt('pell', 'killed')).refusal(injure('pell', 1))).toBe('Pell is dead');
    expect(crewed().when(red('withdraw')).refusal(injure('pell', 1))).toContain(
      'has left the battle',
    );
  });
});
