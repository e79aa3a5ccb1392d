import {
  type Definition,
  type DiceFrom,
  type Form,
  type FormValues,
  goalsForm,
  isMapping,
  readBattleFile,
  reject,
  formValuesOf,
  type RuleSet,
  sameJson,
  type Setup,
  type Ship,
  shipForm,
  optionsForm,
  matchSide,
  textOf,
  unwrap,
} from '@broadside/engine';
import { pageGames } from '../model/games';

export interface FleetShip {
  /** What the ship's form holds. */
  readonly values: FormValues;
  /** What was guessed or left out when it was imported. */
  readonly warnings?: readonly string[] | undefined;
  /** For a survivor, the ship as its last battle left it. */
  readonly survivor?: Ship | undefined;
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
  /** What the survivors have had mended since their last battle. */
  readonly restore?: readonly string[] | undefined;
  /** Warnings about the last import that belong to no one ship. */
  readonly warnings?: readonly string[] | undefined;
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

/** Adds a ship, numbered if its id is taken. */
export function withShip(fleet: Fleet, ship: FleetShip): Fleet {
  const taken = new Set(fleet.ships.map((other) => formOf(fleet, other).value.id));
  const { id, name } = formOf(fleet, ship).value;
  let { values } = ship;
  for (let count = 2; taken.has(values.id ?? id); count++)
    values = { ...ship.values, id: `${String(id)}-${count}`, name: `${String(name)} ${count}` };
  return { ...fleet, ships: [...fleet.ships, { ...ship, values }] };
}

/** Adds imported ships. Their title, options and dice fill in only what has not been chosen yet. */
export function merged(fleet: Fleet, more: Fleet): Fleet {
  const sameRules = more.rules === fleet.rules;
  if (!sameRules && fleet.ships.length > 0)
    reject(
      `these ships are for ${rulesOf(more).name}, and this battle is of ${rulesOf(fleet).name}`,
    );
  return withRestored(more, fleet.restore ?? []).ships.reduce(withShip, {
    ...fleet,
    rules: more.rules,
    title: fleet.title?.trim() ? fleet.title : more.title,
    goals: fleet.goals ?? more.goals,
    diceFrom: fleet.diceFrom ?? more.diceFrom,
    options: { ...more.options, ...(sameRules && fleet.options) },
    ashore: (sameRules ? [fleet, more] : [more]).flatMap(({ ashore = [] }) => ashore),
    warnings: more.warnings,
  });
}

/** The fleet with these things mended on every survivor. What was edited by hand stays as it is. */
export function withRestored(fleet: Fleet, restore: readonly string[]): Fleet {
  const ships = fleet.ships.map((ship) => {
    const { values, survivor } = ship;
    if (!survivor) return ship;
    const from = arrivingAs(rulesOf(fleet), survivor, fleet.restore ?? []);
    const to = arrivingAs(rulesOf(fleet), survivor, restore);
    const changes = Object.keys({ ...from, ...to })
      .filter((key) => !sameJson(from[key], to[key]))
      .map((key) => {
        // What was typed is still a line of text, whose parts only its form can tell apart.
        const now = typeof values[key] === 'string' ? formOf(fleet, ship).value[key] : values[key];
        return [key, keepingEdits(from[key], to[key], now)] as const;
      });
    return { ...ship, values: { ...values, ...Object.fromEntries(changes) } };
  });
  return { ...fleet, restore, ships };
}

/** What a survivor's form holds for its next battle. */
export const arrivingAs = (rules: RuleSet, ship: Ship, restore: readonly string[]): FormValues =>
  formValuesOf(rules.spec, rules.carriedOver(ship, restore));

/** Changes a value from `from` to `to`, except in the parts where `now` has left `from`. */
function keepingEdits(from: unknown, to: unknown, now: unknown): unknown {
  // A number that was typed is still text.
  if (textOf(now ?? '') === textOf(from ?? '')) return to;
  const [old = {}, next = {}] = [from, to];
  if (!isMapping(now) || !isMapping(old) || !isMapping(next)) return now;
  const parts = Object.keys({ ...now, ...next })
    .map((key) => [key, keepingEdits(old[key], next[key], now[key])] as const)
    .filter(([, part]) => part !== undefined);
  return Object.fromEntries(parts);
}

/** The form for the goals of the ships that are finished so far. */
export function goalsFormOf(fleet: Fleet): Form {
  const finished = fleet.ships.map((ship) => formOf(fleet, ship)).filter(({ ready }) => ready);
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
    ships: ships.map(({ value }) => value),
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

export const sideOf = ({ side }: FormValues): string =>
  typeof side === 'string' ? side.trim() : '';
