import { describe, expect, test } from 'vitest';
import { FLEETS, shareAgainstBaseline, twinBattle } from '../../../../bench/autopilot-baseline.js';
import * as engine from '../../src';
import { randomBattle } from '../random/battle';
import { d10 } from '../random/d10';
import { d6 } from '../random/d6';
import { d6Aboard } from '../random/d6-aboard';
import { d6SmallCraft } from '../random/d6-small-craft';
import { given } from '../table';
import { auto, glass, glassDuel, problemOf, reportOf } from './battles';

const { autoPlay, playOut, positionAt, simulationOf, suggestOrder, unwrap } = engine;

describe.each([
  ['d6', d6],
  ['d6 with small craft', d6SmallCraft],
  ['d6 with characters', d6Aboard],
  ['d10', d10],
])('%s: its orders are never refused', (_name, game) => {
  const battles = Array.from(
    { length: 30 },
    (_, seed) => () =>
      randomBattle(game, (seed + 1) * 15485863, { orders: seed % 12, corrections: false }),
  );

  test('in a log, from wherever random play has left it', () => {
    let orders = 0;
    for (const table of battles.slice(0, 10).map((make) => make())) {
      if (!autoPlay(table.timeline).ok) continue;
      orders += auto(table, { rounds: 2 }).length;
      expect(table.state.pending).toBeNull();
    }
    expect(orders).toBeGreaterThan(50);
  });

  test('in whole battles without a log', () => {
    let orders = 0;
    for (const { timeline } of battles.map((make) => make())) {
      const position = positionAt(timeline, timeline.length - 1, 'short');
      for (let seed = 0; seed < 2; seed++) playOut(position, { seed, rounds: 12 }, () => orders++);
    }
    expect(orders).toBeGreaterThan(1000);
  });
});

describe.each(Object.entries(FLEETS))('%s', (_name, fleet) => {
  test('it wins at least 70% against a captain who only fires at the first enemy', () => {
    const { share, decided } = shareAgainstBaseline(engine, fleet, 60);
    expect(decided).toBeGreaterThan(40);
    expect(share).toBeGreaterThanOrEqual(0.7);
  });

  test('twin sides win equally often', () => {
    const { Red, Blue } = reportOf(simulationOf(twinBattle(engine, fleet), { runs: 120 })).sides;
    expect(Red.wins + Blue.wins).toBeGreaterThan(60);
    expect(Math.abs(Red.wins - Blue.wins)).toBeLessThan(3.5 * Math.sqrt(Red.wins + Blue.wins));
  });
});

test('ties in initiative go by lot, and not to the ship that is listed first', () => {
  // Neither can miss, so whoever acts first wins.
  const ace = (id) =>
    glass(id, 0, {
      crew: [{ id: 'pilot', heavyWeapons: 20, effort: 0 }],
      weapons: [{ id: 'gun', damage: 20, range: 1, turret: true }],
    });
  const tied = given({ rules: 'd10-dogfight', ships: [ace('a'), ace('b')] }).when({
    do: 'initiative',
    rolls: { a: 5, b: 5 },
  });
  const { a } = reportOf(simulationOf(tied.timeline, { runs: 400 })).sides;
  expect(Math.abs(a.chance - 0.5)).toBeLessThan(0.1);
});

describe('auto', () => {
  const tough = { hp: 1000, moduleHp: 1000 };

  test('it plays what is left of the chosen ships’ round, and leaves the round open', () => {
    const table = glassDuel(tough, tough);
    expect(auto(table, { sides: ['B'] })).toMatchObject([
      { do: 'dogfight', ship: 'b', target: 'a' },
    ]);
    expect(auto(table, { ships: ['b'] })).toEqual([]);
    expect(unwrap(suggestOrder(table.timeline, 'b'))).toBeNull();
    expect(unwrap(suggestOrder(table.timeline, 'a'))).toMatchObject({
      do: 'dogfight',
      target: 'b',
    });
    expect(table.state.round).toBe(1);
  });

  test('whole rounds begin with initiative, follow its order, and end', () => {
    const table = glassDuel(tough, { ...tough, crew: [{ id: 'pilot', dexterity: 20 }] });
    const round = ['initiative', 'b', 'a', 'end-round'];
    expect(auto(table, { rounds: 2 }).map((order) => order.ship ?? order.do)).toEqual([
      ...round,
      ...round,
    ]);
    expect(table.faults).toEqual([]);
  });

  test('another player’s ship makes no reaction unless it is asked', () => {
    const far = {
      do: 'long-range',
      ship: 'b',
      target: 'a',
      weapon: 'gun',
      distance: 1,
      result: 'miss',
    };
    const sniper = { ...tough, crew: [{ id: 'pilot', heavyWeapons: 20 }] };
    const [unasked, asked] = [0, 1].map(() => glassDuel(sniper, tough).when(far));
    expect(auto(unasked, { ships: ['a'] })).toMatchObject([{ do: 'long-range', distance: 1 }]);
    expect(unasked.timeline.events.map(({ type }) => type)).toContain('defence-missed');
    auto(asked, { ships: ['a'], ask: true });
    expect(asked.state.pending).toMatchObject({ name: 'defend', ship: 'b' });
    expect(problemOf(autoPlay(asked.timeline, { ships: ['a'] }))).toContain('someone else');
  });

  test.each([
    [{ sides: ['Green'] }, 'there is no side "Green"'],
    [{ ships: ['c'] }, 'there is no ship "c"'],
    [{ rounds: 0 }, 'rounds must be from 1'],
  ])('%j is refused', (options, message) => {
    expect(problemOf(autoPlay(glassDuel().timeline, options))).toContain(message);
  });
});

describe('a D6 captain', () => {
  const ship = (id, side, more = {}) => ({
    id,
    side,
    length: 100,
    hull: '4D',
    move: 6,
    crew: { gunnery: '6D' },
    weapons: [{ id: 'guns', arcs: { front: 6, left: 2 }, damage: '5D', range: '3-15/35/75' }],
    ...more,
  });
  const battle = (...ships) => given({ rules: 'd6-capital', ships });
  const shotsOf = (table, options) =>
    auto(table, { ships: ['a'], ...options }).filter((order) => order.do === 'fire');

  test('assumes the range last used between two ships, or else the range that is given', () => {
    const fresh = () => battle(ship('a', 'Red'), ship('b', 'Blue', { hull: '12D' }));
    expect(shotsOf(fresh(), { range: 'short' })).toEqual([
      { do: 'fire', ship: 'a', weapon: 'guns', target: 'b', range: 'short' },
    ]);
    const flanked = fresh().when({
      do: 'fire',
      ship: 'b',
      weapon: 'guns',
      target: 'a',
      range: 'long',
      from: 'left',
      arc: 'left',
      rolls: { attack: 10 },
    });
    expect(shotsOf(flanked)).toEqual([
      { do: 'fire', ship: 'a', weapon: 'guns', target: 'b', range: 'long' },
    ]);
  });

  test('splits a battery against a thin hull, and fires every gun', () => {
    const table = battle(
      ship('a', 'Red'),
      ship('b', 'Blue', { hull: '1D', bands: [50, 50, 50, 50] }),
    );
    expect(shotsOf(table).map(({ guns }) => guns)).toEqual([2, 2, undefined]);
  });

  test('fires on the ship that is nearest to being destroyed', () => {
    const table = battle(
      ship('a', 'Red'),
      ship('b', 'Blue'),
      ship('c', 'Blue', { start: { hull: 2 } }),
    );
    expect(shotsOf(table)[0].target).toBe('c');
  });

  test('turns and closes on an enemy that is behind it and out of range', () => {
    const table = battle(
      ship('a', 'Red', { position: { x: 0, y: 0 } }),
      ship('b', 'Blue', { position: { x: 0, y: -120 }, hull: '12D' }),
    ).when({ do: 'goals', set: { Red: 'defeat' } });
    expect(shotsOf(table, { rounds: 10 }).length).toBeGreaterThan(0);
    expect(Math.abs(table.ship('a').position.y + 120)).toBeLessThanOrEqual(15);
  });

  test('catches a craft in a tractor beam before it fires on it', () => {
    const beam = {
      id: 'beam',
      kind: 'tractor',
      arcs: { front: 1 },
      fireControl: '4D',
      damage: '4D',
    };
    const craft = {
      id: 'b',
      scale: 'starfighter',
      hull: '4D',
      weapons: [{ id: 'gun', arcs: { front: 1 }, damage: '4D' }],
    };
    const table = battle(ship('a', 'Red', { weapons: [...ship().weapons, beam] }), craft);
    expect(auto(table, { ships: ['a'] }).find(({ target }) => target).do).toBe('tractor');
  });
});
