import type { Chance, RandomGame } from './game';

/** Random D6 battles that come to use every order, field and option of rules version 1. */

export const ARCS = ['front', 'left', 'right', 'rear'];
const BEARINGS = [...ARCS, 'front/left', 'front/right', 'left/right/rear'];
const RANGES = ['point-blank', 'short', 'medium', 'long'];
const SKILLS = 'piloting gunnery shields engineering repair command tactics sensors'.split(' ');
const DEPARTMENTS = ['pilot', 'gunnery', 'shields', 'engineering', 'comms'];
const SYSTEMS = ['weapons', 'engines', 'shields'];
/** Some of these are awkward as keys, or are also the names of rolls. */
const IDS = ['aurora', 'constructor', '1', 'attack', 'red-5', '20'];

export const code = (chance: Chance, least: number, most: number) =>
  `${chance.int(least, most)}D+${chance.int(0, 2)}`;
export const point = (chance: Chance, reach: number) => ({
  x: chance.int(-reach, reach),
  y: chance.int(-reach, reach),
});
export const some = (chance: Chance, keys: string[], value: () => unknown) =>
  Object.fromEntries(keys.filter(() => chance.oneIn(2)).map((key) => [key, value()]));
const two = (chance: Chance, options: string[]) => {
  const from = chance.pick(options);
  return { from, to: chance.pick(options.filter((option) => option !== from)) };
};
/** Leaves out what is undefined, as a file would. */
export const typed = (value: object) => JSON.parse(JSON.stringify(value));

export function weapon(chance: Chance, id: string, kind?: string) {
  return {
    id,
    name: chance.maybe(2, () => `Mark ${chance.int(1, 9)} ${id}`),
    kind,
    scale: chance.maybe(8, () => 'starfighter'),
    arcs: { ...some(chance, BEARINGS, () => chance.int(0, 12)), turret: chance.int(1, 4) },
    fireControl: chance.maybe(2, () => code(chance, 0, 4)),
    damage: code(chance, 2, 6),
    range: chance.oneIn(10) ? undefined : chance.pick(['3-15/35/75', '1-10/25/50', '2.5-6/12/30']),
  };
}

export function ship(chance: Chance, id: string, side: string, placed: boolean) {
  const spec = {
    id,
    name: chance.maybe(2, () => `The ${id}`),
    side,
    length: chance.int(100, 1600),
    hull: code(chance, 2, 6),
    shields: chance.oneIn(4) ? some(chance, ARCS, () => code(chance, 0, 3)) : code(chance, 0, 3),
    maneuverability: chance.maybe(2, () => code(chance, 0, 2)),
    move: chance.int(0, 8),
    crew: some(chance, SKILLS, () => code(chance, 2, 6)),
    weapons: [
      weapon(chance, 'lasers'),
      ...(chance.oneIn(2) ? [weapon(chance, 'constructor', 'ion')] : []),
      ...(chance.oneIn(8) ? [weapon(chance, 'tractor', 'tractor')] : []),
    ],
    officers: ['vex', 'constructor'].slice(0, chance.int(0, 2)).map((id) => ({
      id,
      name: chance.maybe(2, () => `Officer ${id}`),
      player: chance.maybe(2, () => chance.pick(['Ana', 'Ben'])),
      skills: some(chance, SKILLS, () => code(chance, 4, 7)),
      characterPoints: chance.int(0, 12),
    })),
    bands: chance.maybe(6, () => ARCS.map(() => chance.int(1, 5))),
    repairTeams: chance.maybe(4, () => chance.int(0, 3)),
    zeroG: chance.maybe(4, () => true),
    position: placed ? point(chance, 15) : undefined,
    heading: chance.maybe(2, () => 45 * chance.int(0, 7)),
    velocity: chance.maybe(3, () => point(chance, 2)),
  };
  // Every hull above has at least 4 points.
  return { ...spec, start: chance.maybe(3, () => setting(chance, spec, 1, 4)) };
}

export function setting(chance: Chance, spec, leastHull: number, mostHull: number) {
  const values = {
    hull: () => chance.int(leastHull, mostHull),
    shields: () => some(chance, ARCS, () => chance.int(0, 9)),
    ion: () => chance.int(0, 3),
    power: () => some(chance, SYSTEMS, () => chance.int(-2, 2)),
    position: () => (chance.oneIn(6) ? null : point(chance, 20)),
    heading: () => 45 * chance.int(0, 7),
    velocity: () => point(chance, 3),
    crew: () => some(chance, SKILLS, () => code(chance, 1, 6)),
    guns: () => ({
      [chance.pick(spec.weapons).id]: some(chance, BEARINGS, () => chance.int(0, 6)),
    }),
    characterPoints: () =>
      some(
        chance,
        spec.officers.map(({ id }) => id),
        () => chance.int(0, 9),
      ),
    evasion: () => null,
    disoriented: () => false,
    withdrawn: () => false,
  };
  const keys = [0, 1, 2].map(() => chance.pick(Object.keys(values)));
  return Object.fromEntries(keys.map((key) => [key, values[key]()]));
}

/** Character Points on a roll, now and then, if an officer who would make it has any. */
function spending(chance: Chance, ship, roll: string, skill: string) {
  const officer = ship.spec.officers.find(({ skills }) => skills[skill]);
  const most = Math.min(officer ? ship.characterPoints[officer.id] : 0, roll === 'evasion' ? 5 : 2);
  return most > 0 && chance.oneIn(2) ? { [roll]: chance.int(1, most) } : undefined;
}

function adjustment(chance: Chance, name: string) {
  const amount = chance.pick(name === 'difficulty' ? ['+5', '-3'] : ['+1D', '-1D', '+2', '-1D+1']);
  return { [name]: chance.pick([amount, { amount, why: 'debris' }, [amount, '+1']]) };
}

const officerOf = (chance: Chance, { spec }) =>
  chance.maybe(5, () => chance.pick(spec.officers)?.id);

/** The fields of an order in which one ship's crew makes one roll. */
export const crewed = (chance: Chance, ship, roll: string, skill: string, adjustable = [roll]) => ({
  ship: ship.id,
  officer: officerOf(chance, ship),
  characterPoints: spending(chance, ship, roll, skill),
  adjust: chance.maybe(5, () => adjustment(chance, chance.pick(adjustable))),
});

export function fire(chance: Chance, ship, { ships }) {
  const others = ships.filter(({ id, status }) => id !== ship.id && status === 'active');
  const target = chance.pick(others) ?? ship;
  const { id: weapon, kind } = chance.pick(ship.spec.weapons);
  const aim = () => ({
    weapon,
    guns: chance.maybe(3, () => chance.int(1, 3)),
    from: chance.maybe(4, () => chance.pick(ARCS)),
  });
  const allies = others.filter((other) => other !== target && other.spec.side === ship.spec.side);
  const joining =
    allies.length > 0 && chance.oneIn(3) ? allies.slice(0, chance.int(1, 3)) : undefined;
  const evade = chance.pick([true, false, undefined]);
  const points = {
    ...spending(chance, ship, 'attack', 'gunnery'),
    ...(joining && spending(chance, ship, 'coordination', 'command')),
    ...(evade && spending(chance, target, 'evasion', 'piloting')),
  };
  const adjustable = ['coordination', 'evasion', 'attack', 'damage', 'resistance', 'difficulty'];
  const harm = kind === 'ion' ? { ion: chance.int(0, 2) } : { points: chance.int(0, 12) };
  const result = chance.maybe(10, () => chance.pick(['miss', harm, harm]));
  return {
    ...crewed(chance, ship, 'attack', 'gunnery', adjustable),
    ...aim(),
    target: target.id,
    arc: chance.maybe(4, () => chance.pick(ARCS)),
    range: ship.position && target.position && !chance.oneIn(4) ? undefined : chance.pick(RANGES),
    evade,
    with: joining?.map(({ id }) => ({ ship: id, ...aim() })),
    characterPoints: Object.keys(points).length > 0 ? points : undefined,
    ...(result && { result, adjust: undefined, characterPoints: undefined }),
  };
}

function repair(chance: Chance, ship) {
  const jobs = [
    ...(ship.hull.points < ship.hull.max ? [{ what: 'hull' }] : []),
    ...(ship.ion > 0 ? [{ what: 'ion' }] : []),
    { what: 'shields', arc: ARCS.toSorted((a, b) => ship.shields[a] - ship.shields[b])[0] },
  ];
  return { ...crewed(chance, ship, 'repair', 'repair'), ...chance.pick(jobs) };
}

function check(chance: Chance, ship) {
  const skill = chance.pick(SKILLS);
  return {
    ...crewed(chance, ship, 'check', skill, ['check', 'difficulty']),
    ...(chance.oneIn(3) ? { pool: code(chance, 1, 6), characterPoints: undefined } : { skill }),
    difficulty: chance.oneIn(4) ? undefined : chance.int(5, 20),
    why: 'a hunch',
  };
}

export const ORDERS = {
  fire,
  repair,
  check,
  evade: (chance, ship) => ({
    ...crewed(chance, ship, 'evasion', 'piloting'),
    full: chance.pick([true, false, undefined]),
  }),
  move: (chance, ship) => ({
    ship: ship.id,
    officer: officerOf(chance, ship),
    thrust: chance.oneIn(4) ? undefined : point(chance, Math.floor(ship.spec.move / 2)),
    heading: chance.maybe(2, () => ship.heading + 45 * chance.int(-2, 2)),
  }),
  'axis-roll': (chance, ship) => ({ ship: ship.id, officer: officerOf(chance, ship) }),
  'shift-shields': (chance, ship) => ({
    ...crewed(chance, ship, 'shields', 'shields', ['shields', 'difficulty']),
    ...two(chance, ARCS),
    points: chance.int(1, 3),
  }),
  power: (chance, ship) => ({
    ...crewed(chance, ship, 'power', 'engineering', ['power', 'difficulty']),
    ...two(chance, SYSTEMS),
    dice: chance.int(1, 2),
  }),
  command: (chance, ship) => ({
    ship: ship.id,
    priorities: Array.from({ length: chance.int(0, 6) }, () => chance.pick(DEPARTMENTS)),
  }),
  initiative: (chance, ship) => ({ adjust: chance.maybe(4, () => adjustment(chance, ship.id)) }),
  'end-round': () => ({}),
  ruling(chance, _ship, { ships }) {
    const { id, spec, hull } = chance.pick(ships);
    return { ship: id, set: setting(chance, spec, 0, hull.max), why: 'the story needs it' };
  },
  join: (chance, { spec, position }, { ships }) => ({
    ship: ship(chance, `late-${ships.length}`, spec.side, position !== null),
  }),
  withdraw: (chance, ship) => ({ ship: ship.id, surrendered: chance.maybe(3, () => true) }),
};

const COMMON = Object.keys(ORDERS).filter((name) => name !== 'join' && name !== 'withdraw');
const DECK = [
  ...COMMON,
  ...COMMON,
  ...Array(12).fill('fire'),
  'end-round',
  'end-round',
  'join',
  'withdraw',
];

export const d6: RandomGame = {
  setup(chance) {
    const placed = !chance.oneIn(3);
    const first = chance.int(0, IDS.length - 1);
    const ids = [...IDS.slice(first), ...IDS.slice(0, first)].slice(0, chance.int(2, 6));
    return typed({
      rules: 'd6-capital',
      rulesVersion: 1,
      options: {
        wildOne: chance.pick(['count', 'drop', 'ask']),
        carryPips: chance.oneIn(2),
        shieldDice: chance.pick(['remaining', 'full']),
        evasion: chance.pick(['replaces', 'higher']),
        departments: chance.oneIn(2),
        disorientation: chance.maybe(2, () => code(chance, 0, 2)),
        difficulties: some(chance, RANGES, () => chance.int(3, 22)),
        repairCosts: some(chance, ['shields', 'ion', 'hull'], () => chance.int(4, 25)),
      },
      ships: ids.map((id, index) => ship(chance, id, index % 3 === 1 ? 'Empire' : 'Rebel', placed)),
    });
  },

  order(chance, battle) {
    const active = battle.ships.filter(({ status }) => status === 'active');
    const name = active.length < 2 ? 'join' : chance.pick(DECK);
    // A forced order may come from a ship that has just been destroyed.
    const forced = chance.maybe(12, () => ({ force: true, why: 'heroics' }));
    const actor = chance.pick(forced || active.length === 0 ? battle.ships : active);
    const by = chance.maybe(3, () => chance.pick(['Ana', 'Ben', 'GM']));
    return typed({ do: name, ...ORDERS[name](chance, actor, battle), ...forced, by });
  },
};
