import { counted } from '../../base/words';
import type { Fitness } from '../../rules/goals/fitness';
import { own } from '../../schema/input-hints';
import { isOut, mountsOf } from './guns';
import { canJump, isPlotted } from './hyperspace';
import { isStopped } from './readiness';
import type { Battle, Ship } from './sheet';
import type { Weapon } from './spec';

const hasDeadControls = (ship: Ship): boolean =>
  ship.kind === 'craft' && ship.frozenUntil === 'ruling';

/** It can do harm, and is neither knocked out nor empty. */
export const isUsable = (ship: Ship, weapon: Weapon): boolean =>
  weapon.kind !== 'tractor' &&
  !isOut(ship, weapon) &&
  (weapon.ammo === undefined || own(ship.ammo, weapon.id) !== 0) &&
  mountsOf(ship, weapon.id).some(({ guns }) => guns > 0);

export function canFight(ship: Ship): boolean {
  if (ship.status !== 'active' || hasDeadControls(ship)) return false;
  for (const weapon of ship.spec.weapons) if (isUsable(ship, weapon)) return true;
  return false;
}

export const FITNESS: Fitness<Battle> = {
  isArmed: ({ weapons }) => weapons.length > 0,
  canFight,
  canSeize: (ship) =>
    ship.status === 'active' &&
    !hasDeadControls(ship) &&
    ship.spec.weapons.some((weapon) => weapon.kind === 'tractor' && !isOut(ship, weapon)),

  helpless(ship, { ships }) {
    const holder = ship.hold && ships.find(({ id }) => id === ship.hold?.by);
    if (holder && holder.spec.side !== ship.spec.side) return 'held by a tractor beam';
    if (hasDeadControls(ship)) return 'controls dead';
    return isStopped(ship) ? 'dead in space' : undefined;
  },

  leaving(ship, { options }) {
    if (!canJump(ship)) return ship.hyperdrive === 'none' ? 'no hyperdrive' : 'hyperdrive disabled';
    if (ship.plotted === null) return 'no jump plotted';
    if (isPlotted(options, ship)) return 'ready to jump';
    return `jump plotted ${ship.plotted} of ${counted(options.plotRounds, 'round')}`;
  },
};
