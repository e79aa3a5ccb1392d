import { Chance } from '../random/game';

/** Small random battles that end soon, in which Red and Blue have goals of every kind but capture. */

const dice = (chance, least, most) => `${chance.int(least, most)}D`;

const D6 = {
  rules: 'd6-capital',
  options: { plotRounds: 2 },
  ship(chance, small, place) {
    const arcs = chance.pick([{ front: 1 }, { turret: 1 }]);
    const guns = { id: 'gun', arcs, fireControl: '2D', range: '3-15/35/75' };
    return {
      hull: dice(chance, 3, 4),
      shields: '1D',
      maneuverability: dice(chance, 1, 2),
      move: chance.int(4, 8),
      hyperdrive: !chance.oneIn(3),
      crew: { piloting: '4D', gunnery: dice(chance, 4, 6), astrogation: '4D' },
      position: place,
      ...(small
        ? { scale: 'starfighter', weapons: [{ ...guns, damage: dice(chance, 4, 6) }] }
        : { length: 100, weapons: [{ ...guns, damage: dice(chance, 7, 9) }] }),
    };
  },
  shot: { do: 'fire', weapon: 'gun', range: 'medium', from: 'front', arc: 'rear' },
  hull: ({ scale }) => (scale ? { condition: 'heavy' } : { hull: 4 }),
  shields: ({ scale }) =>
    scale ? { shieldPool: 0 } : { shields: { front: 0, left: 0, right: 0, rear: 0 } },
  guns: ({ weapons: [{ arcs }] }) => ({ guns: { gun: { [Object.keys(arcs)[0]]: 0 } } }),
  wreck: ({ scale }) => (scale ? { condition: 'destroyed' } : { hull: 0 }),
};

const D10 = {
  rules: 'd10-dogfight',
  ship: (chance, small, place) => ({
    size: small ? 'small' : 'medium',
    hp: chance.int(15, 30),
    shield: chance.int(4, 10),
    speed: chance.int(3, 5),
    locations: { 2: 'core', 3: 'engine', '4-10': 'hull', 11: 'gun', 12: 'shield-generator' },
    modules: chance.oneIn(3) ? ['ftl'] : [],
    weapons: [{ id: 'gun', damage: chance.int(10, 16), range: 60 }],
    crew: [{ id: 'pilot', piloting: chance.int(2, 5), heavyWeapons: chance.int(3, 6), effort: 0 }],
    position: place && { x: place.x, y: place.y / 5 },
  }),
  shot: { do: 'dogfight', weapon: 'gun' },
  hull: () => ({ hp: 5 }),
  shields: () => ({ shield: 0 }),
  guns: () => ({ modules: { gun: -99 } }),
  wreck: () => ({ hp: -99 }),
};

export const SKIRMISH_GAMES = { D6, d10: D10 };

const GOALS = [
  {},
  { Red: 'defeat', Blue: 'defeat' },
  { Red: { escape: ['red-0'] } },
  { Blue: { escape: ['blue-0'] } },
  { Red: { destroy: ['blue-0'] } },
  { Red: { protect: ['red-0'], rounds: 3 }, Blue: { destroy: ['red-0'] } },
];

/** A battle file of two ships a side, and one more ship that Red might have had. */
export function skirmish({ rules, options, ship }, seed) {
  const chance = new Chance(seed * 15485863);
  const [small, mapped] = [chance.oneIn(2), chance.oneIn(3)];
  const shipOf = (side, index) => ({
    id: `${side.toLowerCase()}-${index}`,
    side,
    ...ship(chance, small, mapped ? { x: index, y: side === 'Red' ? 0 : 20 } : undefined),
  });
  const ships = ['Red', 'Blue'].flatMap((side) => [shipOf(side, 0), shipOf(side, 1)]);
  return {
    file: { rules, options, ships, goals: GOALS[seed % GOALS.length] },
    spare: shipOf('Red', 2),
  };
}
