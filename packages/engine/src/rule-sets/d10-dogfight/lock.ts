import { Id } from '../../schema/values';
import { refuse } from '../../base/result';
import type { Procedure } from '../../rules/procedure';
import { alter } from './derive';
import { conditionOf } from './modules';
import { SheetChange, outcome, type Ship } from './sheet';
import type { Weapon } from './spec';
import { checkWorks } from './weapons';

/** d10.lock */

export const LockTaken = outcome({
  type: 'lock-taken',
  fields: { ship: Id, target: Id, launcher: Id, now: SheetChange },
  tell({ ship, target, now }, say) {
    if (!now.lock) return `The lock is lost with ${say.name(ship)}.`;
    const old = say.ship(ship)?.lock?.target ?? target;
    const dropped = old === target ? '' : `, in place of ${say.name(old)}`;
    return `${say.name(ship)} has a missile lock on ${say.name(target)}${dropped}.`;
  },
});

export const LockLost = outcome({
  type: 'lock-lost',
  fields: { ship: Id, target: Id, now: SheetChange },
  tell: ({ ship }, say) => `${say.name(ship)} loses its lock.`,
});

export function checkCanLock(ship: Ship, launcher: Weapon): void {
  checkWorks(ship, launcher);
  if (conditionOf(ship, 'sensors') === 'destroyed')
    refuse('d10.lock', `${ship.spec.name} cannot take a lock: its sensors are destroyed`);
}

export function takeLock(ship: Ship, launcher: Weapon, target: Ship): Procedure {
  const lock = { target: target.id, launcher: launcher.id };
  return alter('d10.lock', LockTaken, ship, { lock }, lock);
}
