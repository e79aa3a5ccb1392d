import { Status } from '../../events/ship';
import { Id } from '../../schema/values';
import { isGone } from '../../rules/battle';
import { conclude, current, currentBattle, type Procedure } from '../../rules/procedure';
import { alter } from './derive';
import { endFlight } from './flight';
import { LockLost } from './lock';
import { conditionOf, modulesOf, placeName, ruleFor } from './modules';
import { type Battle, Condition, outcome, type Ship } from './sheet';

/** What follows from a hit, a repair, a jump or a ruling: modules and status change, and locks and missiles end. */

export const ModuleChanged = outcome({
  type: 'module-changed',
  fields: { ship: Id, module: Id, condition: Condition, was: Condition },
  tell({ ship: id, module, condition, was }, say) {
    const ship = say.ship(id);
    const name = `the ${placeName(ship, module)}`;
    const effect = ship ? effectOf(ship, module) : '';
    if (condition === 'destroyed') return `That destroys ${name}${effect}.`;
    const changes = {
      working: was === 'damaged' ? `restores ${name} to full output` : `gets ${name} working`,
      damaged: was === 'working' ? `cripples ${name}` : `gets ${name} going at half output`,
      out: module === 'bridge' ? 'leaves the bridge breached' : `leaves ${name} out of action`,
    };
    return `That ${changes[condition]}${effect}.`;
  },
});

function effectOf(ship: Ship, module: string): string {
  switch (module) {
    case 'engine':
      return `: speed is now ${ship.speed}`;
    case 'shield-generator':
      return ship.shieldMax > 0 ? `: the shield holds up to ${ship.shieldMax}` : ': no shield';
    case 'core':
      return ship.powered ? ': the power is back' : ': there is no power';
    case 'life-support':
      return ship.air ? '' : ': there is no fresh air';
    case 'sensors':
      return ship.comms ? '' : ': only the emergency broadcast is left';
    case 'bridge':
      return conditionOf(ship, module) === 'destroyed' ? ': the vessel cannot be flown' : '';
    default:
      return '';
  }
}

export const StatusChanged = outcome({
  type: 'status-changed',
  fields: { ship: Id, status: Status.exclude(['withdrawn']) },
  tell: ({ ship, status }, say) =>
    `${say.name(ship)} is ${status === 'active' ? 'back in the fight' : status}.`,
});

/** Says which modules have crossed a threshold since the vessel was as `before`. */
export function* reportModuleChanges(before: Ship): Procedure {
  const { id: ship, spec } = before;
  const after = yield* current(before);
  for (const module of modulesOf(spec)) {
    const [was, condition] = [conditionOf(before, module), conditionOf(after, module)];
    if (condition !== was)
      yield* conclude(ruleFor(spec, module).rule, ModuleChanged, { ship, module, condition, was });
  }
}

/** d10.vessel-hp, d10.lock, d10.u-turn. Reports a new status, and ends the locks and missiles aimed at a vessel that is gone. */
export function* reportStatusChange(before: Ship): Procedure {
  const after = yield* current(before);
  const { id, status } = after;
  if (status !== before.status && status !== 'withdrawn')
    yield* conclude('d10.vessel-hp', StatusChanged, { ship: id, status });
  if (!isGone(after)) return;

  const { ships, field } = yield* currentBattle<Battle>();
  for (const locker of ships.filter(({ lock }) => lock?.target === id))
    yield* alter('d10.lock', LockLost, locker, { lock: null }, { target: id });
  for (const missile of field.missiles.filter(({ target }) => target === id))
    yield* endFlight('d10.u-turn', missile, 'target-gone');
}
