import {
  type Field,
  type Filling,
  formFor,
  type History,
  matching,
  parseShortForm,
  sameJson,
  unwrap,
} from '@broadside/engine';

/** A line in the short form, as a form can go on from it. It rejects a line that cannot be read. */
export function fillingOf(history: History, line: string): Filling {
  const order = unwrap(parseShortForm(history, line));
  return order.do === 'amend'
    ? withWholeOrder(history, order)
    : withoutGuesses(history, order, line);
}

/** An amendment holds only what differs, and its form the whole corrected order. */
function withWholeOrder(history: History, { set, ...amendment }: Filling): Filling {
  const changes = Object.entries(set ?? {});
  if (changes.length === 0) return amendment;
  const { order } = history.expect(Number(amendment.seq), 'order-given').data;
  const whole = Object.entries<unknown>({ ...order, ...Object.fromEntries(changes) });
  return { ...amendment, set: Object.fromEntries(whole.filter(([, value]) => value !== null)) };
}

/** What was suggested beyond a missing field, such as the arcs before the target, is best suggested again. */
function withoutGuesses(history: History, order: Filling, line: string): Filling {
  const { fields, missing } = formFor(history, order);
  const gap = fields.findIndex((field) => missing.includes(field));
  if (gap < 0) return order;

  const words = line.split(/[\s=]+/);
  const typed = ({ options, value }: Field): boolean =>
    words.some((word) => matching(word, options).some((one) => sameJson(one.value, value)));
  const guessed = fields
    .slice(gap)
    .filter((field) => field.required && field.kind === 'choice' && field.value && !typed(field))
    .map(({ key }) => key);
  return Object.fromEntries(Object.entries(order).filter(([key]) => !guessed.includes(key)));
}
