import type { Order } from '../events/order';
import type { BattleState } from '../rules/battle';
import { labelOf } from '../rules/field-spec';
import { type CheckOptions, type OrderKind, ordersOf } from '../rules/order-kind';
import { ownShip, player, rightOf } from '../schema/rights';
import { Id } from '../schema/values';
import { plainHeadline } from './outcomes';
import { tellOrder } from './plain-words';
import { strictFields } from './schemas';
import type { PlainOrder, Setting } from './plain-order';
import { planFor } from './playing';

/** A plain order as the engine plays it. */
export function orderKindOf(name: string, plain: PlainOrder, setting: Setting): OrderKind {
  const replaced = setting.base.orders.get(name);
  const { summary = replaced?.summary ?? labelOf(name), rolls = [], target, choices = {} } = plain;
  const ownRolls = (battle: BattleState): readonly string[] =>
    typeof rolls === 'function' ? rolls(battle) : rolls;
  const members = {
    summary,
    rolls: (battle: BattleState) => [...(replaced?.rolls?.(battle) ?? []), ...ownRolls(battle)],
    check: (battle: BattleState, order: Order, options: CheckOptions) =>
      planFor({ ...setting, plain, battle, order, options, rolls: ownRolls(battle) }),
  };
  if (replaced) return { ...replaced, ...members };
  const { givenBy = 'player' } = plain;
  const chosen = strictFields(choices, (field) => (rightOf(field) ? field : player(field)));
  return ordersOf<BattleState>()({
    ...members,
    do: name,
    givenBy,
    fields: { ship: ownShip(Id), ...(target && { target: player(Id) }), ...chosen },
    roles: target === 'enemy' && typeof rolls === 'object' && rolls[0] ? { [rolls[0]]: 'hit' } : {},
    tell: (order, say) => tellOrder(order, say, plain.verb),
    headline: (order, say) => plainHeadline(order, say, plain.verb),
  });
}
