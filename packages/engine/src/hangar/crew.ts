import { attempt, reject } from '../base/result';
import type { Form } from '../forms/form';
import { characterFields, characterSchema } from '../forms/schema-fields';
import { schemaForm } from '../forms/setup-forms';
import type { FormValues } from '../rules/form-values';
import type { Person, Station } from '../rules/people';
import type { RuleSet } from '../rules/rule-set';
import { isMapping } from '../schema/input-hints';
import { arriving, specFor } from './copies';

/** The characters in a ship's definition, before its battle begins. Each change gives a new definition. */

export const charactersOn = ({ boarding }: RuleSet, ship: FormValues): FormValues[] =>
  [ship[boarding.key]].flat().filter(isMapping);

export const takesCharacters = (rules: RuleSet, ship: FormValues): boolean =>
  characterSchema(rules, ship) !== undefined;

/** The form for one of a ship's characters. Its `value` is an entry in the ship's list of them. */
export function characterForm(rules: RuleSet, ship: FormValues, given: FormValues): Form {
  const schema = characterSchema(rules, ship) ?? reject('this ship carries no characters');
  return schemaForm(schema, (soFar) => characterFields(rules, schema, soFar), given);
}

export interface SeatingPlan {
  readonly people: readonly Person[];
  readonly stations: readonly Station[];
}

/** Who would be where as the battle began. It throws a `Refusal` if the ship is not finished. */
export function seatingOf(rules: RuleSet, ship: FormValues): SeatingPlan {
  const stations = rules.people?.stations?.(specFor(rules, ship)) ?? [];
  const arrived = arriving(rules, specFor(rules, withStationsKept(rules, ship)));
  return { people: rules.people?.aboard(arrived) ?? [], stations };
}

/** Whoever was at a station that the ship has since lost, such as a weapon that was taken off, has none. */
export function withStationsKept(rules: RuleSet, ship: FormValues): FormValues {
  const stations = attempt(() => rules.people?.stations?.(specFor(rules, ship)));
  const kept = stations.ok ? stations.value : undefined;
  const isLost = ({ station }: FormValues): boolean =>
    typeof station === 'string' && kept?.some(({ id }) => id === station) === false;
  const crew = charactersOn(rules, ship);
  if (!crew.some(isLost)) return ship;
  return withCrew(
    rules,
    ship,
    crew.map((one) => (isLost(one) ? { ...one, station: null } : one)),
  );
}

/** Puts a character at a station, or at none. Whoever was there takes the mover's old place. */
export function withSeated(
  rules: RuleSet,
  ship: FormValues,
  mover: string,
  to: string | null,
): FormValues {
  const { people } = seatingOf(rules, ship);
  const from = people.find(({ id }) => id === mover)?.station ?? null;
  const placeOf = ({ id, station }: Person): string | null =>
    id === mover ? to : station !== null && station === to ? from : station;
  const places = people.map(placeOf);
  const crew = charactersOn(rules, ship).map((one, index) => ({ ...one, station: places[index] }));
  return withCrew(rules, ship, crew);
}

/**
 * Puts a character in the place of the one at `index`, or after the others. Where the first place
 * matters, a player's character takes it from one of the game master's.
 */
export function withCharacter(
  rules: RuleSet,
  ship: FormValues,
  character: FormValues,
  index = Infinity,
): FormValues {
  const crew = charactersOn(rules, ship);
  if (crew.some(({ id }, place) => id === character.id && place !== index))
    reject(`${String(character.name ?? character.id)} is aboard this ship already`);
  const leads =
    rules.boarding.first && index >= crew.length && character.player && !crew[0]?.player;
  return withCrew(rules, ship, leads ? [character, ...crew] : crew.toSpliced(index, 1, character));
}

/** Moves the character at `index` to the head of the list. */
export function withFirst(rules: RuleSet, ship: FormValues, index: number): FormValues {
  const crew = charactersOn(rules, ship);
  return withCrew(rules, ship, [...crew.splice(index, 1), ...crew]);
}

/** Takes a character off, with the wounds and spent points that the ship's `start` gives them. */
export function withoutCharacter(rules: RuleSet, ship: FormValues, index: number): FormValues {
  const crew = charactersOn(rules, ship);
  const without = (part: unknown): unknown =>
    isMapping(part)
      ? Object.fromEntries(Object.entries(part).filter(([id]) => id !== crew[index]?.id))
      : part;
  const start = isMapping(ship.start) && {
    start: Object.fromEntries(
      Object.entries(ship.start).map(([key, part]) => [key, without(part)]),
    ),
  };
  return withCrew(rules, { ...ship, ...start }, crew.toSpliced(index, 1));
}

const withCrew = (
  { boarding }: RuleSet,
  ship: FormValues,
  crew: readonly FormValues[],
): FormValues => ({ ...ship, [boarding.key]: crew });
