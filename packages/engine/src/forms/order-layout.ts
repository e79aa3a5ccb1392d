import type { History } from '../fold/history';
import { parseOrder } from '../input/order-input';
import { giveOrder } from '../play/give';
import { prepare } from '../play/prepare';
import { attempt, type Problem, unwrap } from '../result';
import type { Blank } from './blank';
import { allBlanks, orderBlanksOf } from './common-blanks';
import type { Layout } from './form';
import type { Filling } from './paths';
import { deadEnd } from './search';
import { shipNamed } from './ships';

/** How many orders back a form looks for the last range, weapon or target. */
const MEMORY = 300;

/** The standing orders, the latest first. */
export function pastOrders(history: History, most = MEMORY): { seq: number; order: Filling }[] {
  const orders = [];
  for (let one = history.fold.earlier; one && orders.length < most; one = one.earlier)
    orders.push({ seq: one.seq, order: history.expect(one.seq, 'order-given').data.order });
  return orders;
}

/** The layout of the order that `given.do` names, judged by that order's own check. */
export function orderLayout(
  history: History,
  given: Filling,
  past: readonly Filling[] = pastOrders(history).map(({ order }) => order),
): Required<Layout> {
  const { battle } = history.fold;
  const own = orderBlanksOf(history, String(given.do));
  const blanks = (order: Filling, memory: readonly Filling[] = []): Blank[] =>
    allBlanks(history.rules, own, {
      battle,
      order,
      ship: shipNamed(battle, order.ship),
      past: memory,
    });
  // Neighbouring fields keep asking about the same orders.
  const problems = remembering((order) => problemsOf(history, order));
  return {
    start: { do: given.do },
    blanks: (order) => blanks(order, past),
    whyNot: remembering((order) => deadEnd({ blanks, problems, given }, order)),
    problems,
  };
}

function remembering<T>(judge: (order: Filling) => T): (order: Filling) => T {
  const known = new Map<string, { verdict: T }>();
  return (order) => {
    const key = JSON.stringify(order);
    const entry = known.get(key) ?? { verdict: judge(order) };
    known.set(key, entry);
    return entry.verdict;
  };
}

export function problemsOf(history: History, raw: Filling): readonly Problem[] {
  const { rules, fold, start } = history;
  const judged = attempt(() => {
    const given = unwrap(parseOrder(rules, raw));
    // An order about the log has no check apart from being tried.
    if (!('order' in given)) unwrap(giveOrder(history, raw, { withoutDrawing: true }));
    else prepare(given, { rules, battle: fold.battle, diceFrom: start.diceFrom, asked: true });
  });
  return judged.ok ? [] : judged.problems;
}
