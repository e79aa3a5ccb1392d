import { refuse } from '../base/result';
import type { DiceFrom } from '../events/events';
import type { Order } from '../events/order';
import { statementsIn } from '../schema/rights';
import type { RuleSet } from './rule-set';

/** common.stated: the order gives its result in place of its dice. */
export function isStated({ orders }: RuleSet, order: Order): boolean {
  const kind = orders.get(order.do);
  return !!kind && statementsIn(kind.schema, order).some(({ right }) => right.is === 'result');
}

export function checkStated(rules: RuleSet, order: Order, diceFrom: DiceFrom): void {
  if (diceFrom === 'engine' && isStated(rules, order)) {
    refuse(
      'common.stated',
      'this battle takes only engine dice, so an order cannot state its result',
    );
  }
}
