import { reject } from '../base/result';
import { listed, quoted } from '../base/words';
import type { History } from '../log/history';
import type { Ship } from '../rules/battle';
import type { Option } from '../rules/field-spec';
import type { FormValues } from '../rules/form-values';
import { onlyInNewerRules } from '../rules/newer-rules';
import { newestVersion } from '../rules/rule-set';
import { shipNamed, shipOption } from '../rules/ship-fields';
import { orderFormOf } from './common-fields';
import type { LineReader } from './line-reader';
import { orderNames } from './menu';
import { exactOptions, findOption, matchingOptions } from './option-names';

/** The first words of a short form: the order, and the ship or the character that gives it. */

export interface Opening {
  readonly values: FormValues;
  /** The keys that the line itself has given. The others follow from them, and may still be stated. */
  readonly said: readonly string[];
}

interface PersonOption extends Option {
  readonly ship: Ship;
  readonly alias: string;
}

const asOption = (name: string): Option => ({ value: name, label: name });

export function readOpening(history: History, reader: LineReader): Opening {
  if (!reader.peek()) reject('expected an order, such as "end-round" or a ship and what it does');
  const { battle } = history.fold;
  // The orders of later versions are read too, so that the refusal can say why they cannot be given.
  const names = new Set([...orderNames(history), ...newestVersion(history.rules).orders.keys()]);
  const orders = [...names].map(asOption);
  const ships = battle.ships.map(shipOption);
  const people = peopleIn(history, battle.ships);
  const ofShips = orders.filter(({ label }) => orderFormOf(history, label).byShip);

  const comes = (options: readonly Option[]): boolean =>
    matchingOptions(reader.peekName(options).text, options).length > 0;
  const comesWhole = (options: readonly Option[]): boolean =>
    exactOptions(reader.peekName(options).text, options).length > 0;
  const beginsOrder = (options: readonly Option[]): boolean => {
    const { words } = reader.peekName(options);
    const wholeOrder = reader.peekName(orders).words >= words && comesWhole(orders);
    const orderFollows = matchingOptions(reader.peek(words)?.text ?? '', ofShips).length > 0;
    return comes(options) && !wholeOrder && (orderFollows || !comes(orders));
  };
  const takePerson = (among: readonly PersonOption[]): PersonOption | undefined => {
    const value = findOption(reader.takeName(among), among, 'character');
    return among.find((one) => one.value === value);
  };

  const byName = comesWhole(people) && !comesWhole(ships);
  if (beginsOrder(people) && (byName || !beginsOrder(ships))) {
    const person = takePerson(people);
    return opening(
      history,
      readOrderOf(history, reader, ofShips, person?.ship),
      person?.ship,
      person,
    );
  }
  if (beginsOrder(ships)) {
    const ship = shipNamed(battle, findOption(reader.takeName(ships), ships, 'ship'));
    const aboard = people.filter((one) => one.ship === ship);
    const person = comesWhole(aboard) && !comesWhole(ofShips) ? takePerson(aboard) : undefined;
    return opening(history, readOrderOf(history, reader, ofShips, ship), ship, person);
  }

  const known = comes(orders) ? orders : [...orders, ...ships];
  const name = String(findOption(reader.takeName(orders), known, 'order or ship'));
  const named = orderFormOf(history, name).byShip && comesWhole(people) && !comesWhole(ships);
  const person = named ? takePerson(people) : undefined;
  return opening(history, name, person?.ship, person);
}

/** Two ships may each have a character with the same id, so the ship is part of the value. */
const peopleIn = ({ rules }: History, ships: readonly Ship[]): PersonOption[] =>
  ships.flatMap((ship) =>
    (rules.people?.aboard(ship) ?? []).map(({ id, name }) => ({
      value: `${id} of ${ship.id}`,
      label: name,
      alias: id,
      ship,
    })),
  );

function readOrderOf(
  history: History,
  reader: LineReader,
  ofShips: readonly Option[],
  ship: Ship | undefined,
): string {
  const offered = ofShips.filter(
    ({ label }) => !ship || orderFormOf(history, label).offeredTo?.(ship) !== false,
  );
  if (!reader.peek())
    reject(
      `say what ${quoted(ship?.id)} does: ${listed(
        offered.map(({ label }) => label),
        'or',
      )}`,
    );
  // An order that this kind of ship cannot give is still read, so that the rules can say why not.
  const name = reader.takeName(ofShips);
  const among = matchingOptions(name, offered).length > 0 ? offered : ofShips;
  return String(findOption(name, among, 'order for a ship'));
}

function opening(history: History, name: string, ship?: Ship, person?: PersonOption): Opening {
  const { rules } = history;
  if (!orderNames(history).includes(name))
    reject(onlyInNewerRules(rules.version, `order "${name}"`));
  const theirs = (person && rules.people?.fieldsFor(person.ship, person.alias, name)) ?? {};
  const naming = Object.keys(theirs).filter((key) => theirs[key] === person?.alias);
  return {
    values: { do: name, ...(ship && { ship: ship.id }), ...theirs },
    said: ['do', ...(ship ? ['ship'] : []), ...naming],
  };
}
