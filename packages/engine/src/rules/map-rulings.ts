import { spaced, spelledOut } from '../base/words';
import type { Order } from '../events/order';
import { type Statement, statementsIn } from '../schema/rights';
import type { BattleState } from './battle';
import type { RuleSet } from './rule-set';

/** What the map says in place of a statement, where it says anything. */
export const onMap = (
  battle: BattleState,
  { right, context }: Statement,
): string | number | undefined =>
  right.is === 'measured' ? right.read(battle as never, context as never) : undefined;

/** Each way in which an order overrules the map, in words. The log does not mark it, so it is worked out. */
export function mapRulings(rules: RuleSet, battle: BattleState, order: Order): string[] {
  const kind = rules.orders.get(order.do);
  if (!kind) return [];
  const fields = statementsIn(kind.schema, order).flatMap((statement) => {
    const { path, value } = statement;
    const measured = onMap(battle, statement) ?? value;
    return measured === value
      ? []
      : `${spaced(String(path.at(-1)))} ${spelledOut(value)}, not ${spelledOut(measured)}`;
  });
  return fields.concat(kind.againstMap?.(battle, order) ?? []);
}

/** Whether the game master's word stood in for the rules in an order, given the battle before it. */
export const isRuling = (rules: RuleSet, battle: BattleState, order: Order): boolean =>
  order.do === 'ruling' || order.force === true || mapRulings(rules, battle, order).length > 0;
