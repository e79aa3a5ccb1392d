import { CRAFT, dogfight, red, weapon } from './d6-duel';

/** Red as a freighter with four characters aboard. It has 2D of maneuverability and of fire control, and a crew of 3D. */

export const CREW = {
  ilsa: { station: 'pilot', skills: { piloting: '5D' }, player: 'Ana' },
  dorn: { station: 'copilot', skills: { astrogation: '5D' }, attributes: { mechanical: '3D+2' } },
  pell: { station: 'guns', skills: { gunnery: '4D+1' }, forcePoints: 2, characterPoints: 6 },
  mott: { station: 'engineer', skills: { repair: '4D' } },
};

export const officersOf = (crew) =>
  Object.entries(crew).map(([id, fields]) => ({
    id,
    name: id[0].toUpperCase() + id.slice(1),
    ...fields,
  }));

export const freighter = (fields = {}, crew = CREW) => ({
  ...CRAFT,
  copilot: true,
  weapons: [weapon({ name: 'Quad', gunner: true })],
  officers: officersOf(crew),
  ...fields,
});

export const crewed = (fields = {}, crew = CREW, rest = {}) =>
  dogfight({ red: freighter(fields, crew), ...rest });

/** Fields of a ship that arrives with one character in this health. */
export const hurt = (id, health) => ({ start: { officers: { [id]: { health } } } });

/** Damage beats the character's strength by so much. */
export const injure = (officer, by, fields = {}) =>
  red('injure', { officer, damage: '3D', rolls: { damage: 10 + by, strength: 10 }, ...fields });
export const take = (officer, station, fields = {}) =>
  red('take-station', { officer, station, ...fields });
export const forcePoint = (officer) => red('force-point', { officer });

/** Red falls short of a difficulty of 40 by so much. */
export const cross = (short, fields = {}, rolls = {}) =>
  red('move', { terrain: 40, rolls: { piloting: 40 - short, ...rolls }, ...fields });
