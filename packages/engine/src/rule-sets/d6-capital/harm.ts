import type { Order } from '../../events/order';
import type { HarmMeasure } from '../../rules/game';
import type { Battle, Ship } from './sheet';

interface Attack extends Order {
  readonly ship?: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly kind?: string;
}

export function measureHarm({ ships }: Battle, order: Attack): HarmMeasure<Ship> | undefined {
  const hazard = order.do === 'hazard';
  const before = ships.find(({ id }) => id === (hazard ? order.ship : order.target));
  const attacker = ships.find(({ id }) => id === order.ship);
  const weapon = hazard ? order : attacker?.spec.weapons.find(({ id }) => id === order.weapon);
  if (!before || !weapon) return undefined;

  const target = before.id;
  if (weapon.kind === 'tractor')
    return {
      target,
      effect: 'hold',
      feat: 'take hold',
      unit: 'holds',
      amount: ({ hold }) => Number(hold !== before.hold),
    };
  if (weapon.kind === 'ion')
    return { target, effect: 'ion', unit: 'dice', amount: ({ ion }) => ion - before.ion };
  if (before.kind !== 'craft')
    return { target, effect: 'damage', unit: 'points', amount: (_after, harm) => harm };
  // A hit that finds no shields to blow gives ion instead, and counts as blown shields would.
  const unit = 'on a scale from 1 for light to 4 for destroyed';
  return { target, effect: 'damage', unit, amount: ({ ion }, harm) => harm || ion - before.ion };
}
