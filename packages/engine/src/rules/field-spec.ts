import { memoisedByText } from '../base/memoised';
import type { Path } from '../base/result';
import type { BattleState, ShipOf } from './battle';
import { capitalised, spaced } from '../base/words';
import type { FormValues } from './form-values';

/** How a rule set describes its forms. It lists the fields; what is legal in them is for each order's `check` to say. */

export interface Option {
  readonly value: unknown;
  readonly label: string;
  /** Another name by which it can be typed, such as a ship's short name. */
  readonly alias?: string | undefined;
  /** Worth knowing before choosing it: `12 guns`, `40 away`. */
  readonly hint?: string | undefined;
  /** The ship from whose sheet the hint is read. Players of other sides are not given it. */
  readonly hintFrom?: string | undefined;
  /** It may be legal, but is never filled in for anyone: an ally as a target. */
  readonly deliberate?: boolean;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface FieldSpec {
  readonly path: Path;
  readonly label: string;
  /** `prose` is someone's own words, and the value of a `point` is a `Spot`. */
  readonly kind: 'choice' | 'number' | 'text' | 'prose' | 'point';
  readonly options?: readonly Option[];
  readonly required?: boolean | undefined;
  /** The heading under which a less usual field is folded away. */
  readonly folded?: string | undefined;
  /** The heading under which it stands with others of its kind, such as a character's skills. */
  readonly group?: string | undefined;
  /** An example, or what holds if it is left empty. */
  readonly hint?: string | undefined;
  /** The first of these that is legal fills a required field. */
  readonly suggest?: readonly unknown[];
  /** Stands in for any value while other fields are judged. */
  readonly sample?: unknown;
  /** The entry of a list that goes when this field is emptied. */
  readonly entry?: Path;
  /** Turns typed text into the value, where the two differ. */
  readonly read?: (text: string) => unknown;
  /** On a ruling: what stands now, from which `add` starts, and where that stops: by default at 0 alone. */
  readonly now?: number | string | Spot | null;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  /** It can be set to `null`, as a ruling clears a position. */
  readonly clearable?: boolean;
  /** A point is measured from `origin`, to so many `decimals`, and is at most `reach` from `centre`, or else from `origin`. */
  readonly grid?: {
    readonly origin: Spot;
    readonly decimals: number;
    readonly reach?: number;
    readonly centre?: Spot;
  };
}

export type Details = Partial<Omit<FieldSpec, 'path' | 'kind'>>;

export interface FormContext<B extends BattleState = BattleState> {
  readonly battle: B;
  /** The order so far. A field may depend only on those before it. */
  readonly order: FormValues;
  /** The ship that the order names, if it does yet. */
  readonly ship: ShipOf<B> | undefined;
  /** Recent standing orders, the latest first. */
  readonly past: readonly FormValues[];
}

export interface OrderFields<B extends BattleState = BattleState> {
  /** The order is one ship's, and its form begins with `ship`. */
  readonly byShip?: boolean;
  /** It is seldom given, so a menu can fold it away. */
  readonly rare?: boolean;
  /** A ship that can give it is likely to. */
  readonly attack?: boolean;
  readonly needsWhy?: boolean;
  /** It has a limit that `force` lifts. */
  readonly forcible?: boolean;
  /** Whether this kind of ship gives the order at all. By default every kind does. */
  offeredTo?(ship: ShipOf<B>): boolean;
  /** What has lately happened to the ship calls for it, so the game master is reminded. */
  due?(ship: ShipOf<B>, battle: B): boolean;
  /** A choice that, once made, takes the place of the ship. */
  instead?(context: FormContext<B>): FieldSpec;
  fields?(context: FormContext<B>): FieldSpec[];
  /** A recorded order as these fields hold it, where that is not how it is typed. */
  valuesOf?(order: FormValues): FormValues;
}

export interface Forms<B extends BattleState = BattleState> {
  readonly orders: Readonly<Record<string, OrderFields<B>>>;
  /** A ship as people type it, whose values a new ship's form suggests. It may depend on the kind chosen. */
  readonly example: FormValues | ((given: FormValues) => FormValues);
  /** Plain words for the keys of a ship or of the options, by dotted key such as `weapons.kind`. */
  readonly labels?: Readonly<Record<string, { readonly label: string; readonly hint?: string }>>;
  /** The options that are asked about openly when a battle is set up, with words for each choice. */
  readonly mainOptions?: readonly FieldSpec[];

  /** The keys of a ruling that are not plain counts. */
  readonly counting?: {
    /** Their values have a sign of their own, so that `+1` is plainly 1. */
    readonly signed?: readonly string[];
    /** They count dice, which people also write as `1D`. */
    readonly inDice?: readonly string[];
    /** One amount is added to every number under them. */
    readonly together?: readonly string[];
  };
}

export const labelOf = memoisedByText((key: string): string => capitalised(spaced(key)));

export function field(
  kind: FieldSpec['kind'],
  at: string | Path,
  details: Details = {},
): FieldSpec {
  const path = typeof at === 'string' ? [at] : at;
  return {
    kind,
    path,
    label: details.label ?? labelOf(path.findLast((key) => typeof key === 'string') ?? ''),
    ...details,
  };
}

export function choice(
  at: string | Path,
  options: readonly (Option | string | number)[],
  details: Details = {},
): FieldSpec {
  const spelt = options.map((option) =>
    typeof option === 'object' ? option : { value: option, label: spaced(String(option)) },
  );
  return field('choice', at, { options: spelt, ...details });
}

export const YES: Option = { value: true, label: 'yes' };
export const NO: Option = { value: false, label: 'no' };

/** The whole numbers from 1 to `most`. */
export const upTo = (most: number): number[] =>
  Array.from({ length: most }, (_, index) => index + 1);

/**
 * The fields of a list that grows: those of each entry that is begun, and the first of one more.
 * An entry is begun by its first field, and goes when that is emptied.
 */
export function listFields(
  path: Path,
  entries: unknown,
  fieldsOf: (entry: Path, index: number) => FieldSpec[],
  { most = Infinity, required = false }: { most?: number; required?: boolean | undefined } = {},
): FieldSpec[] {
  const begun = Array.isArray(entries) ? entries.length : 0;
  return upTo(Math.min(begun + 1, most)).flatMap((_, index) => {
    const entry = [...path, index];
    const [first, ...rest] = fieldsOf(entry, index);
    if (!first) return [];
    const optional = !required || index > 0;
    const opener = { ...first, entry, required: !optional, ...(optional && { sample: undefined }) };
    return [opener, ...(index < begun ? rest : [])];
  });
}
