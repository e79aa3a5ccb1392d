import { refuse } from '../../../base/result';
import { shipInPlay } from '../../../rules/battle';
import { headline } from '../../../rules/headline';
import { ownShip, player } from '../../../schema/rights';
import { Id } from '../../../schema/values';
import { alter } from '../derive';
import { checkNotDown, officerName } from '../duties';
import {
  changeOfficers,
  isDown,
  officerAt,
  officerNamed,
  sheetOfOfficer,
  whyNoStation,
} from '../officers';
import { Now, order, outcome, type Ship } from '../sheet';
import { stationName, useAction } from '../stations';

const RULE = 'd6.take-station';

/** `the controls`, `the Quad Laser`, `the engineer’s station`. */
export function stationInWords(ship: Ship | undefined, station: string): string {
  if (station === 'pilot') return 'the controls';
  if (station === 'shields' || station === 'sensors') return `the ${station}`;
  return `the ${ship?.spec.weapons.find(({ id }) => id === station)?.name ?? `${station}’s station`}`;
}

export const StationTaken = outcome({
  type: 'station-taken',
  /** `relieved` was there before. */
  fields: { ship: Id, officer: Id, station: Id, relieved: Id.optional(), now: Now },
  tell({ ship: id, officer, relieved }, say) {
    const ship = say.ship(id);
    if (!ship || relieved === undefined) return '';
    const { station } = sheetOfOfficer(ship, officer);
    const name = officerName(say, id, relieved);
    if (station === null) return `${name} no longer has a station.`;
    return `${name} ${isDown(ship, relieved) ? 'is moved' : 'moves'} to ${stationInWords(ship, station)}.`;
  },
});

export const TakeStation = order({
  do: 'take-station',
  summary: 'Move a character to another station',
  givenBy: 'player',
  fields: { ship: ownShip(Id), officer: player(Id), station: player(Id) },
  check(battle, order) {
    const { officer, station } = order;
    const ship = shipInPlay(battle, order.ship);
    const { name } = officerNamed(ship, officer);
    const { station: from, changedStation } = sheetOfOfficer(ship, officer);
    checkNotDown(ship, officer, RULE);
    const lacking = whyNoStation(ship.spec, station);
    if (lacking !== undefined) refuse('d6.stations', lacking);
    if (from === station) refuse(RULE, `${name} is already the ${stationName(ship, station)}`);
    if (changedStation && !order.force)
      refuse(RULE, `${name} has already changed station this round`);

    const relieved = officerAt(ship, station)?.id;
    const change = {
      ...useAction(ship, station, order),
      ...changeOfficers(ship, [
        [officer, { station, changedStation: true }],
        ...(relieved === undefined ? [] : [[relieved, { station: from }] as const]),
      ]),
    };
    return {
      play: () => alter(RULE, StationTaken, ship, change, { officer, station, relieved }),
    };
  },
  tell: ({ ship, officer, station }, say) =>
    `${officerName(say, ship, officer)} takes ${stationInWords(say.ship(ship), station)} aboard ${say.name(ship)}.`,
  headline: ({ ship, officer, station }, say) =>
    headline(`${officerName(say, ship, officer)} takes ${stationInWords(say.ship(ship), station)}`),
});
