import type { Chance, RandomGame } from './game';

const SIZES = ['small', 'small', 'medium', 'large', 'capital'];
const SYSTEMS = ['engine', 'life-support', 'core', 'shield-generator', 'sensors', 'cockpit', 'ftl'];
const SKILLS = ['piloting', 'heavyWeapons', 'repair', 'dexterity'];
const RESULTS = { '2d6': [2, 12], d8: [1, 8], '3d4': [3, 12] };

const point = (chance: Chance) => ({ x: chance.int(-40, 40) / 4, y: chance.int(-40, 40) / 4 });

function weapons(chance: Chance) {
  const extras = () => ({
    turret: chance.maybe(3, () => true),
    ammo: chance.maybe(2, () => chance.int(1, 6)),
    reload: chance.maybe(4, () => chance.int(1, 2)),
    penetrates: chance.maybe(4, () => chance.int(0, 3)),
  });
  const missile = {
    damage: chance.int(8, 40),
    speed: chance.int(0, 5),
    piloting: chance.maybe(2, () => chance.int(0, 2)),
    range: chance.int(20, 120),
    attacks: chance.maybe(2, () => chance.int(1, 4)),
    penetrates: chance.maybe(4, () => chance.int(0, 3)),
  };
  return [
    {
      id: 'gun',
      name: 'Main gun',
      damage: chance.int(4, 35),
      range: chance.int(20, 100),
      interceptable: chance.oneIn(3),
      ...extras(),
    },
    // Ids that an object has of its own accord, or sorts first, find careless look-ups.
    {
      id: 'constructor',
      kind: 'point-defence',
      damage: chance.int(0, 15),
      range: chance.int(5, 30),
      ...extras(),
    },
    { id: '1', kind: 'launcher', missile, ...extras() },
  ].filter(({ id }) => id === 'gun' || !chance.oneIn(6));
}

function member(chance: Chance, id: string) {
  return {
    id,
    player: chance.maybe(3, () => chance.pick(['Ana', 'Ben'])),
    ...Object.fromEntries(SKILLS.map((skill) => [skill, chance.int(-1, 7)])),
    hp: chance.maybe(2, () => chance.int(3, 30)),
    effort: chance.maybe(2, () => chance.int(0, 20)),
    actions: chance.maybe(2, () => chance.int(1, 3)),
    station: chance.maybe(3, () => 'elsewhere'),
  };
}

function vessel(chance: Chance, id: string) {
  const arms = weapons(chance);
  const places = [
    ...SYSTEMS,
    ...arms.map((weapon) => weapon.id),
    'hull',
    'hull',
    'hull',
    'cargo-bay',
    'docking-bay',
    'galley',
  ];
  const locationDice = chance.pick(Object.keys(RESULTS));
  const [least, most] = RESULTS[locationDice];
  const locations = {};
  for (let from = least, to; from <= most; from = to + 1) {
    to = Math.min(most, from + chance.int(0, 1));
    locations[from === to ? from : `${from}-${to}`] = chance.pick(places);
  }
  const hp = chance.int(15, 90);
  return {
    id,
    name: chance.maybe(2, () => `The ${id}`),
    side: chance.pick(['Red', 'Blue']),
    size: chance.pick(SIZES),
    hp,
    moduleHp: chance.maybe(3, () => chance.int(3, 20)),
    speed: chance.int(0, 7),
    speedModifier: chance.maybe(2, () => chance.int(-6, 2)),
    armour: chance.maybe(2, () => chance.int(0, 6)),
    armourClass: chance.maybe(3, () => chance.int(0, 3)),
    shield: chance.maybe(2, () => chance.int(0, 20)),
    recharge: chance.int(0, 4),
    locationDice,
    locations,
    modules: ['galley', ...(chance.oneIn(4) ? [] : ['ftl'])],
    weapons: arms,
    crew: ['pilot', 'mate', '2'].slice(0, chance.int(1, 3)).map((name) => member(chance, name)),
    position: chance.oneIn(4) ? undefined : point(chance),
    start: chance.maybe(4, () => ({
      hp: chance.int(1, hp),
      modules: { galley: chance.int(-3, 3) },
    })),
  };
}

function setting(chance: Chance, { spec, shieldMax, modules }) {
  const counted = spec.weapons.filter(({ ammo }) => ammo !== undefined);
  return chance.pick([
    { hp: chance.int(-spec.hp, spec.hp) },
    { hp: spec.hp, withdrawn: false },
    { shield: chance.int(0, shieldMax) },
    {
      modules: {
        [chance.pick(Object.keys(modules).toSorted())]: chance.int(
          -spec.moduleHp - 1,
          spec.moduleHp,
        ),
      },
    },
    {
      crew: {
        [chance.pick<{ id: string }>(spec.crew).id]: {
          hp: chance.int(-2, 35),
          effort: chance.int(0, 10),
        },
      },
    },
    { ammo: Object.fromEntries(counted.map(({ id }) => [id, chance.int(0, 5)])) },
    { position: chance.oneIn(3) ? null : point(chance) },
    { lock: null, charging: chance.oneIn(2) },
    { withdrawn: chance.oneIn(3) },
  ]);
}

/** Someone in the battle, with one of these qualities if anyone has it. */
function someone(chance: Chance, ships, suits = (ship) => ship.operable) {
  const fit = ships.filter(suits);
  return chance.pick<(typeof ships)[number]>(fit.length > 0 && !chance.oneIn(12) ? fit : ships);
}

function order(chance: Chance, battle) {
  const { ships, field, round } = battle;
  const ship = someone(chance, ships);
  const inPlay = (other) => other !== ship && ['active', 'disabled'].includes(other.status);
  const target = someone(chance, ships, inPlay);
  const pickId = (things) => chance.pick<{ id: string }>(things)?.id;
  const moduleOf = ({ modules }) => chance.pick(Object.keys(modules).toSorted());

  const forced = chance.oneIn(6) ? { force: true, why: 'by ruling' } : {};
  const actor = { ship: ship.id, crew: chance.maybe(2, () => pickId(ship.spec.crew)), ...forced };
  const extras = (efforts: string[], adjustable = [...efforts, 'difficulty']) => ({
    effort: chance.maybe(2, () => ({ [chance.pick(efforts)]: chance.int(0, 4) })),
    adjust: chance.maybe(5, () => ({ [chance.pick(adjustable)]: chance.int(-3, 3) })),
  });
  const result = chance.maybe(8, () => chance.pick(['hit', 'hit', 'miss']));
  const defend = chance.pick(['dodge', 'dodge', 'point-defence', 'none', undefined]);
  const weapon = pickId(ship.spec.weapons);
  const attack = { ...actor, target: target.id, weapon, result };
  const called = { module: weapon === '1' ? undefined : chance.maybe(3, () => moduleOf(target)) };
  const ranged = { ...attack, defend, ...extras(['attack', 'dodge', 'intercept']) };
  const pass = { defend, result, ...extras(['dodge', 'intercept'], ['attack', 'dodge']) };

  const due = field.missiles.filter((missile) => missile.due <= round);
  if (field.missiles.length > 0 && chance.oneIn(6)) {
    const missile = pickId(field.missiles);
    if (chance.oneIn(4)) return { do: 'ruling', missile, why: 'chaff' };
    return { do: 'point-defence', ...ranged, weapon: 'constructor', target: missile };
  }
  if (due.length > 0 && !chance.oneIn(4))
    return { do: 'missile', id: chance.maybe(2, () => pickId(due)), ...pass };
  if (ship.lock && chance.oneIn(2)) return { do: 'launch', ship: ship.id, ...pass, ...forced };

  const ruled = someone(chance, ships, () => true);
  const dogfight = () => ({
    do: 'dogfight',
    ...attack,
    ...called,
    ...extras(['defence', 'attack']),
  });
  const longRange = () => ({
    do: 'long-range',
    ...ranged,
    ...called,
    distance:
      ship.position && target.position && !chance.oneIn(4) ? undefined : chance.int(0, 120) / 4,
  });
  const often = [dogfight, longRange, dogfight, longRange, () => ({ do: 'end-round' })];
  const seldom = [
    () => ({ do: 'point-defence', ...ranged, ...called, weapon: 'constructor' }),
    () => ({ do: 'move', ...actor, to: point(chance) }),
    () => ({
      do: 'repair',
      ...actor,
      module:
        Object.keys(ship.modules)
          .toSorted()
          .find((id) => ship.modules[id].hp < ship.spec.moduleHp) ?? 'galley',
      ...extras(['repair']),
    }),
    () => ({ do: ship.chargingSince === null ? 'charge-ftl' : 'jump', ...actor }),
    () => ({
      do: 'check',
      ...actor,
      skill: chance.maybe(2, () => chance.pick(SKILLS)),
      difficulty: chance.maybe(2, () => chance.int(3, 15)),
      why: 'a hunch',
      ...extras(['check']),
    }),
    () => ({ do: 'initiative', ...extras([ship.id], [target.id]) }),
    () => ({ do: 'ruling', ship: ruled.id, set: setting(chance, ruled), why: 'by ruling' }),
    () =>
      chance.oneIn(3)
        ? { do: 'withdraw', ship: target.id, surrendered: chance.maybe(3, () => true) }
        : { do: 'join', ship: vessel(chance, `late-${ships.length}`) },
  ];
  return chance.pick<() => object>(chance.oneIn(3) ? seldom : often)();
}

export const d10: RandomGame = {
  setup: (chance) => ({
    rules: 'd10-dogfight',
    options: {
      checkDie: chance.maybe(3, () => '2d6'),
      dogfightTie: chance.maybe(3, () => 'attacker'),
    },
    ships: ['hawk', 'constructor', '7', 'kite']
      .slice(0, chance.int(2, 4))
      .map((id) => vessel(chance, id)),
  }),
  order,
};
