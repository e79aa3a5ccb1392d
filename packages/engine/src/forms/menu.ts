import type { Problem } from '../base/result';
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
import { narrowedTo, waysToGive } from './seat-fields';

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
  /** The ship's likeliest attack: the kind that it made last, or the first legal one. */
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
    const bare = { do: name, ...(byShip && { ship }) };
    const { values, problem } = openingFor(history, bare, seat);
    if (problem?.code === 'forbidden') return [];
    const summary = history.rules.orders.get(name)?.summary ?? own(LOG_SUMMARIES, name) ?? '';
    return {
      do: name,
      label: labelOf(name),
      summary,
      rare: rare && !(actor && form.due?.(actor, history.fold.battle)),
      whyNot: problem?.message,
      values,
    };
  });
  const legal = items.filter(
    (item) => orderFormOf(history, item.do).attack && item.whyNot === undefined,
  );
  const last = pastOrders(history).find(({ order }) => order.ship === ship && 'target' in order);
  const likeliest = legal.find((item) => item.do === last?.order.do) ?? legal[0];
  return items.map((item) => ({ ...item, suggested: item === likeliest }));
}

/** The orders that what has lately happened calls for, such as a roll for the injuries after a hit. */
export function ordersDue({ rules, fold: { battle } }: History): { do: string; ship: string }[] {
  return Object.entries(rules.forms.orders).flatMap(([name, form]) =>
    battle.ships.flatMap((ship) =>
      rules.orders.has(name) && form.due?.(ship, battle) ? { do: name, ship: ship.id } : [],
    ),
  );
}

interface Opening {
  readonly values: FormValues;
  readonly problem: Problem | undefined;
}

/** A part-filled order in the name of whichever of a seat's characters can give it, or else why none can. */
export function openingFor(history: History, given: FormValues, seat?: Holder): Opening {
  if (given.do === 'amend') {
    const problem = history.fold.earlier ? undefined : { message: 'there is no order to amend' };
    return { values: given, problem };
  }
  const tried: Opening[] = [];
  for (const values of seat ? waysToGive(history, given, seat) : [given]) {
    const problem = orderLayout(history, values, [], seat).whyNot(values);
    if (!problem) return { values, problem };
    tried.push({ values, problem });
  }
  const theirs = tried.find(({ problem }) => problem?.code !== 'forbidden');
  return theirs ?? { values: given, problem: tried[0]?.problem };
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
