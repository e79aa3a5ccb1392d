import { ARCS, code, crewed, some, typed } from './d6';
import { d6SmallCraft } from './d6-small-craft';
import type { Chance, RandomGame } from './game';

/** Random D6 battles with characters at stations, which use all that rules version 3 adds. */

const SKILLS = ['piloting', 'gunnery', 'sensors', 'tactics'];
const ATTRIBUTES = ['mechanical', 'technical', 'perception', 'knowledge', 'strength'];
const HEALTHS = ['healthy', 'healthy', 'wounded', 'wounded-twice', 'incapacitated'];
const JOBS = ['maneuverability', 'moves', 'shields', 'weapon', 'hyperdrive', 'fuse'];

function stationsOf({ scale, count, copilot, weapons }) {
  if (count) return [];
  const guns = weapons
    .filter(({ gunner }) => gunner || scale !== 'starfighter')
    .map(({ id }) => id);
  const others =
    scale === 'starfighter'
      ? copilot
        ? ['copilot']
        : []
      : ['captain', 'shields', 'navigator', 'sensors'];
  return ['pilot', 'engineer', ...others, ...guns];
}

/** The same ship with more to its characters. Half the ships leave their stations to Broadside. */
function withCharacters(chance: Chance, spec) {
  const free = chance.oneIn(2) ? stationsOf(spec) : undefined;
  const officers = [...spec.officers, { id: 'mott', characterPoints: 4 }].map((officer) => ({
    ...officer,
    attributes: some(chance, ATTRIBUTES, () => code(chance, 2, 4)),
    forcePoints: chance.int(0, 2),
    station: free && (free.splice(chance.int(0, free.length), 1)[0] ?? null),
  }));
  return { ...spec, officers };
}

const someone = (chance: Chance, { spec }) => chance.pick(spec.officers).id;
const aCraft = (chance: Chance, ship, { ships }) =>
  chance.pick(ships.filter(({ kind, status }) => kind === 'craft' && status === 'active')) ?? ship;

const ORDERS = {
  'take-station': (chance: Chance, ship) => ({
    ship: ship.id,
    officer: someone(chance, ship),
    station: chance.pick(stationsOf(ship.spec)) ?? 'pilot',
  }),
  'force-point': (chance: Chance, ship) => ({ ship: ship.id, officer: someone(chance, ship) }),
  injure: (chance: Chance, ship) => ({
    ship: ship.id,
    officer: someone(chance, ship),
    damage: code(chance, 1, 5),
    characterPoints: chance.maybe(4, () => ({ strength: chance.int(1, 3) })),
  }),
  hazard: (chance: Chance, ship) => ({
    ship: ship.id,
    damage: code(chance, 2, 7),
    scale: chance.maybe(3, () => chance.pick(['capital', 'starfighter'])),
    kind: chance.maybe(3, () => 'ion'),
    arc: chance.maybe(2, () => chance.pick(ARCS)),
    why: 'a mine',
  }),
  contest: (chance: Chance, ship, { ships }) => ({
    ...crewed(chance, ship, 'check', 'piloting', ['check', 'opposed']),
    skill: chance.pick(SKILLS),
    target: chance.pick(ships.filter((other) => other !== ship)).id,
    against: chance.maybe(2, () => chance.pick(SKILLS)),
    why: 'a chase',
  }),
  move(chance: Chance, any, battle) {
    const ship = aCraft(chance, any, battle);
    return {
      ...crewed(chance, ship, 'piloting', 'piloting', ['piloting', 'difficulty']),
      terrain: chance.int(10, 40),
      clear: chance.maybe(4, () => true),
      ...(ship.position
        ? { to: { x: ship.position.x + chance.int(0, ship.spec.move), y: ship.position.y } }
        : { speed: chance.pick(['cautious', 'cruising', 'high', 'all-out']) }),
    };
  },
  repair(chance: Chance, any, battle) {
    const ship = aCraft(chance, any, battle);
    const [weapon] = ship.weaponsOut ?? [];
    const what = weapon ? 'weapon' : ship.lostMoves ? 'moves' : chance.pick(JOBS);
    return { ...crewed(chance, ship, 'repair', 'repair'), what, weapon };
  },
  fire: (chance: Chance, ship, { ships }) => ({
    ship: ship.id,
    weapon: 'lasers',
    target: chance.pick(ships.filter((other) => other !== ship)).id,
    from: chance.pick(ARCS),
    result: 'hit',
  }),
  ruling(chance: Chance, any, battle) {
    const ship = aCraft(chance, any, battle);
    const character = {
      health: chance.pick(HEALTHS),
      forcePoints: chance.maybe(2, () => 1),
      stunned: chance.maybe(2, () => false),
      station: chance.maybe(3, () => chance.pick([null, ...stationsOf(ship.spec)])),
    };
    const craft = ship.kind === 'craft' && {
      slip: 0,
      spinning: false,
      lostMoves: 1,
      weaponsOut: chance.maybe(2, () => ['lasers']),
    };
    return {
      ship: ship.id,
      set: { officers: { [someone(chance, ship)]: character }, ...craft },
      why: 'the medic',
    };
  },
};

export const d6Aboard: RandomGame = {
  setup(chance) {
    const { rules, options, ships } = d6SmallCraft.setup(chance);
    return typed({ rules, options, ships: ships.map((spec) => withCharacters(chance, spec)) });
  },

  order(chance, battle) {
    const active = battle.ships.filter(({ status }) => status === 'active');
    const captive = active.find(({ hold }) => hold);
    if (captive && chance.oneIn(2)) {
      const release = { do: 'release', ship: captive.hold.by, target: captive.id };
      return chance.oneIn(3) ? release : { do: 'break-free', ship: captive.id };
    }
    if (active.length > 1 && chance.oneIn(3)) {
      const name = chance.pick(Object.keys(ORDERS));
      return typed({ do: name, ...ORDERS[name](chance, chance.pick(active), battle) });
    }
    const order = d6SmallCraft.order(chance, battle);
    return order.do === 'join'
      ? typed({ ...order, ship: withCharacters(chance, order.ship) })
      : order;
  },
};
