import { counted } from '../../base/words';
import type { Fitness } from '../../rules/goals/fitness';
import { canFight } from './autopilot/situation';
import { isOut } from './guns';
import { canJump, isPlotted } from './hyperspace';
import { isStopped } from './readiness';
import type { Battle, Ship } from './sheet';

const hasDeadControls = (ship: Ship): boolean =>
  ship.kind === 'craft' && ship.frozenUntil === 'ruling';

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
