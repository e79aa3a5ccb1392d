import { describe, expect, test } from 'vitest';
import { MISSIONS, sharesWon } from '../../../../bench/autopilot-goals.js';
import * as engine from '../../src';
import { crewed, CREW, hurt } from '../d6-crew';
import { armed, at, CRAFT, dogfight, duel, fire, ruling, ship, weapon } from '../d6-duel';
import { given } from '../table';
import { auto, glass, glassDuel, problemOf } from './battles';

const goals = (set) => ({ do: 'goals', set });
const names = (orders) => orders.map((order) => order.do);
const turnOf = (table, role = 'red') => auto(table, { ships: [role] });
const ESCAPE = goals({ Rebel: { escape: ['red'] } });

describe.each(Object.entries(MISSIONS))('in %s', (_game, missions) => {
  test.each(Object.entries(missions))(
    'it can %s better than by only fighting',
    (_goal, mission) => {
      const { seeking, fighting } = sharesWon(engine, mission, 50);
      expect(seeking).toBeGreaterThan(fighting + 0.05);
    },
  );
});

describe('a D6 captain', () => {
  const GIANT = { hull: '10D', ...armed({ damage: '9D' }) };

  test('plots, waits for a short plot, and jumps', () => {
    const table = duel({ red: { crew: { astrogation: '9D' } }, plotRounds: 2 }).when(ESCAPE);
    const orders = names(auto(table, { ships: ['red'], rounds: 5 }));
    expect(orders.filter((name) => ['plot', 'end-round', 'jump'].includes(name))).toEqual([
      ...['plot', 'end-round', 'end-round', 'jump'],
    ]);
    expect(table.state.verdict.winner).toBe('Rebel');
  });

  test.each([
    [6, 'withdrawn'],
    [7, 'active'],
  ])('out of range of a pursuer whose Move is %i against its 6, ends up %s', (move, status) => {
    const table = duel({ red: at(0, 0), blue: at(0, 80, { move }) }).when(ESCAPE);
    expect(turnOf(table).find((order) => order.do === 'move').thrust).toEqual({ x: 0, y: -6 });
    expect(table.ship('red').status).toBe(status);
  });

  test('breaks off a hopeless fight, unless its goal is stated to be defeat', () => {
    const thrustOf = (table) => turnOf(table).find((order) => order.do === 'move').thrust.y;
    const outmatched = () => duel({ red: at(0, 0), blue: at(0, 40, GIANT) });
    expect(thrustOf(outmatched())).toBeLessThan(0);
    expect(thrustOf(outmatched().when(goals({ Rebel: 'defeat' })))).toBeGreaterThan(0);
  });

  test('with no way out of a hopeless fight, fires but does not charge', () => {
    const red = at(0, 0, { hyperdrive: false });
    const orders = names(turnOf(duel({ red, blue: at(0, 30, { ...GIANT, move: 9 }) })));
    expect(orders).toContain('fire');
    expect(orders).not.toContain('move');
  });

  test('turns only ion and tractor beams on a ship that it wants whole', () => {
    const weapons = ['normal', 'ion', 'tractor'].map((kind) => weapon({ id: kind, kind }));
    const table = duel({ red: { weapons } }).when(goals({ Rebel: { capture: ['blue'] } }));
    expect(turnOf(table).flatMap((order) => order.weapon ?? [])).toEqual(['tractor', 'ion']);
  });

  test('passes over a warship for the unarmed ship that it must destroy', () => {
    const others = [ship('barge', { side: 'Empire', weapons: [] })];
    const targetIn = (table) => turnOf(table).find(({ target }) => target).target;
    expect(targetIn(duel({ others }))).toBe('blue');
    expect(targetIn(duel({ others }).when(goals({ Rebel: { destroy: ['barge'] } })))).toBe('barge');
  });

  test('guards a ship by firing on what can hurt it', () => {
    // The corvette has the heavier guns, but can hardly hit a shuttle.
    const others = [
      ship('shuttle', { ...CRAFT, weapons: [] }),
      ship('tie', { ...CRAFT, side: 'Empire', ...armed({ damage: '6D' }), shields: '0D' }),
    ];
    const guard = { ...CRAFT, ...armed({ damage: '11D' }) };
    const targetIn = (table) => turnOf(table).find(({ target }) => target).target;
    const battle = () =>
      duel({
        red: guard,
        blue: { hull: '1D', shields: '0D', ...armed({ damage: '9D', fireControl: '0D' }) },
        others,
      });
    expect(targetIn(battle().when(goals({ Rebel: { protect: ['shuttle'], rounds: 3 } })))).toBe(
      'tie',
    );
  });

  test('with no map, shows its best guns and then its strongest shield, for a whole round', () => {
    const broadside = armed({ arcs: { front: 1, left: 4, right: 4 } });
    const table = duel({ red: broadside, blue: broadside })
      .when(ruling({ shields: { left: 2 } }))
      .when(ruling({ shields: { right: 2 } }, 'blue'))
      .when(
        fire({ ship: 'blue', target: 'red', from: 'left', arc: 'right', result: { points: 6 } }),
      );
    const shots = turnOf(table).filter((order) => order.do === 'fire');
    expect(new Set(shots.map(({ from, arc }) => `${from} ${arc}`))).toEqual(
      new Set(['right left']),
    );
    table.when('end-round');
    expect(turnOf(table).find((order) => order.do === 'fire').from).toBe('left');
  });
});

describe('aboard a crewed craft', () => {
  test('the best flier left takes over from a pilot who is down', () => {
    expect(turnOf(crewed(hurt('ilsa', 'incapacitated')))[0]).toMatchObject({
      ...{ do: 'take-station', officer: 'dorn', station: 'pilot' },
    });
  });

  test('the engineer mends a dead hyperdrive before anything else, if the ship must escape', () => {
    const table = crewed({ start: { hyperdrive: 'disabled', maneuverability: '1D' } });
    expect(turnOf(table.when(ESCAPE))[0]).toMatchObject({ do: 'repair', what: 'hyperdrive' });
  });

  test.each([
    [15, ['jump']],
    [32, ['force-point', 'jump']],
  ])('a jump at difficulty %i, where 5D may fall 9 short, takes %j', (jumpDifficulty, orders) => {
    const crew = { ...CREW, dorn: { ...CREW.dorn, forcePoints: 1 } };
    const table = crewed({}, crew, { plotRounds: 0, jumpDifficulty });
    table.when(ESCAPE, { do: 'plot', ship: 'red' });
    expect(names(turnOf(table, 'red/dorn')).slice(0, orders.length)).toEqual(orders);
  });

  test('it plays one absent player’s station, and says done only for them', () => {
    const crew = { ...CREW, pell: { ...CREW.pell, player: 'Cleo', forcePoints: 0 } };
    const table = crewed({ start: { maneuverability: '1D' } }, crew, { blue: { hull: '20D' } });
    const orders = turnOf(table, 'Red/Pell');
    expect(names(orders)).toContain('fire');
    expect(orders.every((order) => (order.weapon ?? order.station) === 'guns')).toBe(true);
    expect(table.timeline.fold.battle.done).toEqual([{ ship: 'red', person: 'pell' }]);
    expect(problemOf(engine.autoPlay(table.timeline, { ships: ['red/pel'] }))).toContain(
      'Red has no one called "pel"; did you mean "pell"?',
    );
  });

  test('at a table, that character acts in the ship’s turn and is the last to be done', () => {
    const crew = { ...CREW, pell: { ...CREW.pell, player: 'Cleo', forcePoints: 0 } };
    const table = crewed({}, crew, { blue: { hull: '20D' } });
    const policy = { answerers: () => [], autopilot: ['red/pell'] };
    function after(order) {
      const from = table.when(order).timeline.length;
      for (let command; (command = engine.nextCommand(table.timeline, policy));)
        table.take(table.decide(command));
      return table.timeline.events.slice(from).flatMap(({ data }) => data.order?.do ?? []);
    }
    expect(after({ do: 'initiative', rolls: { red: 5, blue: 15 } })).toEqual([]);
    expect(after({ do: 'done', ship: 'blue' }).at(-1)).toBe('fire');
    expect(after({ do: 'done', ship: 'red', officer: 'ilsa' })).toEqual(['done']);
  });

  test('a pilot who flies alone leaves small repairs for later', () => {
    expect(names(turnOf(dogfight({ red: { start: { maneuverability: '1D' } } })))).not.toContain(
      'repair',
    );
  });
});

describe('a d10 captain', () => {
  const tough = { hp: 100, moduleHp: 10 };

  test('charges its drive, and jumps in the next round', () => {
    const table = glassDuel({ ...tough, modules: ['ftl'] }, tough).when(
      goals({ a: { escape: ['a'] } }),
    );
    expect(names(auto(table, { ships: ['a'], rounds: 3 }))).toEqual([
      ...['initiative', 'charge-ftl', 'end-round', 'initiative', 'jump'],
    ]);
  });

  test('outruns a slower vessel and leaves', () => {
    const table = glassDuel({ speed: 5, ...at(0, 0) }, { speed: 4, ...at(0, 4) });
    expect(turnOf(table.when(goals({ a: { escape: ['a'] } })), 'a')).toEqual([
      { do: 'move', ship: 'a', to: { x: 0, y: -8 } },
      { do: 'withdraw', ship: 'a' },
    ]);
  });

  test('shoots at the drive of a vessel that it must stop', () => {
    const table = glassDuel(
      { crew: [{ id: 'pilot', piloting: 9 }] },
      { ...tough, modules: ['ftl'] },
    );
    expect(turnOf(table.when(goals({ b: { escape: ['b'] } })), 'a')).toMatchObject([
      { module: 'ftl' },
    ]);
  });

  test('holds a shot that would destroy what it wants whole', () => {
    const table = glassDuel().when(goals({ a: { capture: ['b'] } }));
    expect(turnOf(table, 'a')).toEqual([]);
  });

  test('plays one member of the crew, and leaves the others their actions', () => {
    const weapons = ['gun', 'turret'].map((id) => ({ id, damage: 5, range: 10, turret: true }));
    const crew = [{ id: 'pilot' }, { id: 'vex', heavyWeapons: 4 }];
    const table = given({
      rules: 'd10-dogfight',
      ships: [glass('a', 0, { weapons, crew }), glass('b', 0, tough)],
    });
    expect(turnOf(table, 'a/vex')).toMatchObject([{ do: 'dogfight', crew: 'vex' }]);
  });
});

test('a plain game’s captain attacks what it must destroy, and leaves only if it must escape', async () => {
  const source = `export default ({ defineGame, z, change }) => defineGame({
    id: 'darts', version: 1, health: 'hull',
    ship: z.object({ hull: z.int() }), sheet: z.object({ hull: z.int().min(0) }),
    orders: {
      fire: { target: 'enemy', *play({ target }) { yield* change(target, { hull: target.hull - 1 }); } },
      flee: { *play({ ship }) { yield* change(ship, { status: 'withdrawn' }); } },
    },
  });`;
  const games = [engine.unwrap(await engine.loadGame(source, 'darts.js'))];
  const ships = [
    ['a', 'Red', 9],
    ['b', 'Blue', 3],
    ['c', 'Blue', 6],
  ].map(([id, side, hull]) => ({ id, side, hull }));
  function orderFor(Red) {
    const file = engine.unwrap(
      engine.readBattleFile({ rules: 'darts', ships, goals: { Red } }, { games }),
    );
    return engine.unwrap(
      engine.suggestOrder(engine.unwrap(engine.startBattle(file, { seed: 's' })), 'a'),
    );
  }
  expect(orderFor('defeat')).toMatchObject({ do: 'fire', target: 'b' });
  expect(orderFor({ destroy: ['c'] })).toMatchObject({ do: 'fire', target: 'c' });
  expect(orderFor({ escape: ['a'] })).toMatchObject({ do: 'flee' });
});
