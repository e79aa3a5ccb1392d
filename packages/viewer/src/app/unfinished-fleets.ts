import { Remembered } from '../storage/remembered';
import { type Fleet, type FleetShip, NO_FLEET, restoreKey } from './fleet';

/** Every fleet is kept until its battle starts or it is forgotten, and each tab works on its own. */

/** Release 1.0 kept one fleet, with the one that it replaced, and only each survivor's `start`. */
interface FormerFleet extends Fleet {
  readonly ships: readonly (FleetShip & { readonly starts?: Record<string, unknown> })[];
  readonly replaced?: FormerFleet;
}

const stored = new Remembered<Fleet[] | FormerFleet>('localStorage', 'unfinished fleet');
const inThisTab = new Remembered<Fleet>('sessionStorage', 'fleet');

function upgraded({ replaced, ships, ...fleet }: FormerFleet): Fleet[] {
  const upgradedShips = ships.map(({ starts = {}, ...ship }) => {
    const choices = Object.entries(starts).map(
      ([key, start]) => [restoreKey(key.split(',')), { start }] as const,
    );
    return { ...ship, mended: Object.fromEntries(choices) };
  });
  const own = ships.length > 0 ? [{ ...fleet, ships: upgradedShips }] : [];
  return [...(replaced ? upgraded(replaced) : []), ...own];
}

/** The latest comes last. */
export function unfinishedFleets(): Fleet[] {
  const fleets = stored.get() ?? [];
  return Array.isArray(fleets) ? fleets : upgraded(fleets);
}

export function fleetsOtherThan(...fleets: Fleet[]): Fleet[] {
  const texts = fleets.map((fleet) => JSON.stringify(fleet));
  return unfinishedFleets().filter((other) => !texts.includes(JSON.stringify(other)));
}

/** A new tab takes up the latest fleet. */
export const currentFleet = (): Fleet => inThisTab.get() ?? unfinishedFleets().at(-1) ?? NO_FLEET;

/** Makes this the tab's fleet. It takes the place of `earlier`, and any other can still be brought back. */
export function keepFleet(fleet: Fleet, earlier = NO_FLEET): void {
  inThisTab.set(fleet);
  stored.set([...fleetsOtherThan(earlier, fleet), ...(fleet.ships.length > 0 ? [fleet] : [])]);
}

export const forgetFleet = (fleet: Fleet): void => stored.set(fleetsOtherThan(fleet));
