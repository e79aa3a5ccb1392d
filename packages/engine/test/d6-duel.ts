import { given } from './table';

/**
 * Two small D6 ships for the rules' tests. Each has 13 hull points, 6 shield points an arc and a
 * crew of 3D, so its attack pool is 5D, its pilot pool 5D, its damage 4D and its resistance 6D.
 */

export const weapon = (fields = {}) => ({
  ...{ id: 'guns', name: 'Turbolasers', arcs: { front: 1 } },
  ...{ fireControl: '2D', damage: '4D', range: '3-15/35/75', ...fields },
});

export const armed = (fields) => ({ weapons: [weapon(fields)] });

export const ship = (id, fields = {}) => ({
  ...{ id, name: id[0].toUpperCase() + id.slice(1), side: 'Rebel', length: 150, hull: '4D' },
  ...{ shields: '2D', maneuverability: '2D', move: 6, weapons: [weapon()], ...fields },
});

export const duel = ({
  red = {},
  blue = {},
  others = [],
  rulesVersion = undefined,
  ...options
} = {}) =>
  given({
    rules: 'd6-capital',
    rulesVersion,
    options,
    ships: [ship('red', red), ship('blue', { side: 'Empire', ...blue }), ...others],
  });

/** Fields that turn either ship of a `duel` into a fighter, whose 2D of shields are then all in front. */
export const CRAFT = { scale: 'starfighter', length: undefined, move: 8 };
export const squadron = (count, fields = {}) => ({ ...CRAFT, count, ...fields });

/** A duel between two fighters. */
export const dogfight = ({ red = {}, blue = {}, ...rest } = {}) =>
  duel({ red: { ...CRAFT, ...red }, blue: { ...CRAFT, ...blue }, ...rest });

/** Red hits Blue, a craft, by so much. `rolls` are the effect and what follows it. */
export const margin = (by, rolls = {}, fields = {}) =>
  fire({ result: { margin: by }, rolls, ...FORCED, ...fields });

export const at = (x, y, fields = {}) => ({ position: { x, y }, ...fields });
export const officer = (skills, fields = {}) => ({ id: 'vex', name: 'Vex', skills, ...fields });

/** An order to Red. */
export const red = (name, fields = {}) => ({ do: name, ship: 'red', ...fields });
export const blue = (name, fields = {}) => ({ do: name, ship: 'blue', ...fields });

/** Red fires at Blue. */
export const fire = (fields = {}) =>
  red('fire', { weapon: 'guns', target: 'blue', range: 'short', ...fields });
export const hit = (damage, resistance, fields = {}) =>
  fire({ rolls: { attack: 40, damage, resistance }, ...fields });

export const check = (fields = {}) => red('check', { skill: 'sensors', why: 'a scan', ...fields });
export const ruling = (set, ship = 'red') => ({ do: 'ruling', ship, set, why: 'a mine' });
export const FORCED = { force: true, why: 'heroics' };
export const END = { do: 'end-round' };
