import { own } from '../../schema/input-hints';
import { Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { named } from '../../rules/battle';
import { current, type Procedure } from '../../rules/procedure';
import type { RollContext } from './checks';
import { alter } from './derive';
import { conditionOf, isDown, placeName } from './modules';
import { type Battle, SheetChange, outcome, type Ship } from './sheet';
import type { Weapon } from './spec';
import { formatDistance } from './terms';

/** d10.weapons */

export const weaponIn = ({ spec }: Ship, id: string): Weapon =>
  named(spec.weapons, id, `${spec.name} has no weapon`);

export interface Ballistics {
  readonly damage: number;
  readonly range: number;
  /** The highest armour class that it gets through; absent for any. */
  readonly penetrates: number | undefined;
}

/** What a weapon's shot does, or a launcher's missile. */
export function ballisticsOf(weapon: Weapon): Ballistics {
  const { damage = 0, range = 0, penetrates = weapon.penetrates } = weapon.missile ?? weapon;
  return { damage, range, penetrates };
}

export const readyIn = (ship: Ship, { id }: Weapon): number => own(ship.readyIn, id) ?? 0;

export function checkWorks(ship: Ship, { id, name }: Weapon): void {
  if (!isDown(ship, id)) return;
  const state = conditionOf(ship, id) === 'out' ? 'out of action' : 'destroyed';
  refuse('d10.weapons', `the ${name} of ${ship.spec.name} is ${state}`);
}

export const canFire = ({ round }: Battle, ship: Ship, weapon: Weapon): boolean =>
  !isDown(ship, weapon.id) && own(ship.ammo, weapon.id) !== 0 && readyIn(ship, weapon) <= round;

/** Refuses a weapon that cannot fire, saying why. `force` lets it fire without reloading. */
export function checkCanFire({ battle, order }: RollContext, ship: Ship, weapon: Weapon): void {
  if (canFire(battle, ship, weapon)) return;
  checkWorks(ship, weapon);
  const which = `the ${weapon.name} of ${ship.spec.name}`;
  if (own(ship.ammo, weapon.id) === 0) refuse('d10.weapons', `${which} has no ammunition left`);
  const ready = readyIn(ship, weapon);
  if (!order.force)
    refuse('d10.weapons', `${which} has fired, and is not ready until round ${ready}`);
}

/** Refuses a shot that is known to be out of range. */
export function checkReach(rule: string, weapon: Weapon, target: Ship, km?: number): void {
  const { range } = ballisticsOf(weapon);
  if (km === undefined || km <= range) return;
  const away = `${target.spec.name} is ${formatDistance(km)} away`;
  refuse(rule, `${away}, and the range of the ${weapon.name} is ${range} km`);
}

export const WeaponFired = outcome({
  type: 'weapon-fired',
  /** `target` is a vessel, or a missile in flight. */
  fields: { ship: Id, target: Id, weapon: Id, now: SheetChange },
  tell: ({ ship, weapon, now }, say) =>
    own(now.ammo, weapon) === 0 ? `That empties the ${placeName(say.ship(ship), weapon)}.` : '',
});

export function* fire({ round }: Battle, ship: Ship, weapon: Weapon, target: string): Procedure {
  const { id, reload } = weapon;
  const left = own((yield* current(ship)).ammo, id);
  const change = {
    readyIn: { [id]: round + 1 + reload },
    ...(left !== undefined && { ammo: { [id]: left - 1 } }),
  };
  yield* alter('d10.weapons', WeaponFired, ship, change, { target, weapon: id });
}
