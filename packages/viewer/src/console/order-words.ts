import {
  capitalised,
  type Field,
  type Form,
  type History,
  type MenuItem,
  placeOf,
  shortName,
  textOf,
} from '@broadside/engine';
import { viewOf } from '../rule-sets';
import { destinationIn } from './order-entry';
import { oddsOf, percent } from './preview';

/** An order as its button says it: `Fire at Hound`, `Quad Laser · range short · 6D+1`, `86%`. */
export interface OrderWords {
  readonly title: string;
  readonly detail: string;
  readonly chance: string | undefined;
}

/** Fields whose value reads best without its label: `hyperdrive`, not `what hyperdrive`. */
const SAID_ALONE = new Set(['weapon', 'what']);

const valueOf = ({ options, value }: Field): string => {
  const option = options.find((one) => one.value === value);
  return option ? option.label : textOf(value);
};

/** A ship is called what the stage calls it. */
function nameOf({ fold: { battle } }: History, target: Field): string {
  const ship = battle.ships.find(({ id }) => id === target.value);
  return ship ? shortName(ship, battle) : valueOf(target);
}

export function orderWords(history: History, item: MenuItem, form: Form): OrderWords {
  const filled = form.fields.filter(({ value }) => value !== undefined);
  const target = filled.find(({ key }) => key === 'target');
  const destination = destinationIn(form);
  const place = destination?.value === undefined ? undefined : placeOf(destination);
  const aiming = viewOf(history.rules).aiming?.get(item.do) ?? `${item.label} at`;
  const title = target
    ? `${aiming} ${nameOf(history, target)}`
    : `${item.label}${place ? ` to ${place.x}, ${place.y}` : ''}`;

  // The menu's own values only say whose order it is.
  const unsaid = [...Object.keys(item.values), history.rules.people?.field].filter(
    (key) => key !== 'weapon',
  );
  const facts = filled
    .filter((field) => field !== target && field !== destination && !unsaid.includes(field.key))
    .map((field) =>
      SAID_ALONE.has(field.key) ? valueOf(field) : `${field.label.toLowerCase()} ${valueOf(field)}`,
    );
  const preview = oddsOf(history, form)?.preview;
  const roll = preview?.rolls.find(({ ship }) => ship === form.value.ship);
  const chance = preview?.hit ?? roll?.chance;
  const detail = roll ? [...facts, roll.pool].join(' · ') : capitalised(facts.join(' · '));
  return {
    title,
    detail:
      nextStep(form) ??
      (destination && !place ? 'Tap the map to choose where' : detail || item.summary),
    chance: chance === undefined ? undefined : percent(chance),
  };
}

/** What an order that is not ready still needs. */
function nextStep(form: Form): string | undefined {
  const [missing] = form.missing;
  if (!missing) return form.problems.map(({ message }) => capitalised(message))[0];
  if (missing.key === 'target') return 'Tap an enemy to aim';
  return missing.grid ? 'Tap the map to choose where' : `Choose: ${missing.label.toLowerCase()}`;
}
