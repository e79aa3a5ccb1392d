import { counted, listed, signed, spaced } from '../../../base/words';
import { own } from '../../../schema/input-hints';
import { formatPips } from '../craft';
import { crewSkill } from '../pools';
import { formatPoint } from '../geometry';
import type { Now, Ship } from '../sheet';
import type { Setting } from '../spec';
import { stationName } from '../stations';
import { ARCS, SKILLS, SYSTEMS } from '../terms';

/** What a ruling sets: `hull 13 → 8, left shield 6 → 0`. The clauses are in a fixed order, however the keys were typed. */
export function settingInWords(set: Setting, ship: Ship | undefined): string {
  const {
    hull,
    ion,
    position,
    heading,
    velocity,
    withdrawn,
    shieldPool,
    weaponsOut,
    fuse,
    plotted,
  } = set;
  const had: Now = ship ?? {};
  // A craft's shields are spoken of as dice, and a capital ship's as points.
  const shield = (points: number | undefined): number | string | undefined =>
    points !== undefined && ship?.kind === 'craft' ? formatPips(points) : points;
  const change = (
    what: string,
    was: number | string | undefined,
    now: number | string | undefined,
  ): string | false =>
    now !== undefined && `${what} ${was === undefined || was === now ? '' : `${was} → `}${now}`;
  const sorted = <V>(record: Readonly<Record<string, V>> = {}): [string, V][] =>
    Object.entries(record).toSorted(([a], [b]) => (a < b ? -1 : 1));
  const nameIn = (list: readonly { id: string; name: string }[] | undefined, id: string): string =>
    list?.find((entry) => entry.id === id)?.name ?? id;

  const weaponName = (id: string): string => nameIn(ship?.spec.weapons, id);

  const clauses = [
    change('hull', had.hull?.points, hull),
    change('condition', had.condition, set.condition),
    ...ARCS.map((arc) =>
      change(`${arc} shield`, shield(had.shields?.[arc]), shield(set.shields?.[arc])),
    ),
    change('shield pool', shield(had.shieldPool), shield(shieldPool)),
    change('maneuverability', had.maneuverability, set.maneuverability),
    change('Moves lost', had.lostMoves, set.lostMoves),
    weaponsOut && `${listed(weaponsOut.map(weaponName)) || 'no weapon'} out of action`,
    fuse === null
      ? 'no longer about to blow up'
      : fuse !== undefined && `blows up in ${counted(fuse, 'round')}`,
    ion !== undefined && change('ion', ship && `${ship.ion}D`, `${ion}D`),
    ...SYSTEMS.map((system) => {
      const dice = set.power?.[system];
      return dice !== undefined && `${system} power ${signed(dice)}D`;
    }),
    position === null ? 'no position' : position && `position ${formatPoint(position)}`,
    heading !== undefined && `heading ${heading}°`,
    velocity && `velocity ${formatPoint(velocity)}`,
    ...SKILLS.map((skill) =>
      change(`${skill} skill`, ship && crewSkill(ship, skill), set.crew?.[skill]),
    ),
    ...sorted(set.guns).flatMap(([id, counts]) =>
      sorted(counts).map(
        ([bearing, guns]) => `${weaponName(id)} (${bearing}) ${counted(guns, 'gun')}`,
      ),
    ),
    ...sorted(set.ammo).map(([id, shots]) =>
      change(`ammunition for the ${weaponName(id)}`, own(had.ammo, id), shots),
    ),
    ...sorted(set.characterPoints).map(
      ([id, points]) => `Character Points of ${nameIn(ship?.spec.officers, id)} ${points}`,
    ),
    ...sorted(set.officers).flatMap(([id, { health, stunned, station, forcePoints }]) => {
      const name = nameIn(ship?.spec.officers, id);
      return [
        health && `${name} ${spaced(health)}`,
        stunned === false && `${name} no longer stunned`,
        station === null
          ? `${name} at no station`
          : station && `${name} as ${stationName(ship, station)}`,
        forcePoints !== undefined && `Force Points of ${name} ${forcePoints}`,
      ];
    }),
    change('hyperdrive', had.hyperdrive, set.hyperdrive),
    plotted === null
      ? 'no jump plotted'
      : plotted !== undefined && `${counted(plotted, 'round')} of a jump plotted`,
    set.heldBy === null && 'no longer held',
    set.frozen === false && 'no longer frozen',
    set.slip === 0 && 'no longer slipping',
    set.spinning === false && 'no longer spinning',
    set.evasion === null && 'no longer evading',
    set.disoriented === false && 'no longer disoriented',
    withdrawn !== undefined && (withdrawn ? 'withdrawn' : 'not withdrawn'),
  ];
  return clauses.filter(Boolean).join(', ') || 'no change';
}
