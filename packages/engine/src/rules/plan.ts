import { codeOf } from '../dice/code';
import { formatPool } from '../dice/pool';
import { didYouMean } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/result';
import { own } from '../schema/input-hints';
import type { BattleState } from './battle';
import { type CheckOptions, type OrderKind, type Plan, possibleRolls } from './order-kind';
import { checkPlayable, type RuleSet } from './rule-set';
import { listed } from '../base/words';
import type { Order } from '../events/order';

export function kindOf(rules: RuleSet, name: string): OrderKind {
  checkPlayable(rules);
  return (
    rules.orders.get(name) ??
    refuse(
      'common.orders',
      `there is no order "${name}"${didYouMean(name, [...rules.orders.keys()])}`,
    )
  );
}

/** Checks an order against the rules that all orders share and then its own. It throws a `Refusal`. */
export function planOf(
  rules: RuleSet,
  battle: BattleState,
  order: Order,
  options: CheckOptions,
): Plan {
  const kind = kindOf(rules, order.do);
  if (battle.ended && !kind.afterEnd) refuse('common.end-battle', 'the battle has ended');
  if (order.force && order.why === undefined)
    refuse('common.force', 'a forced order needs a "why"');
  if (order.adjust) checkAdjustable(kind, battle, Object.keys(order.adjust));

  const plan = kind.check(battle, order, options);
  const rolls = possibleRolls(plan);
  for (const roll of rolls) {
    if (roll.dice > LIMITS.dice) {
      refuse(
        'common.rolls',
        `the ${roll.name} roll would be ${formatPool(roll)}, and a pool has at most ${LIMITS.dice} dice`,
      );
    }
  }
  for (const [name, amounts] of Object.entries(order.adjust ?? {})) {
    const flat = name === 'difficulty' || !rules.adjustsInDice;
    const stray = flat && amounts.find(({ amount }) => codeOf(amount).dice !== 0);
    if (stray)
      refuse('common.rolls', `"${name}" is adjusted by a whole number, not by ${stray.amount}`);
  }
  return { ...plan, rolls: () => rolls };
}

/** The names by which an order of this kind can be adjusted. */
export function adjustableNames(kind: OrderKind, battle: BattleState): string[] {
  const rolls = (kind.rolls?.(battle) ?? []).filter(
    (name) => own(kind.roles, name) !== 'table' && !kind.unadjustable?.includes(name),
  );
  return kind.difficulty ? [...rolls, 'difficulty'] : rolls;
}

function checkAdjustable(kind: OrderKind, battle: BattleState, names: readonly string[]): void {
  const known = adjustableNames(kind, battle);
  const stray = names.find((name) => !known.includes(name));
  if (stray === undefined) return;
  const instead = known.length > 0 ? `only ${listed(known, 'or')}` : 'nor anything else';
  refuse('common.rolls', `${kind.do} has no "${stray}" to adjust, ${instead}`);
}
