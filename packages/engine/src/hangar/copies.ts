import { sameJson } from '../base/hash';
import { LIMITS } from '../base/limits';
import { reject, unwrap } from '../base/result';
import { counted, listed } from '../base/words';
import type { Spec } from '../events/ship';
import type { History } from '../log/history';
import { matchSide, type Ship, sidesOf } from '../rules/battle';
import type { FormValues } from '../rules/form-values';
import type { RuleSet } from '../rules/rule-set';
import { admitShip } from '../rules/ship-joined';
import { brief } from '../schema/brief';
import { forgive } from '../schema/forgive';
import { arrivalPlaces } from './arrival';
import { type HangarDefinition, type HangarEntry, nameOfEntry, suits } from './entries';

/** A definition as its game reads it. It throws a `Refusal`. */
export const specFor = (rules: RuleSet, definition: FormValues): Spec =>
  unwrap(forgive(rules.spec, definition));

/** A ship as it would arrive in a battle. It throws a `Refusal`. */
export const arriving = (rules: RuleSet, spec: Spec): Ship =>
  admitShip(rules, [], spec, rules.sheetOf(spec));

/** A damaged ship with these things mended. One that needs none of them is left as it was written. */
export function mended<D extends FormValues>(
  rules: RuleSet,
  ship: D,
  restore: readonly string[],
): D {
  const arrived = arriving(rules, specFor(rules, ship));
  const spec = rules.carriedOver(arrived, restore);
  return sameJson(spec, rules.carriedOver(arrived, [])) ? ship : (brief(rules.spec, spec) as D);
}

/** `Dart 3` as `Dart`. A number is a copy's only if both the id and the name end in it. */
export function unnumbered<D extends HangarDefinition>(definition: D): D {
  const { id, name = id, shortName } = definition;
  const [, stem, number] = /^(.+)-(\d{1,3})$/.exec(id) ?? [];
  const ending = ` ${number}`;
  if (stem === undefined || !name.endsWith(ending)) return definition;
  const bare = (text: string): string =>
    text.endsWith(ending) ? text.slice(0, -ending.length) : text;
  const short = typeof shortName === 'string' && { shortName: bare(shortName) };
  return { ...definition, id: stem, name: bare(name), ...short };
}

function numbered<D extends HangarDefinition>(definition: D, number: number): D {
  const { id, name = id, shortName } = definition;
  const named = (text: string): string => `${text.slice(0, LIMITS.name - 5)} ${number}`;
  return {
    ...definition,
    id: `${id.slice(0, LIMITS.id - 5)}-${number}`,
    name: named(name),
    ...(typeof shortName === 'string' && { shortName: named(shortName) }),
  };
}

/** So many of a ship, numbered on from those of its kind among the ids `taken`. The only one has no number. */
export function copiesOf<D extends HangarDefinition>(
  definition: D,
  count: number,
  taken: readonly string[],
): D[] {
  if (!Number.isInteger(count) || count < 1) reject('the number of ships must be 1 or more');
  if (taken.length + count > LIMITS.ships)
    reject(
      `a battle has at most ${LIMITS.ships} ships, so there is no room for ${counted(count, 'more ship')}`,
    );
  const first = unnumbered(definition);
  const stem = `${first.id.slice(0, LIMITS.id - 5)}-`;
  const numberOf = (id: string): number =>
    id === first.id ? 1 : Number(id.startsWith(stem) && /^\d{1,3}$/.exec(id.slice(stem.length)));
  const last = Math.max(0, ...taken.map(numberOf));
  const stands = first === definition ? last === 0 : !taken.includes(definition.id);
  if (count === 1 && stands) return [definition];
  return Array.from({ length: count }, (_, index) => numbered(first, last + index + 1));
}

export interface Call {
  readonly count?: number | undefined;
  /** By default, the side that it was kept with. */
  readonly side?: string | undefined;
  /** The ships that are still to come, whose ids are spoken for. */
  readonly reserves?: readonly { readonly id: string }[] | undefined;
}

/** The `join` orders that bring so many of a ship into a battle. It throws a `Refusal`. */
export function reinforcements(
  { rules, fold }: History,
  entry: HangarEntry,
  { count = 1, side, reserves = [] }: Call,
): FormValues[] {
  const name = nameOfEntry(entry);
  if (entry.kind !== 'ship') reject(`${name} is a character, and only a ship can join a battle`);
  if (!suits(entry, rules))
    reject(`${name} is for ${entry.rules}, and this battle is of ${rules.id}`);
  const { ships } = fold.battle;
  const sides = sidesOf(ships);
  // A side from another battle would fight everyone in this one.
  const joins =
    side ??
    matchSide(String(entry.definition.side), sides) ??
    reject(`say which side ${name} joins: ${listed([...sides, 'a new one'], 'or')}`);
  const taken = [...ships, ...reserves].map(({ id }) => id);
  const copies = copiesOf(entry.definition, count, taken);
  const places = arrivalPlaces(ships, matchSide(joins, sides) ?? joins, count);
  return copies.map((ship, index) => ({
    do: 'join',
    ship: { ...places[index], ...ship, side: joins },
  }));
}
