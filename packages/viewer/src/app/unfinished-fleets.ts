import { pageGames } from '../model/games';
import { Remembered } from '../storage/remembered';
import { type Fleet, noFleet } from './fleet';

/** Every fleet is kept until its battle starts or it is forgotten, and each tab works on its own. */

/** Release 1.0 kept one fleet, with the one that it had replaced. */
type FormerFleet = Fleet & { readonly replaced?: Fleet };

const stored = new Remembered<Fleet[] | FormerFleet>('localStorage', 'unfinished fleet');
const inThisTab = new Remembered<Fleet>('sessionStorage', 'fleet');

/** The latest comes last. */
export function unfinishedFleets(): Fleet[] {
  const fleets = stored.get() ?? [];
  if (Array.isArray(fleets)) return fleets;
  const { replaced = noFleet(), ...fleet } = fleets;
  return [replaced, fleet].filter(({ ships }) => ships.length > 0);
}

export function fleetsOtherThan(...fleets: Fleet[]): Fleet[] {
  const texts = fleets.map((fleet) => JSON.stringify(fleet));
  return unfinishedFleets().filter((other) => !texts.includes(JSON.stringify(other)));
}

/** A fleet for a game from outside waits until the page has that game again. */
export const isForThisPage = (fleet: Fleet | undefined): boolean =>
  pageGames().some(({ id }) => id === fleet?.rules);

/** A new tab takes up the latest fleet. */
export const currentFleet = (): Fleet =>
  [...unfinishedFleets(), inThisTab.get()].findLast(isForThisPage) ?? noFleet();

/** Makes this the tab's fleet. It takes the place of `earlier`, and any other can still be brought back. */
export function keepFleet(fleet: Fleet, earlier = fleet): void {
  inThisTab.set(fleet);
  stored.set([...fleetsOtherThan(earlier, fleet), ...(fleet.ships.length > 0 ? [fleet] : [])]);
}

export const forgetFleet = (fleet: Fleet): void => stored.set(fleetsOtherThan(fleet));
