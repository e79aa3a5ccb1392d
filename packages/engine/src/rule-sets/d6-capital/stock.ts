import type { StockShip } from '../../rules/reader';

/** The hangar's ready-made ships, from the smallest up. */

const gun = (
  id: string,
  name: string,
  arcs: object,
  fireControl: string,
  damage: string,
  range: string,
): object => ({ id, name, arcs, fireControl, damage, range });

const FRONT = { front: 1 };
const lasers = (damage: string): object =>
  gun('lasers', 'Laser Cannons', FRONT, '2D', damage, '1-3/12/25');
const turret = (id: string, name: string, damage: string): object => ({
  ...gun(id, name, { turret: 1 }, '2D', damage, '1-3/12/25'),
  gunner: true,
});
const torpedoes = (ammo: number): object => ({
  ...gun('torpedoes', 'Torpedoes', FRONT, '2D', '8D', '1/3/7'),
  kind: 'missile',
  ammo,
});
const batteries = (arcs: object, damage: string): object =>
  gun('batteries', 'Main Batteries', arcs, '3D', damage, '3-15/35/75');
const ion = (arcs: object): object => ({
  ...gun('ion', 'Ion Cannons', arcs, '2D', '3D', '1-10/25/50'),
  kind: 'ion',
});
const flak = (guns: number): object => ({
  ...gun('flak', 'Flak Guns', { turret: guns }, '2D', '4D', '1-3/12/25'),
  scale: 'starfighter',
});
const tractor = (damage: string): object => ({
  ...gun('tractor', 'Tractor Beam', { turret: 1 }, '3D', damage, '1-5/15/30'),
  kind: 'tractor',
});

const crew = (code: string): object => ({
  piloting: code,
  gunnery: code,
  shields: code,
  astrogation: code,
  repair: code,
});

type Figures = readonly [
  length: number,
  hull: string,
  shields: string,
  maneuverability: string,
  move: number,
];

function ship(
  name: string,
  note: string,
  [length, hull, shields, maneuverability, move]: Figures,
  rest: object,
): StockShip {
  const id = name.toLowerCase().replace(' ', '-');
  return {
    id,
    name,
    note,
    length,
    hull,
    shields,
    maneuverability,
    move,
    crew: crew('4D'),
    ...rest,
  };
}

const craft = (name: string, note: string, figures: Figures, rest: object): StockShip =>
  ship(name, note, figures, { scale: 'starfighter', ...rest });

export const STOCK: readonly StockShip[] = [
  craft('Gnat', 'Light fighter: quick and frail, with no hyperdrive', [7, '2D', '0D', '2D+1', 10], {
    hyperdrive: false,
    weapons: [lasers('4D+1')],
  }),
  craft('Shrike', 'All-round fighter, with shields and torpedoes', [12, '3D+1', '1D', '2D+2', 8], {
    crew: crew('4D+2'),
    weapons: [lasers('5D'), torpedoes(2)],
  }),
  craft('Maul', 'Bomber: slow and sturdy, with a turret gunner', [17, '4D', '1D+1', '1D', 6], {
    weapons: [torpedoes(8), turret('turret', 'Tail Turret', '4D')],
  }),
  craft(
    'Gnat Flight',
    'Squadron of six light fighters, flown as one',
    [7, '2D', '0D', '2D+1', 10],
    { count: 6, hyperdrive: false, weapons: [lasers('4D+1')] },
  ),
  craft(
    'Tinker',
    'Light freighter for four friends, with one turret',
    [28, '4D', '1D+1', '1D+1', 5],
    { copilot: true, weapons: [turret('turret', 'Top Turret', '5D')] },
  ),
  craft('Bailiff', 'Customs gunboat with two turrets', [36, '4D+2', '2D', '1D', 7], {
    copilot: true,
    weapons: [turret('top', 'Top Turret', '5D'), turret('belly', 'Belly Turret', '4D')],
  }),
  ship('Dromedary', 'Unarmed bulk freighter, to escort or to raid', [180, '3D', '1D', '0D', 3], {
    crewSize: 24,
    crew: crew('3D'),
  }),
  ship('Lurcher', 'Corvette: fast, with a tractor beam and flak', [130, '3D+1', '1D+2', '2D', 7], {
    crewSize: 90,
    weapons: [batteries({ front: 2, left: 1, right: 1 }, '4D'), flak(2), tractor('2D')],
  }),
  ship('Palisade', 'Escort frigate, the bane of fighters', [280, '4D', '2D', '1D+1', 5], {
    crewSize: 650,
    weapons: [batteries({ front: 4, left: 3, right: 3 }, '4D'), flak(10)],
  }),
  ship('Halberd', 'Destroyer, with most of its guns forward', [520, '4D+2', '2D+1', '2D', 6], {
    crewSize: 1900,
    weapons: [batteries({ front: 12, left: 4, right: 4 }, '5D'), ion({ front: 4 })],
  }),
  ship('Meridian', 'Heavy cruiser, built for broadsides', [950, '5D+2', '3D', '1D+1', 5], {
    crewSize: 5200,
    crew: crew('4D+2'),
    weapons: [
      batteries({ front: 6, left: 16, right: 16, rear: 4 }, '5D'),
      ion({ left: 6, right: 6 }),
      flak(6),
    ],
  }),
  ship('Old Thunder', 'Battleship: slow, vast and hard to hurt', [1700, '7D', '3D', '0D+2', 4], {
    crewSize: 21_000,
    crew: crew('5D'),
    weapons: [
      batteries({ front: 18, left: 24, right: 24, rear: 6 }, '5D+1'),
      ion({ front: 10, left: 8, right: 8 }),
      flak(8),
      tractor('5D'),
    ],
  }),
];
