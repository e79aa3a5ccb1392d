import { given } from './table';

/** Small d10 battles for tests. Vessel `a` attacks, and `b` is its target. */

/** One result of a d12 for each thing that can be hit. */
export const LOCATIONS = {
  1: 'hull',
  2: 'engine',
  3: 'life-support',
  4: 'core',
  5: 'shield-generator',
  6: 'sensors',
  7: 'cockpit',
  8: 'ftl',
  9: 'gun',
  10: 'cargo-bay',
  11: 'docking-bay',
  12: 'galley',
};

export const GUN = { id: 'gun', damage: 6, range: 80 };
export const FLAK = { id: 'flak', kind: 'point-defence', damage: 4, range: 0.5 };
export const TUBE = {
  id: 'tube',
  kind: 'launcher',
  ammo: 3,
  missile: { damage: 9, speed: 7, piloting: 1, range: 40 },
};

export const vessel = (id, more = {}) => ({
  id,
  size: 'small',
  hp: 1000,
  moduleHp: 10,
  speed: 4,
  locationDice: 'd12',
  locations: LOCATIONS,
  modules: ['galley'],
  weapons: [GUN, FLAK, TUBE],
  crew: [
    { id: 'pilot', piloting: 2, heavyWeapons: 1, dexterity: 1 },
    { id: 'mate', piloting: 6, heavyWeapons: 3, repair: 2, station: 'elsewhere' },
  ],
  ...more,
});

export const skirmish = (a = {}, b = {}, options = {}) =>
  given({ rules: 'd10-dogfight', options, ships: [vessel('a', a), vessel('b', b)] });

const attack =
  (kind, usual) =>
  (more = {}) => ({ do: kind, ship: 'a', target: 'b', ...usual, ...more });

export const dogfight = attack('dogfight', { weapon: 'gun' });
export const longRange = attack('long-range', { weapon: 'gun', distance: 10 });
export const pointDefence = attack('point-defence', { weapon: 'flak' });

export const FORCED = { force: true, why: 'a test' };

/** A hit that needs no dice and no action. */
export const hitOn = (module) => dogfight({ module, result: 'hit', ...FORCED });
export const LOCK = dogfight({ weapon: 'tube', result: 'hit', ...FORCED });
export const launch = (more = {}) => ({ do: 'launch', ship: 'a', ...more });
export const ruling = (ship, set) => ({ do: 'ruling', ship, set, why: 'a test' });

/** A battle in which `a` has just hit that part of `b` for so much damage. */
export const struck = (module, damage, b = {}) =>
  skirmish({ weapons: [{ ...GUN, damage }] }, b).when(hitOn(module));
