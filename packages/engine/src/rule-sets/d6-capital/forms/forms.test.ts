import { describe, expect, test } from 'vitest';
import { at, CRAFT, dogfight, duel, red, ruling, squadron, weapon } from '../../../../test/d6-duel';
import { formFor, menuFor, pointToward } from '../../..';

const menuOf = (table, ship = 'red') => menuFor(table.timeline, ship).map((item) => item.do);
const fieldOf = (table, values, key) =>
  formFor(table.timeline, values).fields.find((field) => field.key === key);
const keysOf = (table, values) => formFor(table.timeline, values).fields.map(({ key }) => key);
const legal = (field) => field.choices().flatMap(({ value, whyNot }) => (whyNot ? [] : [value]));

describe('a ship is offered only what its kind can do', () => {
  const ANY = ['done', 'fire', 'evade', 'move', 'check', 'ruling', 'withdraw', 'hazard', 'contest'];
  const JUMPS = ['plot', 'jump'];

  test.each([
    [{}, ['axis-roll', 'shift-shields', 'power', 'repair', 'command', ...JUMPS]],
    [CRAFT, ['declare', 'set-shields', 'repair', ...JUMPS]],
    [squadron(4, { hyperdrive: false }), []],
  ])('%j', (fields, own) => {
    expect(menuOf(duel({ red: fields, blue: CRAFT })).toSorted()).toEqual(
      [...ANY, ...own].toSorted(),
    );
  });

  test('a tractor beam is used with its own order, and only a held ship can break free', () => {
    const table = duel({
      red: { weapons: [weapon(), weapon({ id: 'beam', kind: 'tractor' })] },
      blue: CRAFT,
    });
    const weapons = (name) => fieldOf(table, red(name), 'weapon').options.map(({ value }) => value);
    expect([weapons('fire'), weapons('tractor')]).toEqual([['guns'], ['beam']]);
    expect(menuOf(table, 'blue')).not.toContain('break-free');

    const { value } = formFor(table.timeline, red('tractor', { range: 'short' }));
    table.when({ ...value, rolls: { attack: 60, damage: 30, resistance: 10 } });
    expect(menuOf(table, 'blue')).toContain('break-free');
    expect(formFor(table.timeline, red('release'))).toMatchObject({
      ready: true,
      value: { target: 'blue' },
    });
  });

  test('a stated result is a margin only against a craft', () => {
    expect(keysOf(dogfight(), red('fire'))).toContain('result.margin');
    expect(keysOf(duel({ red: CRAFT }), red('fire'))).toContain('result.points');
  });
});

test('a craft’s destination is pulled in to what it can reach from where it is', () => {
  // A move of 8 with one Move lost reaches 16.
  const table = dogfight({ red: at(10, 0, { start: { lostMoves: 1 } }) });
  expect(pointToward(fieldOf(table, red('move'), 'to'), { x: 10, y: 99 })).toEqual({
    x: 10,
    y: 16,
  });
});

test('the shields that are offered for an arc are what the pool has left', () => {
  const table = dogfight({ red: { shields: '1D+1' } });
  expect(legal(fieldOf(table, red('set-shields'), 'arcs.front'))).toEqual([
    '0D+1',
    '0D+2',
    '1D',
    '1D+1',
  ]);
  const values = red('set-shields', { arcs: { front: '1D' } });
  expect(legal(fieldOf(table, values, 'arcs.rear'))).toEqual(['0D+1']);
  expect(formFor(table.timeline, values).ready).toBe(true);
});

describe('the form for a ruling', () => {
  const filledIn = (table, key, value) => {
    const start = ruling({});
    return table
      .when(formFor(table.timeline, fieldOf(table, start, key).with(value)).value)
      .ship('red');
  };

  test('clears a position, and adds a bearing', () => {
    expect(filledIn(duel({ red: at(1, 1) }), 'set.position', null).position).toBeNull();
    expect(filledIn(duel(), 'set.guns.guns.rear', '2').guns.guns).toMatchObject([
      { bearing: 'front', guns: 1 },
      { bearing: 'rear', guns: 2 },
    ]);
  });

  test('puts a craft’s weapon out, mends it, and puts out a fuse', () => {
    const table = dogfight({ red: { start: { fuse: 2 } } });
    expect(filledIn(table, 'set.weaponsOut.0', 'guns').weaponsOut).toEqual(['guns']);
    expect(filledIn(table, 'set.weaponsOut', 'all working').weaponsOut).toEqual([]);
    expect(filledIn(table, 'set.fuse', null).fuse).toBeNull();
  });

  test('offers a log of version 1 nothing that it would refuse', () => {
    expect(
      keysOf(duel({ rulesVersion: 1 }), ruling({})).filter((key) =>
        /hyperdrive|plotted|astrogation/.test(key),
      ),
    ).toEqual([]);
  });
});
