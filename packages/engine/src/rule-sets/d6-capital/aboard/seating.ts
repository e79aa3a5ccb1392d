import { type Path, Refusal } from '../../../base/result';
import { listed } from '../../../base/words';
import {
  AT_EASE,
  codeIn,
  officerAt,
  sheetOfOfficer,
  stationsAboard,
  whyNoStation,
} from '../officers';
import type { Ship } from '../sheet';
import { kindOf, type Officer, pipsOf, type Spec } from '../spec';
import { stationName } from '../stations';
import type { Skill } from '../terms';

/** d6.seating */

const skillAt = (station: string): Skill =>
  station === 'pilot'
    ? 'piloting'
    : station === 'copilot'
      ? 'astrogation'
      : station === 'engineer'
        ? 'repair'
        : 'gunnery';

const needsSeating = (spec: Spec): boolean =>
  kindOf(spec) === 'craft' &&
  spec.officers.length > 1 &&
  [...spec.officers, ...Object.values(spec.start?.officers ?? {})].every(
    ({ station }) => station === undefined,
  );

/** Each station in turn takes the best of those who are left. */
function seatsFor(spec: Spec): Map<Officer, string> {
  const seats = new Map<Officer, string>();
  for (const station of stationsAboard(spec)) {
    const [best] = spec.officers
      .flatMap((officer) => {
        const code = seats.has(officer) ? undefined : codeIn(officer, skillAt(station));
        return code === undefined ? [] : { officer, pips: pipsOf(code) };
      })
      .sort((a, b) => b.pips - a.pips);
    if (best) seats.set(best.officer, station);
  }
  return seats;
}

/** A ship's characters as they arrive. */
export function firstOfficers(spec: Spec): Ship['officers'] {
  const seats = needsSeating(spec) ? seatsFor(spec) : undefined;
  return Object.fromEntries(
    spec.officers.map((officer) => {
      const { id, station = seats?.get(officer) ?? null, forcePoints } = officer;
      return [id, { ...AT_EASE, station, forcePoints }];
    }),
  );
}

/** d6.stations: refuses a station that the ship lacks, or that two characters would share. */
export function checkStations(ship: Ship, placeOf?: (index: number) => Path): void {
  for (const [index, { id, name }] of ship.spec.officers.entries()) {
    const { station } = sheetOfOfficer(ship, id);
    if (station === null) continue;
    const first = officerAt(ship, station);
    const shared =
      first && first.id !== id
        ? `${first.name} and ${name} cannot both be the ${stationName(ship, station)} of ${ship.spec.name}`
        : undefined;
    const message = whyNoStation(ship.spec, station) ?? shared;
    if (message !== undefined)
      throw new Refusal([
        { rule: 'd6.stations', message, ...(placeOf && { path: placeOf(index) }) },
      ]);
  }
}

/** Says how Broadside seated a ship's characters, if it did. */
export function seatingInWords(ship: Ship): string | undefined {
  if (!needsSeating(ship.spec)) return undefined;
  const seated = ship.spec.officers.flatMap(({ id, name }) => {
    const { station } = sheetOfOfficer(ship, id);
    return station === null ? [] : `${name} as ${stationName(ship, station)}`;
  });
  return seated.length > 0
    ? `No stations were given aboard ${ship.spec.name}, so Broadside seats ${listed(seated)}.`
    : undefined;
}
