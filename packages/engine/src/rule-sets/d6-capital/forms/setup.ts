import { choice, type Forms } from '../../../rules/field-spec';
import type { FormValues } from '../../../rules/form-values';
import { kindOf } from '../spec';

/** What the forms for a new ship and for the options suggest, and what they call things. */

const CORVETTE = {
  side: 'Blue',
  scale: 'capital',
  length: 150,
  hull: '4D',
  shields: '2D',
  maneuverability: '2D',
  move: 6,
  crew: { piloting: '4D', gunnery: '4D' },
  weapons: [
    {
      kind: 'normal',
      arcs: { front: 3, left: 1, right: 1 },
      fireControl: '2D',
      damage: '4D',
      range: '3-15/35/75',
    },
  ],
};

const FIGHTER = {
  side: 'Blue',
  scale: 'starfighter',
  count: 4,
  hull: '3D',
  shields: '1D',
  maneuverability: '2D',
  move: 8,
  crew: { piloting: '4D', gunnery: '4D' },
  weapons: [
    { kind: 'normal', arcs: { front: 1 }, fireControl: '2D', damage: '5D', range: '1-3/12/25' },
  ],
};

export const exampleShip = (given: FormValues): FormValues =>
  kindOf(given) === 'capital' ? CORVETTE : FIGHTER;

/** A pool such as 8D+6 looks like a mistake to many tables, so this option is not folded away. */
export const MAIN_OPTIONS = [
  choice(
    'carryPips',
    [
      { value: false, label: 'Keep pips apart', hint: '4D+2 and 1D+2 make 5D+4' },
      { value: true, label: 'Three pips make a die', hint: '4D+2 and 1D+2 make 6D+1' },
    ],
    { label: 'Adding dice', hint: 'Keep pips apart' },
  ),
];

export const LABELS: NonNullable<Forms['labels']> = {
  scale: { label: 'Scale', hint: 'starfighter: a fighter, a freighter or a squadron' },
  count: { label: 'Fighters in the squadron', hint: 'empty for a single craft' },
  length: { label: 'Length in metres' },
  move: { label: 'Move (Space)' },
  copilot: { label: 'Has a copilot' },
  hyperdrive: { label: 'Has a hyperdrive' },
  crewSize: { label: 'People aboard', hint: 'to count the crew that is lost' },
  zeroG: { label: 'Crew at home in zero gravity' },
  start: { label: 'Damage that it arrives with' },
  position: { label: 'Position on the map', hint: 'such as x: 0, y: 12' },
  'officers.player': { label: 'Player', hint: 'the game master' },
  'officers.characterPoints': { label: 'Character Points' },
  'officers.forcePoints': { label: 'Force Points' },
  'officers.station': { label: 'Station', hint: 'such as pilot, engineer, or a weapon’s id' },
  'officers.attributes': { label: 'Attributes', hint: 'such as mechanical: 3D+2, strength: 3D' },
  'officers.skills': { label: 'Skills', hint: 'such as gunnery: 5D, piloting: 4D+1' },
  'weapons.ammo': { label: 'Ammunition', hint: 'no limit' },
  'weapons.gunner': { label: 'Has its own gunner' },
  wildOne: {
    label: 'A 1 on the wild die',
    hint: 'count: it adds 1; drop: it and the highest die go; ask: the game master picks',
  },
  shieldDice: {
    label: 'Shield dice that resist',
    hint: 'remaining: what is left on the arc; full: what it started with',
  },
  evasion: {
    label: 'An evasion and the range’s difficulty',
    hint: 'replaces: the evasion counts even if lower; higher: the higher counts',
  },
  departments: { label: 'Captains share out their command among departments' },
  disorientation: { label: 'Penalty for rolling over' },
  jumpDifficulty: { label: 'Difficulty of a jump' },
  plotRounds: { label: 'Rounds to plot a jump' },
  damageDivisor: { label: 'Margin for each point of damage' },
  shieldRegeneration: { label: 'Shield points regained by each arc a round' },
  gunsChart: { label: 'Modifiers for guns fired together' },
};
