import type { StockShip } from '../../rules/reader';

/** The hangar's ready-made vessels, from the smallest up. */

const cannon = (damage: number): object => ({ id: 'cannon', name: 'Cannon', damage, range: 3 });
const railgun = (damage: number, range: number, id = 'railgun', name = 'Railgun'): object => ({
  id,
  name,
  damage,
  range,
  reload: 1,
});
const flak = (damage: number): object => ({
  id: 'flak',
  name: 'Flak Gun',
  kind: 'point-defence',
  damage,
  range: 0.5,
  turret: true,
});
const missiles = (ammo: number, damage: number): object => ({
  id: 'missiles',
  name: 'Missiles',
  kind: 'launcher',
  ammo,
  missile: { damage, speed: 9, piloting: 1, range: 120 },
});

const CREW = [
  { id: 'pilot', name: 'Pilot', piloting: 2, heavyWeapons: 2, repair: 1 },
  { id: 'gunner', name: 'Gunner', heavyWeapons: 3 },
  { id: 'engineer', name: 'Engineer', repair: 3, heavyWeapons: 1, station: 'elsewhere' },
];

const RECHARGE = { small: 2, medium: 3, large: 5, capital: 8 };

type Figures = readonly [
  size: keyof typeof RECHARGE,
  hp: number,
  speed: number,
  armour: number,
  shield: number,
  crew: number,
];

/** A hit on 9 or 10 lands on `exposed`: the main weapon, or the hold. */
function vessel(
  name: string,
  note: string,
  [size, hp, speed, armour, shield, crew]: Figures,
  exposed: string,
  weapons: readonly object[],
): StockShip {
  const locations = {
    2: size === 'small' ? 'life-support' : 'ftl',
    3: 'sensors',
    4: shield > 0 ? 'shield-generator' : 'hull',
    5: 'engine',
    '6-8': 'hull',
    '9-10': exposed,
    11: 'bridge',
    12: 'core',
  };
  return {
    ...{ id: name.toLowerCase(), name, note, size, hp, speed, armour, shield },
    ...{ recharge: shield > 0 ? RECHARGE[size] : 0, locations, weapons, crew: CREW.slice(0, crew) },
  };
}

export const STOCK: readonly StockShip[] = [
  vessel(
    'Midge',
    'Light fighter: cheap, quick and unshielded',
    ['small', 20, 5, 0, 0, 1],
    'cannon',
    [cannon(8)],
  ),
  vessel('Merlin', 'Interceptor, made for the dogfight', ['small', 25, 6, 0, 10, 1], 'cannon', [
    cannon(12),
  ]),
  vessel(
    'Brawler',
    'Heavy fighter, with armour and two missiles',
    ['small', 35, 4, 4, 10, 1],
    'cannon',
    [cannon(12), missiles(2, 20)],
  ),
  vessel('Bodkin', 'Sniper, whose railgun reaches 150 km', ['small', 25, 3, 2, 10, 1], 'railgun', [
    railgun(12, 150),
  ]),
  vessel('Porcupine', 'Bomber for two, with six missiles', ['small', 40, 3, 4, 20, 2], 'missiles', [
    missiles(6, 20),
    cannon(8),
    flak(6),
  ]),
  vessel(
    'Wayfarer',
    'Light freighter for three friends',
    ['medium', 80, 4, 4, 30, 3],
    'cargo-bay',
    [{ ...cannon(12), turret: true }, flak(6)],
  ),
  vessel(
    'Constable',
    'Patrol boat, with a railgun and missiles',
    ['medium', 90, 4, 6, 40, 3],
    'railgun',
    [railgun(16, 100), missiles(4, 20), flak(6)],
  ),
  vessel(
    'Marauder',
    'Raider: fast for its size, and thinly armoured',
    ['medium', 70, 5, 2, 30, 2],
    'cannon',
    [cannon(16), missiles(4, 30)],
  ),
  vessel('Ox', 'Unarmed hauler, to escort or to raid', ['large', 200, 2, 4, 0, 1], 'cargo-bay', []),
  vessel(
    'Rampart',
    'Frigate, the bane of fighters and missiles',
    ['large', 220, 3, 8, 80, 3],
    'railgun',
    [railgun(20, 150), { ...cannon(16), turret: true }, flak(12)],
  ),
  vessel(
    'Trebuchet',
    'Missile cruiser, deadly from afar',
    ['large', 280, 2, 8, 100, 3],
    'missiles',
    [missiles(16, 40), railgun(20, 150), flak(9)],
  ),
  {
    ...vessel(
      'Sovereign',
      'Battleship: slow, vast and hard to hurt',
      ['capital', 600, 1, 12, 150, 3],
      'docking-bay',
      [railgun(40, 200), railgun(24, 150, 'broadside', 'Broadside'), missiles(12, 40), flak(12)],
    ),
    moduleHp: 120,
  },
];
