import { refuse } from '../../base/result';
import type { Order } from '../../events/order';
import { own } from '../../schema/input-hints';
import { has } from './features';
import type { Battle, Craft, Now, Ship, Station } from './sheet';
import type { CraftSpec, Weapon } from './spec';

/** d6.actions. Only a craft counts actions, so for any other ship these change and refuse nothing. */

export const IDLE: Station = { declared: null, taken: 0 };

/** A craft's stations but the engineer's, whose actions are on its sheet only once there are any. */
export const stationsOf = ({ copilot, weapons }: CraftSpec): string[] => [
  'pilot',
  ...(copilot ? ['copilot'] : []),
  ...weapons.filter(({ gunner }) => gunner).map(({ id }) => id),
];

/** Who fires this weapon. */
export const firingStation = ({ id, gunner }: Weapon): string => (gunner ? id : 'pilot');

/** Who sets the shields and makes the jump. */
export const copilotStation = ({ spec }: Ship): string => (spec.copilot ? 'copilot' : 'pilot');

export const actionsAt = (ship: Ship, station: string): Station =>
  (ship.kind === 'craft' ? own(ship.stations, station) : undefined) ?? IDLE;

/** The dice that the station's next action loses: one for each action past the first. */
export function actionPenalty(ship: Ship, station: string): number {
  const { declared, taken } = actionsAt(ship, station);
  return Math.max(declared ?? 0, taken + 1) - 1;
}

export function hasDeclaredActionsLeft(ship: Ship, station: string): boolean {
  const { declared, taken } = actionsAt(ship, station);
  return (declared ?? 0) > taken;
}

/** A full evasion or an all-out move takes the rest of the pilot's round. */
export const mayAct = (ship: Ship, station: string): boolean =>
  ship.kind !== 'craft' ||
  station !== 'pilot' ||
  !(ship.used.includes('full-evasion') || ship.used.includes('all-out'));

/** Refuses an action that the station cannot take. Gives the change that counts it. */
export function useAction(ship: Ship, station: string, { force }: Pick<Order, 'force'>): Now {
  if (ship.kind !== 'craft') return {};
  if (!mayAct(ship, station) && !force) {
    const done = ship.used.includes('all-out') ? 'has flown all-out' : 'has evaded fully';
    refuse(
      'd6.actions',
      `the pilot of ${ship.spec.name} ${done}, and takes no other action this round`,
    );
  }
  const { declared, taken } = actionsAt(ship, station);
  return { stations: { [station]: { declared, taken: taken + 1 } } };
}

export function checkFirstAction(ship: Ship, what: string): void {
  if (actionsAt(ship, 'pilot').taken > 0) {
    refuse(
      'd6.actions',
      `${what} must be the pilot’s first action, and the pilot of ${ship.spec.name} has already acted this round`,
    );
  }
}

/** `pilot`, `copilot`, `Quad Laser gunner`. */
export function stationName(ship: Pick<Ship, 'spec'> | undefined, station: string): string {
  if (station === 'shields' || station === 'sensors') return `${station} officer`;
  const weapon = ship?.spec.weapons.find(({ id }) => id === station);
  return weapon && (weapon.gunner || ship?.spec.scale === 'capital')
    ? `${weapon.name} gunner`
    : station;
}

/** The stations that can declare actions. */
export const actingStations = (battle: Battle, { spec }: Craft): string[] => [
  ...new Set([...stationsOf(spec), ...(has(battle, 'craftRepair') ? ['engineer'] : [])]),
];
