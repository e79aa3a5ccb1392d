import { fitThrow, type Thrown } from '../dice/typed-roll';
import { typedRollWarning } from '../dice/typed-roll-warning';
import { matchKeyword } from '../base/keywords';
import type { History } from '../log/history';
import { checkStated } from '../rules/stated';
import type { BattleOrder } from './order-input';
import { own } from '../schema/input-hints';
import { isEvent, type LogEvent } from '../events/events';
import { reject } from '../base/result';
import { type Plan, possibleRolls } from '../rules/order-kind';
import { listed } from '../base/words';
import { kindOf, planOf } from '../rules/plan';
import { withAdded } from './ruling-add';

export interface Prepared extends BattleOrder {
  readonly plan: Plan;
  /** What is worth saying about the order, though it is accepted. */
  readonly warnings: readonly string[];
}

interface Preparing {
  readonly asked: boolean;
  /** The order that this one corrects. Its other rolls are on record, so no pool has to wait for them. */
  readonly amending?: number;
}

/** Checks an order and the dice that come with it, before anything is drawn. It throws a `Refusal`. */
export function prepare(
  history: History,
  given: BattleOrder,
  { asked, amending }: Preparing,
): Prepared {
  const { rules, start, length } = history;
  const { battle } = history.foldAt(amending ?? length - 1);
  const kind = kindOf(rules, given.order.do);
  const names = kind.rolls?.(battle) ?? [];
  const rolls = withRollNames(given.rolls, names, 'rolls');
  const stated = given.add ? withAdded(rules, battle, given.order, given.add) : given.order;
  const { adjust } = stated;
  const order = adjust ? { ...stated, adjust: withRollNames(adjust, names, 'adjust') } : stated;

  for (const name of Object.keys(rolls)) {
    const instead = names.length > 0 ? `only ${listed(names)}` : 'nor any other';
    if (!names.includes(name))
      reject(`${kind.do} has no roll named "${name}", ${instead}`, ['rolls', name]);
    if (start.diceFrom === 'engine')
      reject('this battle takes only engine dice, so an order cannot bring its own', ['rolls']);
  }
  checkStated(rules, order, start.diceFrom);

  const plan = planOf(rules, battle, order, { asked, typed: rolls });
  for (const possible of Object.keys(rolls).length > 0 ? possibleRolls(plan) : []) {
    const { name, awaits } = possible;
    const thrown = own(rolls, name);
    if (thrown && !awaits) fitThrow(name, possible, thrown);
    if (thrown && awaits && !amending) {
      reject(
        `the ${name} roll can be typed only along with ${listed(awaits)}, which decides its pool`,
        ['rolls', name],
      );
    }
  }
  const warnings = kind.warnings?.(battle, order, { asked }) ?? [];
  return { order, rolls, by: given.by, plan, warnings };
}

/** Notices about the typed rolls among these new events: faces read apart, and unlikely totals. */
export function typedRollWarnings(
  events: readonly LogEvent[],
  typed: (name: string) => Thrown | undefined,
): string[] {
  return events.flatMap((event) => {
    if (!isEvent(event, 'dice-rolled') || event.data.source !== 'typed') return [];
    const thrown = typed(event.data.name);
    return (thrown && typedRollWarning(event.data.name, event.data, thrown)) ?? [];
  });
}

/** A record by roll name, with each name spelt as the rules spell it. */
function withRollNames<V>(
  record: Readonly<Record<string, V>>,
  names: readonly string[],
  field: string,
): Record<string, V> {
  const entries = new Map<string, V>();
  for (const [word, value] of Object.entries(record)) {
    const name = matchKeyword(word, names) ?? word;
    if (entries.has(name)) reject(`"${name}" is given twice`, [field, word]);
    entries.set(name, value);
  }
  return Object.fromEntries(entries);
}
