import { refuse } from '../../base/result';
import { spaced } from '../../base/words';
import type { Order } from '../../events/order';
import type { OrderKind } from '../../rules/order-kind';
import type { Duty } from '../../rules/people';
import type { Voice } from '../../rules/voice';
import { own } from '../../schema/input-hints';
import {
  isDown,
  isEmptyStation,
  officerAt,
  officerNamed,
  sheetOfOfficer,
  stationFor,
} from './officers';
import { officerFor } from './pools';
import type { Battle, Ship } from './sheet';
import type { Weapon } from './spec';
import { stationName } from './stations';
import type { Skill } from './terms';

/** d6.stations, d6.officers: which station an order belongs to, and who may carry it out. */

const RULE = 'd6.officers';

/** Any order, as far as it says whose it is. */
export interface CrewOrder extends Order {
  readonly ship?: unknown;
  readonly officer?: string | undefined;
  readonly station?: string | undefined;
  readonly weapon?: string | undefined;
  readonly skill?: Skill | undefined;
}

/** An order belongs to the station of its skill. */
const SKILL_OF: Readonly<Record<string, Skill>> = {
  command: 'command',
  move: 'piloting',
  evade: 'piloting',
  'axis-roll': 'piloting',
  'break-free': 'piloting',
  fire: 'gunnery',
  tractor: 'gunnery',
  'shift-shields': 'shields',
  'set-shields': 'shields',
  plot: 'astrogation',
  jump: 'astrogation',
  power: 'engineering',
  repair: 'repair',
};

/** Their `officer` is whom they are about. */
const PERSONAL = ['take-station', 'force-point', 'injure'];

const shipOf = ({ ships }: Battle, order: CrewOrder): Ship | undefined =>
  ships.find(({ id }) => id === order.ship);

const weaponOf = ({ spec }: Ship, order: CrewOrder): Weapon | undefined =>
  spec.weapons.find(({ id }) => id === order.weapon);

function stationOf(ship: Ship, order: CrewOrder): string | undefined {
  if (order.do === 'declare') return order.station ?? 'pilot';
  const skill = own(SKILL_OF, order.do);
  return skill && stationFor(ship, skill, weaponOf(ship, order));
}

export function dutyOf(battle: Battle, order: CrewOrder): Duty {
  const ship = shipOf(battle, order);
  if (!ship) return {};
  const station = stationOf(ship, order);
  const skill = own(SKILL_OF, order.do) ?? order.skill;
  const officer = ship.spec.officers.find(({ id }) => id === order.officer)?.id;
  const doer =
    skill &&
    officerFor({ battle, ship, order: { do: order.do, officer } }, skill, weaponOf(ship, order));
  return { station, person: skill ? doer?.id : (officer ?? officerAt(ship, station)?.id) };
}

/** Refuses an order whose officer is down or busy elsewhere, or whose station is empty. */
function checkDuty(battle: Battle, order: CrewOrder): void {
  const ship = shipOf(battle, order);
  if (!ship || ship.spec.officers.length === 0 || PERSONAL.includes(order.do)) return;
  const station = stationOf(ship, order);
  if (order.officer !== undefined) {
    const { id, name } = officerNamed(ship, order.officer);
    checkNotDown(ship, id);
    const at = sheetOfOfficer(ship, id).station;
    if (at !== null && at !== station && own(SKILL_OF, order.do))
      refuse(
        RULE,
        `${name} is the ${stationName(ship, at)} of ${ship.spec.name}, and must take another station to do this`,
      );
  }
  const absent = isEmptyStation(ship, station) && officerAt(ship, station);
  if (absent)
    refuse(
      RULE,
      `${absent.name}, the ${stationName(ship, station ?? '')} of ${ship.spec.name}, is ${healthOfOfficer(ship, absent.id)}; someone else must take that station first`,
    );
}

export const withDutyChecked = (kind: OrderKind): OrderKind => ({
  ...kind,
  check(battle, order, options) {
    checkDuty(battle as Battle, order);
    return kind.check(battle, order, options);
  },
});

const healthOfOfficer = (ship: Ship, id: string): string => spaced(sheetOfOfficer(ship, id).health);

export function checkNotDown(ship: Ship, id: string, rule = RULE): void {
  if (isDown(ship, id))
    refuse(rule, `${officerNamed(ship, id).name} is ${healthOfOfficer(ship, id)}`);
}

/** The subject of an order's sentence: the character who does it, if they have a station, or else the ship. */
export interface Subject {
  readonly who: string;
  /** The ship as an owner, and as an object. */
  readonly its: string;
  readonly ship: string;
  readonly person: boolean;
}

export type ShipOrder = CrewOrder & { readonly ship: string };

/** The same for a headline, where a ship has its short name. */
export const briefSubjectOf = (say: Voice<Battle>, order: ShipOrder): Subject =>
  subjectOf(say, order, say.short(order.ship));

export function subjectOf(
  say: Voice<Battle>,
  order: ShipOrder,
  name = say.name(order.ship),
): Subject {
  const ship = say.ship(order.ship);
  const id = say.sees(order.ship) ? dutyOf(say.before, order).person : undefined;
  return ship && id !== undefined && sheetOfOfficer(ship, id).station !== null
    ? { who: officerName(say, order.ship, id), its: `${name}’s`, ship: name, person: true }
    : { who: name, its: 'its', ship: name, person: false };
}

export const officerName = (say: Voice<Battle>, ship: string, officer: string): string =>
  say.ship(ship)?.spec.officers.find(({ id }) => id === officer)?.name ?? officer;
