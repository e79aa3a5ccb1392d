import { memoisedBy } from '../base/memoised';
import type { History } from '../log/history';
import { parseOrder } from '../commands/order-input';
import { previewAmendment } from '../commands/amend-preview';
import { decide } from '../commands/decide';
import { prepare } from '../commands/prepare';
import { attempt, type Problem, unwrap } from '../base/result';
import { checkRights, type Holder } from '../commands/rights';
import type { FieldSpec } from '../rules/field-spec';
import { fieldsOfOrder, orderFormOf } from './common-fields';
import type { Layout } from './form';
import type { FormValues } from '../rules/form-values';
import { whyNoCompletion } from './search';
import { shipNamed } from '../rules/ship-fields';

/** How many orders back a form looks for the last range, weapon or target. */
const MEMORY = 300;

/** The standing orders, the latest first. */
export function pastOrders(history: History, most = MEMORY): { seq: number; order: FormValues }[] {
  const orders = [];
  for (let one = history.fold.earlier; one && orders.length < most; one = one.earlier)
    orders.push({ seq: one.seq, order: history.orderAt(one.seq) });
  return orders;
}

/** The layout of the order that `given.do` names, judged by that order's own check. */
export function orderLayout(
  history: History,
  given: FormValues,
  past: readonly FormValues[] = pastOrders(history).map(({ order }) => order),
  seat?: Holder,
): Required<Layout> {
  const { battle } = history.fold;
  const name = String(given.do);
  const fieldsIn = fieldsOfOrder(history, orderFormOf(history, name), name);
  const fields = (order: FormValues, memory: readonly FormValues[] = []): FieldSpec[] =>
    fieldsIn({ battle, order, ship: shipNamed(battle, order.ship), past: memory });
  // Neighbouring fields keep asking about the same orders.
  const problems = remembered((order) => problemsOf(history, order, seat));
  const trial = { fields: remembered(fields), problems, given, accepted: {} };
  return {
    start: { do: given.do, ...(given.rolls !== undefined && { rolls: given.rolls }) },
    fields: (order) => fields(order, past),
    whyNot: remembered(({ rolls: _typed, ...order }) => whyNoCompletion(trial, order)),
    problems,
  };
}

/** Works a verdict out once for each order, for as long as the form lasts. */
const remembered = <T>(judge: (order: FormValues) => T): ((order: FormValues) => T) =>
  memoisedBy((order) => JSON.stringify(order), judge);

export function problemsOf(history: History, raw: FormValues, seat?: Holder): readonly Problem[] {
  const { rules } = history;
  const judged = attempt(() => {
    const given = unwrap(parseOrder(rules, raw));
    if (seat) checkRights(history, seat, given);
    if ('order' in given) prepare(history, given, { asked: true });
    // Dice that an amendment lacks are asked for afterwards, so they are no fault of the form.
    else if (given.do === 'amend') unwrap(previewAmendment(history, raw));
    // Any other order about the log has no check apart from being tried.
    else unwrap(decide(history, { kind: 'order', order: raw }, { withoutDrawing: true }));
  });
  return judged.ok ? [] : judged.problems;
}
