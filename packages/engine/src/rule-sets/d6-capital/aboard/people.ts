import { capitalised, spaced } from '../../../base/words';
import type { People } from '../../../rules/people';
import { dutyOf } from '../duties';
import { isDown, sheetOfOfficer, stationsAboard } from '../officers';
import type { Battle, OfficerSheet } from '../sheet';
import { stationName } from '../stations';
import { seatingInWords } from './seating';

/** `wounded and stunned`; undefined for a character who is well. */
export function hurtInWords({ health, stunnedUntil }: OfficerSheet): string | undefined {
  const hurts = [health !== 'healthy' && spaced(health), stunnedUntil !== null && 'stunned'];
  return hurts.filter(Boolean).join(' and ') || undefined;
}

export const PEOPLE: People<Battle> = {
  field: 'officer',
  aboard: (ship) =>
    ship.spec.officers.map(({ id, name, player }) => {
      const sheet = sheetOfOfficer(ship, id);
      return {
        id,
        name,
        player,
        station: sheet.station,
        down: isDown(ship, id),
        hurt: hurtInWords(sheet),
      };
    }),
  stations: (spec) =>
    stationsAboard(spec).map((id) => ({ id, name: capitalised(stationName({ spec }, id)) })),
  dutyOf,
  fieldsFor(ship, officer, order) {
    const { station } = sheetOfOfficer(ship, officer);
    if (order === 'declare') return station === null ? {} : { station };
    const mans =
      (order === 'fire' || order === 'tractor') &&
      ship.spec.weapons.some(({ id }) => id === station);
    return { officer, ...(mans && { weapon: station }) };
  },
  spentBy: { 'force-point': 'Force Point' },
  arrival: seatingInWords,
};
