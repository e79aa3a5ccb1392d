import { capitalised, spaced, spelledOut } from '../base/words';
import { sameJson } from '../base/hash';
import type { Order } from '../events/order';
import { labelOf } from '../rules/field-spec';
import type { SheetLine } from '../rules/game';
import type { Voice } from '../rules/voice';
import { isMapping, own } from '../schema/input-hints';

/** Words for any game's sheets and orders, made from their keys and values alone. */

type Values = Readonly<Record<string, unknown>>;

const without = (values: object, keys: readonly string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));

/** What the game itself keeps on a ship's sheet. */
export const ownValues = (ship: object): Values =>
  without(ship, ['id', 'spec', 'status', 'usedIn']);

export const valueInWords = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : spelledOut(value) || 'none';

export const linesOf = (values: Values): SheetLine[] =>
  Object.entries(values).map(([key, value]) => [labelOf(key), valueInWords(value)]);

/** `hull 6 → 4`, for each value that differs, and then the new status. */
export function changesInWords(before: object | undefined, now: object): string[] {
  const changed = differences(before as Values | undefined, ownValues(now));
  return 'status' in now ? [...changed, String(now.status)] : changed;
}

function differences(before: Values | undefined, now: Values): string[] {
  return Object.entries(now).flatMap(([key, value]) => {
    const was = own(before, key);
    if (isMapping(was) && isMapping(value))
      return differences(was, value).map((inner) => `${spaced(key)} ${inner}`);
    const from = was === undefined ? '' : `${valueInWords(was)} → `;
    return sameJson(was, value) ? [] : `${spaced(key)} ${from}${valueInWords(value)}`;
  });
}

/** `Talon fires on Hawk (mode burst)` or, without a verb, `Talon: fire on Hawk (mode burst)`. */
export function orderInWords(order: Order, name: (ship: string) => string, verb?: string): string {
  const { ship, target } = order as { ship?: unknown; target?: unknown };
  const choices = Object.entries(without(order, ['do', 'ship', 'target', 'why', 'adjust', 'force']))
    .map(([key, value]) => `${spaced(key)} ${valueInWords(value)}`)
    .join(', ');
  const what = spaced(order.do);
  const deed =
    typeof ship === 'string' ? name(ship) + (verb ? ` ${verb}` : `: ${what}`) : capitalised(what);
  const aim = typeof target === 'string' ? `${verb ? '' : ' on'} ${name(target)}` : '';
  return deed + aim + (choices && ` (${choices})`);
}

export const tellOrder = (order: Order, say: Voice, verb?: string): string =>
  `${orderInWords(order, (ship) => say.name(ship), verb)}.`;
