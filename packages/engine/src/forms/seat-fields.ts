import { attempt } from '../base/result';
import { parseOrder } from '../commands/order-input';
import { type Holder, PlayersOrder, schemaOfOrder } from '../commands/rights';
import type { Order } from '../events/order';
import type { History } from '../log/history';
import { only } from '../rules/disclosure';
import type { Option } from '../rules/field-spec';
import { type FormValues, withValue } from '../rules/form-values';
import { shipNamed } from '../rules/ship-fields';
import { own } from '../schema/input-hints';
import { fieldsIn, statementsIn } from '../schema/rights';
import { orderFormOf } from './common-fields';
import type { Field, Form } from './form';

/** A part-filled order as it is, and in the name of each character of a seat's share, the likeliest first. */
export function waysToGive(history: History, given: FormValues, seat: Holder): FormValues[] {
  const { people } = history.rules;
  const [sole] =
    seat.ships.length === 1 && orderFormOf(history, String(given.do)).byShip ? seat.ships : [];
  const ship = shipNamed(history.fold.battle, given.ship ?? sole);
  if (!people || !ship || given[people.field] !== undefined) return [given];
  const name = String(given.do);
  const theirs = own(seat.shares, ship.id)?.people ?? [];
  const keys = Object.keys(fieldsIn(schemaOfOrder(history.rules, name)));
  const named = theirs.map((id) => ({
    ...only(people.fieldsFor(ship, id, name), keys),
    ...given,
    ship: ship.id,
  }));
  // A station's order is its holder's already, and a name would rule out the stations that they stand in at.
  const { station } = people.aboard(ship).find(({ id }) => id === theirs[0]) ?? {};
  const byStation = station !== null && orderFormOf(history, name).attack === true;
  return byStation ? [given, ...named] : [...named.slice(0, 1), given, ...named.slice(1)];
}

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
  const shown = seat.role === 'gm' ? fields : withOwnHints(seat, history, fields);
  const missing = shown.filter(({ key }) => form.missing.some((field) => field.key === key));
  return { ...form, fields: shown, missing };
}

/** A hint must not give away what the game master's screen hides. */
function withOwnHints(seat: Holder, { fold }: History, fields: readonly Field[]): Field[] {
  const sideOf = (id: string): string | undefined => shipNamed(fold.battle, id)?.spec.side;
  const sides = seat.ships.map(sideOf);
  const screened = <O extends Option>(option: O): O =>
    option.hintFrom === undefined || sides.includes(sideOf(option.hintFrom))
      ? option
      : { ...option, hint: undefined };
  return fields.map((field) => ({
    ...field,
    options: field.options.map(screened),
    choices: () => field.choices().map(screened),
  }));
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
