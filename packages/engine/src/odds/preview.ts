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
    const { rules, fold } = history;
    const given = unwrap(parseOrder(rules, raw));
    if (!('order' in given)) return { rolls: [], hit: undefined };
    checkBetweenOrders(history);

    const { order, plan } = prepare(history, given, { asked: ask });
    const possible = possibleRolls(plan);
    const previewed = possible.map((roll) => ({
      ...roll,
      pool: formatPool(roll),
      chance: chanceOf(roll, possible),
    }));
    let harm: Harm | undefined;
    return {
      rolls: previewed,
      hit: rollFor('hit', kindOf(rules, order.do), previewed)?.chance,
      get harm() {
        return (harm ??= harmOf(rules, fold.battle, order));
      },
    };
  });
}
