import type { Fitness } from '../../rules/goals/fitness';
import { own } from '../../schema/input-hints';
import { isArmed } from './autopilot/estimates';
import { conditionOf, isDown } from './modules';
import type { Battle } from './sheet';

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
