import { formatPool } from '../dice/pool';
import type { History } from '../log/history';
import { parseOrder } from '../commands/order-input';
import { checkBetweenOrders } from '../commands/change';
import { prepare } from '../commands/prepare';
import { attempt, type Result, unwrap } from '../base/result';
import { type PossibleRoll, possibleRolls, rollFor } from '../rules/order-kind';
import { kindOf } from '../rules/plan';
import { chanceOf } from './chance';
import { type Harm, harmOf } from './harm';

export interface PreviewedRoll extends PossibleRoll {
  readonly pool: string;
  /** Of success, where the roll has something to reach. */
  readonly chance: number | undefined;
}

export interface Preview {
  readonly rolls: readonly PreviewedRoll[];
  /** The chance that the attack roll succeeds, if there is one. */
  readonly hit: number | undefined;
  /** What the attack can be expected to do. It is worked out when it is first read. */
  readonly harm?: Harm | undefined;
}

/** The pools and odds of an order as people type it, or its refusal. Nothing is drawn. */
export function previewOrder(
  history: History,
  raw: unknown,
  { ask = false } = {},
): Result<Preview> {
  return attempt(() => {
    const given = unwrap(parseOrder(history.rules, raw));
    if (!('order' in given)) return { rolls: [], hit: undefined };
    checkBetweenOrders(history);
    const context = {
      rules: history.rules,
      battle: history.fold.battle,
      diceFrom: history.start.diceFrom,
      asked: ask,
    };
    const { order, plan } = prepare(given, context);
    const possible = possibleRolls(plan);
    const rolls = possible.map((roll) => ({
      ...roll,
      pool: formatPool(roll),
      chance: chanceOf(roll, possible),
    }));
    let harm: Harm | undefined;
    return {
      rolls,
      hit: rollFor('hit', kindOf(history.rules, order.do), rolls)?.chance,
      get harm() {
        return (harm ??= harmOf(context.rules, context.battle, order));
      },
    };
  });
}
