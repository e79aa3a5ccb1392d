// The opponent that the autopilot is measured against, and the fleets that they fight with.

export const warship = (length, hull, damage, guns, more = []) => ({
  length,
  hull,
  shields: '2D',
  maneuverability: '1D',
  crew: { piloting: '4D', gunnery: '4D+1', shields: '4D', engineering: '4D' },
  weapons: [{ id: 'turbolasers', arcs: { front: guns }, fireControl: '3D', damage }, ...more],
});

const ION = { id: 'ion', kind: 'ion', arcs: { front: 4 }, fireControl: '2D', damage: '3D' };

export const LASERS = { id: 'lasers', arcs: { front: 1 }, fireControl: '2D', damage: '5D' };
export const smallCraft = (hull, more) => ({
  scale: 'starfighter',
  hull,
  shields: '1D',
  maneuverability: '2D',
  move: 8,
  crew: { piloting: '4D', gunnery: '4D+2', shields: '3D' },
  weapons: [LASERS],
  ...more,
});

export const vessel = (size, hp, shield, weapons, crew) => ({
  size,
  hp,
  shield,
  recharge: 2,
  speed: 4,
  armour: 2,
  locations: {
    2: 'core',
    '3-4': 'engine',
    '5-8': 'hull',
    9: 'gun',
    10: 'shield-generator',
    11: 'sensors',
    12: 'bridge',
  },
  weapons,
  crew,
});

export const gun = (damage) => ({ id: 'gun', damage, range: 100 });
const RACK = {
  id: 'rack',
  kind: 'launcher',
  ammo: 4,
  missile: { damage: 20, speed: 8, range: 100 },
};
export const PILOT = { id: 'pilot', piloting: 4, heavyWeapons: 2, repair: 2 };
const GUNNER = { id: 'gunner', heavyWeapons: 5, repair: 2 };

export const FLEETS = {
  'D6 capital ships': {
    rules: 'd6-capital',
    ships: [
      warship(600, '5D', '4D+2', 12, [ION]),
      warship(300, '4D', '4D', 6),
      warship(150, '3D+2', '4D+2', 3),
    ],
  },
  'D6 small craft': {
    rules: 'd6-capital',
    ships: [
      smallCraft('4D', {
        copilot: true,
        weapons: [{ ...LASERS, arcs: { turret: 1 }, gunner: true }],
      }),
      smallCraft('3D'),
      smallCraft('2D', { count: 4 }),
    ],
  },
  'd10 vessels': {
    rules: 'd10-dogfight',
    ships: [
      vessel('medium', 60, 12, [gun(14), RACK], [PILOT, GUNNER]),
      vessel('small', 30, 8, [gun(10)], [PILOT]),
      vessel('small', 24, 0, [gun(12)], [PILOT]),
    ],
  },
};

/** A new log in which Red and Blue have the same ships. Red is listed first. */
export function twinBattle({ readBattleFile, startBattle, unwrap }, { rules, ships }) {
  const fleetOf = (side) =>
    ships.map((ship, index) => ({ id: `${side.toLowerCase()}-${index}`, side, ...ship }));
  const file = readBattleFile({ rules, ships: [...fleetOf('Red'), ...fleetOf('Blue')] });
  return unwrap(startBattle(unwrap(file), { seed: 'twins' }));
}

/** Fires every gun at the first enemy that is still active, and does nothing else. */
function baseline({ attempt }, rules) {
  const isLegal = (battle, order) =>
    attempt(() => rules.orders.get(order.do).check(battle, order, { asked: true, typed: {} })).ok;
  function shotsOf({ id: ship, spec }, target) {
    const shots = spec.weapons.map(({ id: weapon }) => ({ ship, weapon, target }));
    if (rules.id === 'd6-capital')
      return shots.map((shot) => ({ do: 'fire', range: 'medium', ...shot }));
    const dogfights = shots.flatMap((shot) =>
      spec.crew.map(({ id }) => ({ do: 'dogfight', crew: id, ...shot })),
    );
    return [{ do: 'launch', ship }, ...dogfights];
  }
  return {
    nextOrder(battle, ship) {
      const enemy = battle.ships.find(
        ({ spec, status }) => spec.side !== ship.spec.side && status === 'active',
      );
      const due = battle.field.missiles?.find(
        (missile) => missile.ship === ship.id && missile.due <= battle.round,
      );
      if (due) return { do: 'missile', id: due.id };
      return enemy && shotsOf(ship, enemy.id).find((order) => isLegal(battle, order));
    },
    answer: ({ fallback }) => fallback,
  };
}

/** The autopilot's share of the decided runs against the baseline. They swap sides after each run. */
export function shareAgainstBaseline(engine, fleet, runs) {
  const position = engine.positionAt(twinBattle(engine, fleet), 0, 'medium');
  const opponent = baseline(engine, position.rules);
  let [won, decided] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const side = run % 2 === 0 ? 'Red' : 'Blue';
    const captainOf = (id) => (id?.startsWith(side.toLowerCase()) ? position.captain : opponent);
    const captain = {
      nextOrder: (battle, ship, ...rest) => captainOf(ship.id).nextOrder(battle, ship, ...rest),
      answer: (question, battle, order) => captainOf(question.ship).answer(question, battle, order),
    };
    const { winner } = engine.playOut({ ...position, captain }, { seed: run, rounds: 30 });
    if (winner !== null) decided++;
    if (winner === side) won++;
  }
  return { share: won / decided, decided };
}
