import {
  ARCS,
  code,
  crewed,
  d6,
  fire,
  ORDERS,
  point,
  setting,
  ship as capitalShip,
  some,
  typed,
  weapon,
} from './d6';
import type { Chance, RandomGame } from './game';

/** Random D6 battles that mix capital ships, craft and squadrons, and use all that rules version 2 adds. */

function ship(chance: Chance, id: string, side: string, placed: boolean) {
  const kind = chance.pick(['capital', 'craft', 'craft', 'squadron']);
  const { bands, repairTeams, zeroG, velocity, start, ...base } = capitalShip(
    chance,
    id,
    side,
    placed,
  );
  const weapons = [
    ...base.weapons.filter(({ kind }) => kind !== 'tractor'),
    ...(chance.oneIn(2)
      ? [{ ...weapon(chance, 'torpedoes', 'missile'), ammo: chance.int(0, 3) }]
      : []),
    ...(chance.oneIn(2) ? [{ ...weapon(chance, 'tractor', 'tractor'), damage: '9D' }] : []),
  ];
  const common = {
    ...base,
    weapons,
    officers: base.officers.map((one) => ({
      ...one,
      skills: { ...one.skills, astrogation: '6D' },
    })),
    hyperdrive: chance.maybe(5, () => false),
    crew: { ...base.crew, astrogation: chance.maybe(2, () => code(chance, 2, 6)) },
  };
  if (kind === 'capital') {
    const crewSize = chance.maybe(2, () => chance.int(1, 900));
    return { ...common, bands, repairTeams, zeroG, velocity, start, crewSize };
  }
  const small = { ...common, scale: 'starfighter', length: chance.maybe(2, () => 12) };
  const spec =
    kind === 'squadron'
      ? { ...small, count: chance.int(1, 12), shields: code(chance, 0, 1) }
      : {
          ...small,
          hull: code(chance, 5, 9),
          copilot: chance.oneIn(2),
          weapons: weapons.map((one) => ({ ...one, gunner: chance.oneIn(2) })),
        };
  return { ...spec, start: chance.maybe(3, () => newSetting(chance, kind, spec)) };
}

function newSetting(chance: Chance, kind: string, spec) {
  const anyShip = {
    ion: () => chance.int(0, 2),
    hyperdrive: () => chance.pick(['none', 'working', 'damaged', 'disabled']),
    plotted: () => chance.pick([null, 0, 3]),
    heldBy: () => null,
    withdrawn: () => false,
    ammo: () => (spec.weapons.some(({ id }) => id === 'torpedoes') ? { torpedoes: 2 } : {}),
  };
  const own = {
    capital: {},
    squadron: { hull: () => chance.int(1, 3 * spec.count) },
    craft: {
      condition: () => chance.pick(['sound', 'light', 'heavy', 'severe']),
      shields: () => ({ front: 0, left: 0, right: 0, rear: 0 }),
      shieldPool: () => chance.int(0, 9),
      maneuverability: () => code(chance, 0, 3),
      lostMoves: () => chance.int(0, 4),
      weaponsOut: () => chance.pick([[], ['lasers']]),
      frozen: () => false,
      fuse: () => chance.pick([null, 1, 3]),
    },
  }[kind];
  const values = { ...anyShip, ...own };
  const keys = [0, 1, 2].map(() => chance.pick(Object.keys(values)));
  return Object.fromEntries(keys.map((key) => [key, values[key]()]));
}

const NEW_ORDERS = {
  fire(chance: Chance, ship, battle) {
    const order = fire(chance, ship, battle);
    const target = battle.ships.find(({ id }) => id === order.target);
    return {
      ...order,
      with: ship.kind === 'capital' ? order.with : undefined,
      ...(order.result && target.kind === 'craft' && { result: { margin: chance.int(-2, 17) } }),
    };
  },
  tractor(chance: Chance, ship, battle) {
    const { arc: _arc, with: _with, result: _result, ...order } = fire(chance, ship, battle);
    return { ...order, weapon: 'tractor' };
  },
  move(chance: Chance, ship) {
    const order = ORDERS.move(chance, ship);
    if (ship.kind === 'capital') return order;
    const step = point(chance, chance.pick([1, 2, 3]) * ship.spec.move);
    const { x = 0, y = 0 } = ship.position ?? {};
    return { ...order, thrust: undefined, to: { x: x + step.x, y: y + step.y } };
  },
  declare: (chance: Chance, ship) => ({
    ship: ship.id,
    actions: chance.int(1, 3),
    station: chance.maybe(2, () => chance.pick(Object.keys(ship.stations ?? { pilot: 0 }))),
  }),
  'set-shields': (chance: Chance, ship) => ({
    ...crewed(chance, ship, 'shields', 'shields', ['shields', 'difficulty']),
    arcs: { [chance.pick(ARCS)]: '0D+1', ...some(chance, ['rear'], () => '1D') },
  }),
  'break-free': (chance: Chance, ship, { ships }) => ({
    ship: (ships.find(({ hold }) => hold) ?? ship).id,
    adjust: chance.maybe(3, () => ({ [chance.pick(['beam', 'resistance'])]: '+2D' })),
  }),
  release(_chance: Chance, ship, { ships }) {
    const captive = ships.find(({ hold }) => hold);
    return { ship: captive?.hold.by ?? ship.id, target: (captive ?? ship).id };
  },
  plot: (_chance: Chance, ship) => ({ ship: ship.id }),
  jump: (chance: Chance, ship) => ({
    ...crewed(chance, ship, 'astrogation', 'astrogation', ['astrogation', 'beam', 'difficulty']),
    difficulty: chance.maybe(2, () => chance.int(5, 20)),
  }),
  ruling(chance: Chance, _ship, { ships }) {
    const { id, kind, spec, hull } = chance.pick(ships);
    const old = kind === 'capital' && chance.oneIn(2);
    const set = old ? setting(chance, spec, 0, hull.max) : newSetting(chance, kind, spec);
    return { ship: id, set, why: 'the story needs it' };
  },
  join: (chance: Chance, { spec, position }, { ships }) => ({
    ship: ship(chance, `late-${ships.length}`, spec.side, position !== null),
  }),
};

const CAPITAL_ONLY = ['repair', 'axis-roll', 'shift-shields', 'power', 'command'];
const DECK = [
  ...Object.keys({ ...ORDERS, ...NEW_ORDERS }),
  ...Array(12).fill('fire'),
  ...Array(3).fill('end-round'),
  ...['tractor', 'tractor', 'break-free', 'move', 'ruling'],
];

export const d6SmallCraft: RandomGame = {
  setup(chance) {
    const { ships, options } = d6.setup(chance);
    return typed({
      rules: 'd6-capital',
      rulesVersion: 2,
      options: {
        ...options,
        plotRounds: chance.int(0, 3),
        jumpDifficulty: chance.maybe(2, () => chance.int(5, 20)),
        damageDivisor: chance.maybe(3, () => chance.int(2, 8)),
        shieldRegeneration: chance.maybe(3, () => chance.int(1, 2)),
        gunsChart: chance.maybe(3, () => ({ 1: 0, 2: '+1', 5: '1D' })),
      },
      ships: ships.map(({ id, side, position }) => ship(chance, id, side, position !== undefined)),
    });
  },

  order(chance, battle) {
    const active = battle.ships.filter(({ status }) => status === 'active');
    const drawn = active.length < 2 ? 'join' : chance.pick(DECK);
    // A forced order may come from a ship that has just been destroyed.
    const forced = chance.maybe(12, () => ({ force: true, why: 'heroics' }));
    const actor = chance.pick(forced || active.length === 0 ? battle.ships : active);
    const name = actor.kind !== 'capital' && CAPITAL_ONLY.includes(drawn) ? 'fire' : drawn;
    const fields = (NEW_ORDERS[name] ?? ORDERS[name])(chance, actor, battle);
    return typed({ do: name, ...fields, ...forced });
  },
};
