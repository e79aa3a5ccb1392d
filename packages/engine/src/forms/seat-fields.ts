import { attempt } from '../base/result';
import { parseOrder } from '../commands/order-input';
import { type Holder, PlayersOrder, schemaOfOrder } from '../commands/rights';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { withValue } from '../rules/form-values';
import { statementsIn } from '../schema/rights';
import type { Field, Form } from './form';

/**
 * A form with only the fields that a seat may fill in. One that is filled in already stays, so that it
 * can be emptied, and the form's problems say why it must be.
 */
export function narrowedTo(seat: Holder, history: History, form: Form): Form {
  const mayFill = seat.role === 'gm' ? () => true : playersFields(seat, history, form);
  // The host signs each order with the seat's name.
  const fields = form.fields.filter(
    (field) =>
      field.key !== 'by' &&
      (field.required === true || field.value !== undefined || mayFill(field)),
  );
  return { ...form, fields };
}

function playersFields(
  seat: Holder,
  { rules, fold }: History,
  form: Form,
): (field: Field) => boolean {
  const schema = schemaOfOrder(rules, String(form.value.do));
  const parsed = parseOrder(rules, form.value);
  const whole = parsed.ok && 'order' in parsed.value ? parsed.value.order : undefined;
  const rights = new PlayersOrder(rules, fold.battle, seat, whole ?? (form.value as Order));

  const mayState = ({ path }: Field, value: unknown): boolean =>
    statementsIn(schema, withValue(form.value, path, value))
      .filter((statement) => statement.path.every((key, depth) => key === path[depth]))
      .every((statement) => {
        // What the map decides, and whose each roll is, are known only once the order is whole.
        const known = whole !== undefined || ['player', 'ship'].includes(statement.right.is);
        return known && attempt(() => rights.check(statement)).ok;
      });
  return (field) =>
    field.options.length > 0
      ? field.options.some(({ value }) => mayState(field, value))
      : mayState(field, 0);
}
