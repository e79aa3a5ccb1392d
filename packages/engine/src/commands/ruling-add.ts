import * as z from 'zod';
import { didYouMean, matchKeyword } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { attempt, type Path, refuse, Refusal, reject, unwrap } from '../base/result';
import { quoted } from '../base/words';
import { codeOf, formatCode } from '../dice/code';
import { sumOf } from '../dice/pool';
import type { Order } from '../events/order';
import { type BattleState, shipIn } from '../rules/battle';
import { type FormValues, valueAt, withValue } from '../rules/form-values';
import { kindOf } from '../rules/plan';
import type { RuleSet } from '../rules/rule-set';
import { type Counter, countersIn } from '../rules/ruling-fields';
import { forgive } from '../schema/forgive';
import { isMapping } from '../schema/input-hints';
import { asNumber, plainSigns } from '../schema/scalars';

/** common.ruling. `add` changes numbers by so much. It becomes a `set` here, so the rules never see it. */

const RULE = 'common.ruling';

export const Add = z.record(z.string(), z.unknown());

/** Each value within nested keys, with its path. */
function leavesOf(value: unknown, path: Path = []): [Path, unknown][] {
  if (!isMapping(value) || path.length > LIMITS.nesting) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Refuses a count with a plus sign in a ruling's `set`, whose writer surely meant to add. */
export function checkNoPlus({ forms }: RuleSet, set: unknown): void {
  for (const [path, value] of leavesOf(set)) {
    const text = typeof value === 'string' ? plainSigns(value).trim() : '';
    if (!text.startsWith('+') || matchKeyword(String(path[0]), forms.counting?.signed ?? []))
      continue;
    const name = path.join('.');
    const message = `set.${name}: ${quoted(text)} would set it to ${text.slice(1, 40)}; to raise it by that much, use "add.${name}" in place of "set.${name}"`;
    throw new Refusal([{ rule: RULE, path: ['set', ...path], message }]);
  }
}

/** The ruling with what it adds worked out from the ship as it is, and merged into what it sets. */
export function withAdded(
  rules: RuleSet,
  battle: BattleState,
  order: Order,
  add: FormValues,
): Order {
  const { ship: id, set: stated = {} } = order as { ship?: string; set?: FormValues };
  const ship = shipIn(battle, id ?? refuse(RULE, 'a ruling that adds needs a "ship"'));
  const { inDice = [], together = [] } = rules.forms.counting ?? {};
  const fields = rules.forms.orders.ruling?.fields?.({ battle, ship, order: {}, past: [] }) ?? [];
  const counters = fields.flatMap(countersIn);

  let set = stated;
  for (const [path, amount] of leavesOf(add)) {
    if (amount === null) continue;
    for (const counter of countersAt(counters, path, ship.spec.name, together)) {
      if (valueAt(set, counter.path) !== undefined)
        reject(`${counter.path.join('.')} is changed twice in this ruling`, ['add', ...path]);
      set = withValue(set, counter.path, raised(counter, amount, path, inDice));
    }
  }
  // A point is set whole, so a move along one axis keeps the other.
  for (const { path, now } of counters) {
    const halfSet = /^[xy]$/.test(String(path.at(-1))) && valueAt(set, path.slice(0, -1));
    if (halfSet && valueAt(set, path) === undefined) set = withValue(set, path, now);
  }
  return unwrap(forgive(kindOf(rules, order.do).schema, { ...order, set })) as Order;
}

/** The counter at a path or, where they go `together`, all those directly under it. */
function countersAt(
  counters: readonly Counter[],
  path: Path,
  ship: string,
  together: readonly string[],
): readonly Counter[] {
  const found = path.reduce((among, word, depth) => {
    const keys = [...new Set(among.flatMap((counter) => counter.path[depth] ?? []))].map(String);
    const key = matchKeyword(String(word), keys);
    if (key !== undefined) return among.filter((counter) => String(counter.path[depth]) === key);
    const name = quoted(path.slice(0, depth + 1).join('.'));
    return reject(`${ship} has no number ${name} to add to${didYouMean(String(word), keys)}`, [
      'add',
      ...path,
    ]);
  }, counters);
  const [first] = found;
  if (first && (first.path.length === path.length || together.includes(String(first.path[0]))))
    return found;
  return reject(`say what to add to${first ? `, as in ${first.path.join('.')}` : ''}`, [
    'add',
    ...path,
  ]);
}

function raised(
  { now, min = 0, max = LIMITS.number }: Counter,
  raw: unknown,
  path: Path,
  inDice: readonly string[],
): unknown {
  const bad = (expected: string): never =>
    reject(`add.${path.join('.')}: expected ${expected}; found ${quoted(raw)}`, ['add', ...path]);
  if (typeof now === 'string') {
    const amount = attempt(() => codeOf(String(raw)));
    const code = sumOf([
      codeOf(now),
      amount.ok ? amount.value : bad('an amount such as +1D or -2'),
    ]);
    return code.dice < 0 || 3 * code.dice + code.pips < 0 ? '0D' : formatCode(code);
  }
  const asDice = matchKeyword(String(path[0]), inDice) && typeof raw === 'string';
  const amount = asNumber(asDice ? raw.replace(/(?<=\d)\s*d6?\s*$/i, '') : raw);
  if (typeof amount !== 'number') return bad('a number');
  // Rounding hides the error of binary fractions, as in 0.1 + 0.2 km.
  const sum = Number((now + amount).toFixed(9));
  // A number that is already past a limit is not pulled back by a change in the other direction.
  return Math.min(Math.max(sum, Math.min(min, now), -LIMITS.number), Math.max(max, now));
}
