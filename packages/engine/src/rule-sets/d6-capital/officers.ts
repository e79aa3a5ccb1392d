import { listed } from '../../base/words';
import { named } from '../../rules/battle';
import { own } from '../../schema/input-hints';
import type { Now, OfficerSheet, Ship } from './sheet';
import type { Officer, Spec, Weapon } from './spec';
import { HEALTHS, type Skill } from './terms';

/** d6.stations, d6.attributes: who is where aboard a ship, how they are, and what they can do. */

/** A character with no station, to whom nothing has happened. */
export const AT_EASE: OfficerSheet = {
  station: null,
  health: 'healthy',
  stunnedUntil: null,
  forcePoints: 0,
  doubled: false,
  changedStation: false,
  spentPointsIn: null,
  exposedTo: null,
};

/** A ship of another side is told of without its officers, who then seem at ease. */
export const sheetOfOfficer = (ship: Ship, id: string): OfficerSheet =>
  own(ship.officers, id) ?? AT_EASE;

export const changeOfficer = (ship: Ship, id: string, change: Partial<OfficerSheet>): Now =>
  changeOfficers(ship, [[id, change]]);

/** One change to the same ship's sheet for several of its characters. */
export const changeOfficers = (
  ship: Ship,
  changes: readonly (readonly [string, Partial<OfficerSheet>])[],
): Now =>
  changes.length === 0
    ? {}
    : {
        officers: Object.fromEntries(
          changes.map(([id, change]) => [id, { ...sheetOfOfficer(ship, id), ...change }]),
        ),
      };

export const officerNamed = ({ spec }: Ship, id: string): Officer =>
  named(spec.officers, id, `${spec.name} has no officer`);

export const isDown = (ship: Ship, id: string): boolean =>
  HEALTHS.indexOf(sheetOfOfficer(ship, id).health) >= HEALTHS.indexOf('incapacitated');

/** Who is at a station, down or not. */
export const officerAt = (ship: Ship, station: string | undefined): Officer | undefined =>
  ship.spec.officers.find(({ id }) => sheetOfOfficer(ship, id).station === station);

/** d6.officers: on a craft, nobody steps in for a character who is down. */
export function isEmptyStation(ship: Ship, station: string | undefined): boolean {
  const officer = ship.kind === 'craft' ? officerAt(ship, station) : undefined;
  return officer !== undefined && isDown(ship, officer.id);
}

const ATTRIBUTE_OF = {
  piloting: 'mechanical',
  gunnery: 'mechanical',
  shields: 'mechanical',
  astrogation: 'mechanical',
  sensors: 'mechanical',
  engineering: 'technical',
  repair: 'technical',
  command: 'perception',
  tactics: 'knowledge',
} as const;

export const attributeOf = (skill: Skill): (typeof ATTRIBUTE_OF)[Skill] => ATTRIBUTE_OF[skill];

/** The code at which a character has a skill, if they have it. */
export const codeIn = ({ skills, attributes }: Officer, skill: Skill): string | undefined =>
  skills[skill] ?? attributes[ATTRIBUTE_OF[skill]];

/** A capital ship's station for each skill but gunnery, whose stations are its weapons. */
const STATION_OF = {
  command: 'captain',
  tactics: 'captain',
  piloting: 'pilot',
  shields: 'shields',
  astrogation: 'navigator',
  sensors: 'sensors',
  engineering: 'engineer',
  repair: 'engineer',
} as const;

const BRIDGE: readonly string[] = [...new Set(Object.values(STATION_OF))];
const COPILOTS_WORK: readonly string[] = ['shields', 'navigator', 'sensors'];

/** Nobody can be put at a weapon that has another station's name. */
const takesGunner = ({ id }: Weapon): boolean => !BRIDGE.includes(id) && id !== 'copilot';

/** The stations at which a character can be. A craft's are in the order in which d6.seating fills them. */
export function stationsAboard(spec: Spec): string[] {
  if ('count' in spec) return [];
  const guns = spec.weapons.filter(
    (weapon) => takesGunner(weapon) && (weapon.gunner || spec.scale === 'capital'),
  );
  const ids = guns.map(({ id }) => id);
  return spec.scale === 'capital'
    ? [...BRIDGE, ...ids]
    : ['pilot', ...ids, ...(spec.copilot ? ['copilot'] : []), 'engineer'];
}

/** Where a skill is used. Gunnery has a station only with a weapon. */
export function stationFor(
  { kind, spec }: Ship,
  skill: Skill,
  weapon?: Weapon,
): string | undefined {
  if (kind === 'squadron') return undefined;
  if (skill === 'gunnery') {
    if (weapon && kind === 'craft' && !weapon.gunner) return 'pilot';
    return weapon && takesGunner(weapon) ? weapon.id : undefined;
  }
  const station = STATION_OF[skill];
  if (kind === 'capital' || station === 'engineer') return station;
  return spec.copilot && COPILOTS_WORK.includes(station) ? 'copilot' : 'pilot';
}

/** Why nobody can be put at this station, if that is so. */
export function whyNoStation(spec: Spec, station: string): string | undefined {
  const stations = stationsAboard(spec);
  if (stations.includes(station)) return undefined;
  if (stations.length === 0) return `${spec.name} is a squadron, which has no stations`;
  const weapon = spec.weapons.find(({ id }) => id === station);
  const advice =
    weapon && takesGunner(weapon)
      ? `; give the ${weapon.name} "gunner: true"`
      : station === 'copilot' && spec.scale !== 'capital'
        ? '; give it "copilot: true"'
        : '';
  return `${spec.name} has no station "${station}", only ${listed(stations)}${advice}`;
}
