import type { History } from '../log/history';
import { LOG_ORDERS } from '../commands/log-orders';
import { type Holder, mayGive } from '../commands/rights';
import { own } from '../schema/input-hints';
import { shipNamed } from '../rules/ship-fields';
import { amendForm } from './amend-form';
import { labelOf } from '../rules/field-spec';
import { orderFormOf } from './common-fields';
import { fillIn, type Form } from './form';
import { orderLayout, pastOrders } from './order-layout';
import type { FormValues } from '../rules/form-values';
import { narrowedTo } from './seat-fields';

const LOG_SUMMARIES: Record<keyof typeof LOG_ORDERS, string> = {
  undo: 'Take back the latest order',
  amend: 'Correct an earlier order, and keep its dice',
  reverse: 'Reverse the latest amendment',
  dispute: 'Question an event',
  resolve: 'Close a dispute',
  phrase: 'Stir a phrase into the sealed dice',
};

export interface MenuItem {
  readonly do: string;
  readonly label: string;
  readonly summary: string;
  /** It is seldom given, so it can be folded away. */
  readonly rare: boolean;
  /** Why it cannot be given now, however its form is filled in. */
  readonly whyNot: string | undefined;
  /** What is due, or else the ship's likeliest attack: the kind that it made last, or the first legal one. */
  readonly suggested: boolean;
  /** What to ask `formFor`. */
  readonly values: FormValues;
}

export const orderNames = ({ rules }: History): string[] => [
  ...rules.orders.keys(),
  ...Object.keys(LOG_ORDERS),
];

/** The orders of one ship or, without a ship, those that are no one ship's. A seat gets those that it may give. */
export function menuFor(history: History, ship?: string, seat?: Holder): MenuItem[] {
  const actor = shipNamed(history.fold.battle, ship);
  const items = orderNames(history).flatMap((name) => {
    const form = orderFormOf(history, name);
    const { byShip = false, rare = false } = form;
    if (byShip !== (ship !== undefined) || (actor && form.offeredTo?.(actor) === false)) return [];
    if (seat && !mayGive(history.rules, seat, name)) return [];
    const values = { do: name, ...(byShip && { ship }) };
    const summary = history.rules.orders.get(name)?.summary ?? own(LOG_SUMMARIES, name) ?? '';
    return {
      do: name,
      label: labelOf(name),
      summary,
      rare,
      whyNot: whyNot(history, values, seat),
      values,
    };
  });
  const legal = items.filter(
    (item) => orderFormOf(history, item.do).attack && item.whyNot === undefined,
  );
  const past = pastOrders(history).map(({ order }) => order);
  const last = past.find((order) => order.ship === ship && 'target' in order);
  const context = { battle: history.fold.battle, order: {}, ship: actor, past };
  const due = items.find(
    (item) => item.whyNot === undefined && orderFormOf(history, item.do).due?.(context),
  );
  const likeliest = due ?? legal.find((item) => item.do === last?.do) ?? legal[0];
  return items.map((item) => ({
    ...item,
    rare: item.rare && item !== due,
    suggested: item === likeliest,
  }));
}

function whyNot(history: History, values: FormValues, seat?: Holder): string | undefined {
  if (values.do !== 'amend') return orderLayout(history, values, [], seat).whyNot(values);
  return history.fold.earlier ? undefined : 'there is no order to amend';
}

/**
 * The form for a part-filled order, which has at least `do`. To fill in a field, ask again with what
 * `field.with(value)` gives. When the form is `ready`, its `value` is the order. A seat is offered only
 * what a host would take from it.
 */
export function formFor(history: History, given: FormValues, seat?: Holder): Form {
  const form =
    given.do === 'amend'
      ? amendForm(history, given)
      : fillIn(orderLayout(history, given, undefined, seat), given);
  return seat ? narrowedTo(seat, history, form) : form;
}
