import type { Order } from '../../events/order';
import type { HarmMeasure } from '../../rules/game';
import { shipNamed } from '../../rules/ship-fields';
import { dueMissiles } from './flight';
import type { Battle, Ship } from './sheet';

interface Attack extends Order {
  readonly id?: string;
  readonly ship?: string;
  readonly target?: string;
  readonly weapon?: string;
}

/** The vessel that would take the damage. A try for a lock, or a shot at a missile, has none. */
function victimOf(battle: Battle, order: Attack): string | undefined {
  const ship = battle.ships.find(({ id }) => id === order.ship);
  if (order.do === 'launch') return ship?.lock?.target;
  if (order.do === 'missile')
    return dueMissiles(battle).find(({ id }) => id === (order.id ?? id))?.target;
  const forLock = ship?.spec.weapons.some(({ id, missile }) => id === order.weapon && missile);
  const atMissile =
    order.do === 'point-defence' && battle.field.missiles.some(({ id }) => id === order.target);
  return forLock || atMissile ? undefined : order.target;
}

export function measureHarm(battle: Battle, order: Attack): HarmMeasure<Ship> | undefined {
  const before = shipNamed(battle, victimOf(battle, order));
  if (!before) return undefined;
  return {
    target: before.id,
    effect: 'damage',
    unit: before.shield > 0 ? 'hit points past the shield' : 'hit points',
    amount: ({ shield }, harm) => Math.max(0, harm - (before.shield - shield)),
  };
}
