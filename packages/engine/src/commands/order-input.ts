import * as z from 'zod';
import { memoised } from '../base/memoised';
import { readThrown, type Thrown, type TypedRoll, TypedRolls } from '../dice/typed-roll';
import { onlyInNewerRules } from '../rules/newer-rules';
import { LOG_ORDERS, type LogOrder } from './log-orders';
import { Name } from '../schema/values';
import { attempt, type Path, reject, type Result, unwrap } from '../base/result';
import type { OrderKind } from '../rules/order-kind';
import { checkPlayable, newestVersion, type RuleSet } from '../rules/rule-set';
import { quoted, spelledOut } from '../base/words';
import { forgive } from '../schema/forgive';
import { didYouMean, matchKeyword } from '../base/keywords';
import { isMapping, keyIn } from '../schema/input-hints';
import type { Order } from '../events/order';
import { type FormValues, valueAt } from '../rules/form-values';
import { Add, checkNoPlus } from './ruling-add';

const by = Name.optional();

/** A battle order as someone gives it: with the dice that they threw, and their name. */
export interface BattleOrder {
  readonly order: Order;
  readonly rolls: Readonly<Record<string, Thrown>>;
  readonly by?: string | undefined;
  /** What a ruling adds. `prepare` turns it into part of the ruling's `set`. */
  readonly add?: FormValues | undefined;
}

/** An order's schema with the keys that people may type but that the log holds elsewhere. */
export const schemaAsGiven = memoised(({ do: name, schema }: OrderKind): z.ZodObject => {
  const { set } = schema.shape as z.ZodRawShape;
  const adding = name === 'ruling' && set && { set: z.optional(set), add: Add.optional() };
  return schema.extend({ ...adding, rolls: TypedRolls.optional(), by });
});

/** Reads an order as people type it. A bare word, such as `end-round`, is an order too. */
export function parseOrder(rules: RuleSet, raw: unknown): Result<BattleOrder | LogOrder> {
  return attempt(() => {
    checkPlayable(rules);
    const fields = typeof raw === 'string' ? { do: raw } : raw;
    if (!isMapping(fields))
      return reject(`an order looks like {do: end-round}; found ${quoted(raw)}`);
    const word = keyIn(fields, 'do');
    if (typeof word !== 'string')
      return reject('"do" is missing: it says what kind of order this is');

    const names = [...rules.orders.keys(), ...Object.keys(LOG_ORDERS)];
    const name = matchKeyword(word, names);
    if (name === undefined) return reject(whyNoOrder(rules, word, names), ['do']);
    const kind = rules.orders.get(name);
    if (!kind) return unwrap(forgive(LOG_ORDERS[name as LogOrder['do']], fields));

    if (name === 'ruling') checkNoPlus(rules, keyIn(fields, 'set'));
    const given = readFields(rules, kind, fields) as Order & {
      rolls?: TypedRolls;
      by?: string;
      add?: FormValues;
    };
    const { rolls = {}, by, add, ...order } = given;
    const thrown = Object.entries(rolls).map(
      ([name, roll]) => [name, thrownOf(rules, roll, ['rolls', name])] as const,
    );
    // A ruling that names a ship and nothing else is refused by the rules, in better words than a schema's.
    const empty = name === 'ruling' && 'ship' in order && !('set' in order);
    return {
      order: empty ? { ...order, set: {} } : order,
      rolls: Object.fromEntries(thrown),
      by,
      add,
    };
  });
}

/** An order that only a later version's schema takes is refused as such, and not as a mistake. */
function readFields(rules: RuleSet, kind: OrderKind, fields: object): unknown {
  const read = forgive(schemaAsGiven(kind), fields);
  const newest = newestVersion(rules).orders.get(kind.do) ?? kind;
  if (read.ok || newest === kind || !forgive(schemaAsGiven(newest), fields).ok) return unwrap(read);
  const { path = [] } = read.problems[0] ?? {};
  const value = valueAt(fields, path);
  const what = `${String(path.at(-1))}${typeof value === 'object' ? '' : `: ${spelledOut(value)}`}`;
  return reject(onlyInNewerRules(rules.version, `${quoted(what)} in this order`), path);
}

function whyNoOrder(rules: RuleSet, word: string, names: readonly string[]): string {
  const later = matchKeyword(word, [...newestVersion(rules).orders.keys()]);
  return later === undefined
    ? `${rules.id} has no order ${quoted(word)}${didYouMean(word, names)}`
    : onlyInNewerRules(rules.version, `order "${later}"`);
}

/** Reads a typed roll, which stands at `path` in its order. It throws a `Refusal`. */
export function thrownOf({ bareNumber }: RuleSet, roll: TypedRoll, path: Path = []): Thrown {
  const thrown = attempt(() => readThrown(roll, bareNumber));
  return unwrap(thrown, (problem) => ({ ...problem, path }));
}
