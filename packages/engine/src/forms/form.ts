import { isList, isMapping } from '../schema/input-hints';
import { thousandsWarning } from '../schema/scalars';
import { sameJson } from '../base/hash';
import type { Problem } from '../base/result';
import type { FieldSpec, Option, Spot } from '../rules/field-spec';
import { type FormValues, valueAt, withValue } from '../rules/form-values';
import { inLabels } from './problem-labels';

export interface Choice extends Option {
  readonly chosen: boolean;
  /** Why it is not legal. Absent if it is. */
  readonly whyNot?: string | undefined;
}

/** A field with what is in it. */
export interface Field extends Pick<
  FieldSpec,
  | 'path'
  | 'label'
  | 'kind'
  | 'required'
  | 'folded'
  | 'group'
  | 'hint'
  | 'grid'
  | 'entry'
  | 'clearable'
> {
  /** The path as text, such as `with.0.ship`: the same from one form to the next. */
  readonly key: string;
  /** Undefined while it is empty. Whatever is typed is text. */
  readonly value: unknown;
  /** No one gave this value: it is the last one used, the usual one, or the only legal one. */
  readonly suggested: boolean;
  readonly options: readonly Option[];
  /** The options, each judged by the rules when this is first called. Another seat's are left out. */
  choices(): readonly Choice[];
  /** What to ask the next form for, once this field has this value. `undefined` empties it. */
  with(value: unknown): FormValues;
  /** On the first field of a list's entry that is begun: what to ask for to take the whole entry out. */
  readonly remove?: () => FormValues;
}

export interface Form {
  /** More may come as these are filled in. */
  readonly fields: readonly Field[];
  /** The required fields that are still empty. */
  readonly missing: readonly Field[];
  /** All that is filled in, suggestions included, as a battle file would have it. */
  readonly value: FormValues;
  /** Why `value` would be refused, once nothing is missing. They name fields by their labels. */
  readonly problems: readonly Problem[];
  /** What is accepted, but may not have been read as it was meant. */
  readonly warnings: readonly string[];
  /** Nothing is missing, and `value` will be accepted. */
  readonly ready: boolean;
}

export interface Layout {
  /** What is settled before any field. */
  readonly start: FormValues;
  fields(soFar: FormValues): FieldSpec[];
  /** Why no way of filling in the rest would be accepted. */
  whyNot?(soFar: FormValues): Problem | undefined;
  problems(whole: FormValues): readonly Problem[];
}

/** Fills a layout's fields in turn, from what was given and else from what they suggest. */
export function fillIn(layout: Layout, given: FormValues): Form {
  const fields: Field[] = [];
  let value = layout.start;
  let specs = layout.fields(value);
  for (let spec = specs[0]; spec; spec = specs[fields.length]) {
    // An entry whose name has been emptied keeps its other figures, and waits for a new name.
    const nameless =
      spec.entry && valueAt(given, spec.path) === undefined && holdsMore(given, spec);
    const field = fieldOf(nameless ? { ...spec, required: true } : spec, value, given, layout);
    fields.push(field);
    if (field.value !== undefined) value = withValue(value, spec.path, readInto(spec, field.value));
    else if (nameless) value = withValue(value, spec.entry ?? [], {});
    else continue;
    specs = layout.fields(value);
  }
  return formOf(fields, value, () => layout.problems(value));
}

/** A form from its fields. Its problems are looked for only once nothing is missing. */
export function formOf(
  fields: readonly Field[],
  value: FormValues,
  problemsOf: () => readonly Problem[],
): Form {
  const missing = fields.filter((field) => field.required && field.value === undefined);
  const problems = missing.length > 0 ? [] : problemsOf().map((one) => inLabels(one, fields));
  const warnings = fields.flatMap(({ kind, path, label, value: text }) => {
    const typed = kind === 'number' && typeof text === 'string';
    const warning = typed ? thousandsWarning(String(path.at(-1)), text) : undefined;
    return warning === undefined ? [] : `${label}: ${warning}`;
  });
  const ready = missing.length + problems.length === 0;
  return { fields, missing, value, problems, warnings, ready };
}

/** Whether something is typed in the list entry that this field opens, apart from the field itself. */
function holdsMore(given: FormValues, { entry, path, kind }: FieldSpec): boolean {
  const others = entry && kind !== 'choice' && valueAt(withValue(given, path, undefined), entry);
  return isMapping(others) && Object.keys(others).length > 0;
}

export const firstEmpty = (specs: readonly FieldSpec[], soFar: FormValues): FieldSpec | undefined =>
  specs.find(({ required, path }) => required && valueAt(soFar, path) === undefined);

/** What a field's text stands for in the form's value. */
export function readInto({ kind, read }: FieldSpec, value: unknown): unknown {
  if (kind === 'point' && isMapping(value)) {
    // While someone is typing, a coordinate may be empty or only its sign.
    const along = (text: unknown = ''): unknown =>
      typeof text === 'string' && /^\s*[-+−]?\s*$/.test(text) ? 0 : text;
    return { x: along(value.x), y: along(value.y) };
  }
  return read && typeof value === 'string' ? read(value) : value;
}

function fieldOf(spec: FieldSpec, before: FormValues, given: FormValues, layout: Layout): Field {
  const { path, entry, options = [] } = spec;
  const whyNot = (value: unknown): Problem | undefined =>
    layout.whyNot?.(withValue(before, path, value));
  const offered = (value: unknown, among = options): boolean =>
    value !== undefined && among.some((option) => sameJson(option.value, value));

  // If the order was already impossible, the first empty required field says why, and no later option is blamed.
  const faultBefore = (): boolean => {
    const open = firstEmpty(layout.fields(before), before);
    return !sameJson(open?.path ?? [], path) && layout.whyNot?.(before) !== undefined;
  };
  const gapBefore = (): boolean => {
    const specs = layout.fields(before);
    const place = specs.findIndex((one) => sameJson(one.path, path));
    return firstEmpty(specs.slice(0, place), before) !== undefined;
  };
  const pick = (): unknown => {
    if (spec.kind !== 'choice') return spec.suggest?.find((value) => value !== undefined);
    const usable = options.filter(({ deliberate }) => !deliberate);
    const suggestions = (spec.suggest ?? []).filter((value) => offered(value, usable));
    const usual = suggestions.find((value) => whyNot(value) === undefined);
    if (usual !== undefined) return usual;
    if (faultBefore()) return suggestions[0];
    const isLegal = ({ value }: Option): boolean => whyNot(value) === undefined;
    const first = usable.findIndex(isLegal);
    return first < 0 || usable.slice(first + 1).some(isLegal) ? undefined : usable[first]?.value;
  };
  // A choice that an earlier field has since taken off the list is dropped.
  const raw = valueAt(given, path);
  const stated = spec.kind === 'choice' && !offered(raw) ? undefined : raw;
  const found = stated === undefined && spec.required ? pick() : stated;
  const typed =
    spec.kind !== 'choice' && spec.kind !== 'point' && found !== undefined && found !== null;
  const value = typed ? textOf(found) : found;

  let choices: Choice[] | undefined;
  return {
    ...spec,
    options,
    key: path.join('.'),
    value,
    suggested: stated === undefined && value !== undefined,
    choices() {
      // Judging a folded option against every way to fill an earlier field would cost too much in a fleet.
      const judged =
        choices === undefined && !(spec.folded !== undefined && gapBefore()) && !faultBefore();
      return (choices ??= options.flatMap((option) => {
        const chosen = value !== undefined && sameJson(option.value, value);
        const problem = judged ? whyNot(option.value) : undefined;
        return problem?.code === 'forbidden' && !chosen
          ? []
          : { ...option, chosen, whyNot: problem?.message };
      }));
    },
    with: (next) =>
      next === undefined || next === ''
        ? withValue(given, entry && !holdsMore(given, spec) ? entry : path, undefined)
        : withValue(given, path, next),
    ...(entry &&
      valueAt(given, entry) !== undefined && { remove: () => withValue(given, entry, undefined) }),
  };
}

/** A value as it is typed on one line: `front: 3, left: 1`. */
export function textOf(value: unknown): string {
  const inner = (entry: unknown): string =>
    isList(entry) ? `[${textOf(entry)}]` : isMapping(entry) ? `{${textOf(entry)}}` : textOf(entry);
  if (isList(value)) return value.map(inner).join(', ');
  if (!isMapping(value)) return String(value);
  return Object.entries(value)
    .map(([key, entry]) => `${key}: ${inner(entry)}`)
    .join(', ');
}

/** The value of a point field for a place on the stage, pulled in to the field's reach. */
export function pointToward({ grid }: Field, place: Spot): Spot {
  const { origin = { x: 0, y: 0 }, decimals = 0, reach = Infinity, centre = origin } = grid ?? {};
  const [x, y] = [place.x - centre.x, place.y - centre.y];
  const share = Math.min(1, reach / Math.hypot(x, y) || 0);
  const snapped = (snap: (value: number) => number): Spot => {
    const along = (length: number): number =>
      snap(length * share * 10 ** decimals) / 10 ** decimals + 0;
    return { x: along(x), y: along(y) };
  };
  const nearest = snapped(Math.round);
  const step = Math.hypot(nearest.x, nearest.y) > reach ? snapped(Math.trunc) : nearest;
  return { x: step.x + (centre.x - origin.x), y: step.y + (centre.y - origin.y) };
}

/** Where on the stage a point field's value is. */
export function placeOf({ grid, value }: Field): Spot | undefined {
  if (!grid || value === null) return undefined;
  const [x = 0, y = 0] = ['x', 'y'].map((axis) => Number(valueAt(value, [axis])) || 0);
  return { x: grid.origin.x + x, y: grid.origin.y + y };
}
