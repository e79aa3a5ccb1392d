import {
  type Definition,
  type DiceFrom,
  type Form,
  type FormValues,
  goalsForm,
  copiesOf,
  type HangarEntry,
  memoised,
  mended,
  specFor,
  withStationsKept,
  readBattleFile,
  reject,
  formValuesOf,
  type RuleSet,
  type Setup,
  shipForm,
  optionsForm,
  matchSide,
  unwrap,
} from '@broadside/engine';
import { pageGames } from '../model/games';

export interface FleetShip {
  /** What the ship's form holds. */
  readonly values: FormValues;
  /** It is kept from the players until the game master brings it in. */
  readonly reserve?: boolean | undefined;
  /** What was guessed or left out when it was imported. */
  readonly warnings?: readonly string[] | undefined;
}

/** A battle that is being set up. It is plain JSON, so that it can be kept over a reload. */
export interface Fleet {
  /** The id of the rule set. */
  readonly rules: string;
  readonly ships: readonly FleetShip[];
  /** Characters that were imported, and have yet to be put aboard a ship. */
  readonly ashore?: readonly Definition[] | undefined;
  readonly title?: string | undefined;
  readonly options?: FormValues | undefined;
  /** What the form for goals holds. */
  readonly goals?: FormValues | undefined;
  readonly diceFrom?: DiceFrom | undefined;
  readonly seed?: string | undefined;
  /** What is mended on each damaged ship before the battle. */
  readonly restore?: readonly string[] | undefined;
  /** Warnings about the last import that belong to no one ship. */
  readonly warnings?: readonly string[] | undefined;
  /** What the hangar made of that import. */
  readonly news?: readonly string[] | undefined;
}

export const noFleet = (): Fleet => ({ rules: pageGames()[0]?.id ?? '', ships: [] });

export const rulesOf = ({ rules }: Fleet): RuleSet =>
  pageGames().find(({ id }) => id === rules) ?? reject(`this page does not have the game ${rules}`);

const forms = new WeakMap<FormValues, Form>();

/** A ship's form. It is made again only when that ship changes, which keeps typing quick in a large fleet. */
export function formOf(fleet: Fleet, { values }: FleetShip): Form {
  const form = forms.get(values) ?? shipForm(rulesOf(fleet), values);
  forms.set(values, form);
  return form;
}

const idsIn = (fleet: Fleet): string[] =>
  fleet.ships.map((ship) => String(formOf(fleet, ship).value.id));

/** Adds so many of a ship, numbered if there are several of its kind. */
export function withCopies(fleet: Fleet, ship: FleetShip, count = 1): Fleet {
  const { id, name } = formOf(fleet, ship).value;
  const copies = copiesOf(
    { ...ship.values, id: String(id), name: String(name) },
    count,
    idsIn(fleet),
  );
  return { ...fleet, ships: [...fleet.ships, ...copies.map((values) => ({ ...ship, values }))] };
}

/** An imported ship keeps its id if it can, since a goal may name it. */
const withImported = (fleet: Fleet, ship: FleetShip): Fleet =>
  idsIn(fleet).includes(String(ship.values.id))
    ? withCopies(fleet, ship)
    : { ...fleet, ships: [...fleet.ships, ship] };

/** Adds ships from the hangar to a side, or a character to those who have no ship yet. */
export function withEntry(
  fleet: Fleet,
  { kind, definition }: HangarEntry,
  count: number,
  side?: string,
): Fleet {
  if (kind === 'character') return { ...fleet, ashore: [...(fleet.ashore ?? []), definition] };
  const rules = rulesOf(fleet);
  const values = formValuesOf(rules.spec, specFor(rules, { ...definition, side }));
  return withCopies(fleet, { values }, count);
}

/** Adds imported ships. Their title, options and dice fill in only what has not been chosen yet. */
export function merged(fleet: Fleet, more: Fleet): Fleet {
  const sameRules = more.rules === fleet.rules;
  if (!sameRules && fleet.ships.length > 0)
    reject(
      `these ships are for ${rulesOf(more).name}, and this battle is of ${rulesOf(fleet).name}`,
    );
  return more.ships.reduce(withImported, {
    ...fleet,
    rules: more.rules,
    title: fleet.title?.trim() ? fleet.title : more.title,
    goals: fleet.goals ?? more.goals,
    diceFrom: fleet.diceFrom ?? more.diceFrom,
    options: { ...more.options, ...(sameRules && fleet.options) },
    ashore: (sameRules ? [fleet, more] : [more]).flatMap(({ ashore = [] }) => ashore),
    warnings: more.warnings,
    news: more.news,
  });
}

/** A finished ship as the battle gets it. It throws a `Refusal`. */
export function definitionOf(
  fleet: Fleet,
  ship: FleetShip,
  restore = fleet.restore ?? [],
): FormValues {
  const rules = rulesOf(fleet);
  const definition = withStationsKept(rules, formOf(fleet, ship).value);
  return restore.length > 0 ? mended(rules, definition, restore) : definition;
}

/** The form for the goals of the ships that are finished so far. */
export function goalsFormOf(fleet: Fleet): Form {
  const present = fleet.ships.filter(({ reserve }) => !reserve);
  const finished = present.map((ship) => formOf(fleet, ship)).filter(({ ready }) => ready);
  const ships = finished.map(({ value }) => value);
  return goalsForm(rulesOf(fleet), ships, fleet.goals);
}

/** The battle that a fleet would start. Throws a `Refusal` while anything is unfinished. */
export function setupOf(fleet: Fleet): Setup {
  const { rules, title, diceFrom, options } = fleet;
  const ships = fleet.ships.map((ship) => formOf(fleet, ship));
  const unfinished = ships.findIndex(({ ready }) => !ready);
  if (ships.length === 0) reject('a battle needs at least one ship');
  if (unfinished >= 0)
    reject(`ship ${unfinished + 1} is not finished: its form says what it lacks`);
  const house = optionsForm(rulesOf(fleet), options);
  if (!house.ready) reject('the options of the rules are not finished: their form says why');
  const goals = goalsFormOf(fleet);
  if (!goals.ready) reject('the goals are not finished: their form says why');
  const file = {
    rules,
    title: title?.trim() ? title : undefined,
    diceFrom,
    options: house.value,
    ships: fleet.ships.map((ship) => ({
      ...definitionOf(fleet, ship),
      ...(ship.reserve && { reserve: true }),
    })),
    ...goals.value,
  };
  return unwrap(readBattleFile(file, { games: pageGames() }));
}

/** The side that every ship is on, if there are several ships and nobody for them to fight. */
export function onlySide(fleet: Fleet): string | undefined {
  const [first, ...others] = fleet.ships.map(({ values }) => sideOf(values));
  const alone = first && others.length > 0 && others.every((side) => matchSide(side, [first]));
  return alone ? first : undefined;
}

/** The sides that the ships have been given, in order. */
export const sidesIn = memoised((fleet: Fleet): string[] => {
  const typed = fleet.ships.map(({ values }) => sideOf(values)).filter(Boolean);
  return [...new Set(typed.map((side) => matchSide(side, typed) ?? side))];
});

/** The sides that a new ship may join: those, and as many of the usual two as make a fight. */
export function sidesOffered(fleet: Fleet): string[] {
  const sides = sidesIn(fleet);
  const usual = ['Blue', 'Red'].filter((side) => matchSide(side, sides) === undefined);
  return [...sides, ...usual].slice(0, Math.max(2, sides.length));
}

export const sideOf = ({ side }: FormValues): string =>
  typeof side === 'string' ? side.trim() : '';
