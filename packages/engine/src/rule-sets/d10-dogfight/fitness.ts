import type { Fitness } from '../../rules/goals/fitness';
import { own } from '../../schema/input-hints';
import { vitalsOf } from './crew';
import { conditionOf, isDown } from './modules';
import type { Battle, Ship } from './sheet';
import type { Weapon } from './spec';

/** It works and has ammunition, though it may have to reload first. */
export const isUsable = (ship: Ship, { id }: Weapon): boolean =>
  !isDown(ship, id) && own(ship.ammo, id) !== 0;

/** It is operable, with a weapon that it could use and someone fit to use it. */
export const isArmed = (ship: Ship): boolean =>
  ship.operable &&
  ship.spec.weapons.some((weapon) => isUsable(ship, weapon)) &&
  ship.spec.crew.some((member) => member.actions > 0 && vitalsOf({ ship, member }).hp > 0);

export const FITNESS: Fitness<Battle> = {
  isArmed: ({ weapons }) => weapons.length > 0,
  canFight: (ship, { field }) =>
    isArmed(ship) || field.missiles.some((missile) => missile.ship === ship.id),
  canSeize: () => false,
  helpless: ({ status, operable }) =>
    status === 'disabled' ? status : operable ? undefined : 'not operable',

  leaving(ship, { round }) {
    if (!own(ship.modules, 'ftl')) return 'no FTL drive';
    if (isDown(ship, 'ftl')) return `FTL drive ${conditionOf(ship, 'ftl')}`;
    if (ship.chargingSince === null) return 'FTL drive not charged';
    return ship.chargingSince < round
      ? 'ready to jump'
      : `charging, can jump in round ${round + 1}`;
  },
};
