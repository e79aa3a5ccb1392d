import * as z from 'zod';
import type { ChoiceValue } from '../events/events';
import { byDefault, hintsOf, withHints } from '../schema/input-hints';
import * as rights from '../schema/rights';
import { valueInWords } from './plain-words';

/** The last round in which a ship used each kind of action. */
export const UsedIn = z.record(z.string(), z.number().int());

type Mark = (field: z.ZodType) => z.ZodType;

/**
 * A schema as anyone would write it, made fit for a log: objects take no unknown key, and a default
 * is filled in as people type, so that the log states every value. `mark` sees each named field.
 */
export function strict(schema: z.core.$ZodType, mark: Mark = (field) => field): z.ZodType {
  const inner = (part: z.core.$ZodType): z.ZodType => strict(part, mark);
  const made = (): z.ZodType => {
    if (schema instanceof z.ZodDefault)
      return byDefault(inner(schema.unwrap()), schema.def.defaultValue as object);
    if (schema instanceof z.ZodOptional) return inner(schema.unwrap()).optional();
    if (schema instanceof z.ZodNullable) return inner(schema.unwrap()).nullable();
    if (schema instanceof z.ZodArray)
      return schema.clone({ ...schema.def, element: inner(schema.element) });
    if (schema instanceof z.ZodRecord)
      return schema.clone({ ...schema.def, valueType: inner(schema.valueType) });
    if (!(schema instanceof z.ZodObject)) return schema as z.ZodType;
    return schema.clone({
      ...schema.def,
      shape: strictFields(schema.shape, mark),
      catchall: z.never(),
    });
  };
  return withHints(made(), hintsOf(schema));
}

export const strictFields = (fields: z.ZodRawShape, mark: Mark = (field) => field): z.ZodRawShape =>
  Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, mark(strict(field, mark))]),
  );

/** A sheet's schema, changed alike for each kind of ship that the game has. */
export function forEachKind<T>(
  sheet: z.ZodType<T>,
  change: (kind: z.ZodObject) => z.ZodType,
): z.ZodType<T> {
  const changed =
    sheet instanceof z.ZodUnion
      ? z.union(sheet.options.map((kind) => forEachKind(kind as z.ZodType, change)))
      : change(sheet as z.ZodType as z.ZodObject);
  return changed as z.ZodType<T>;
}

const MOST_NUMBERS = 12;

/** The values of a field, if it has only a few. */
export function valuesOf(field: z.core.$ZodType): readonly ChoiceValue[] {
  if (field instanceof z.ZodOptional) return valuesOf(field.unwrap());
  if (field instanceof z.ZodEnum) return field.options;
  if (field instanceof z.ZodBoolean) return [false, true];
  if (!(field instanceof z.ZodNumber)) return [];
  const [least, most] = [field.minValue ?? -Infinity, field.maxValue ?? Infinity];
  const length = most - least + 1;
  return length <= MOST_NUMBERS ? Array.from({ length }, (_, step) => least + step) : [];
}

/** A choice that is the target's to make. `label` names it on a seat's page. */
export function reaction<S extends z.ZodType>(label: string, schema: S): z.ZodOptional<S> {
  const options = valuesOf(schema).map((value) => ({ value, label: valueInWords(value) }));
  return rights.reaction(schema, { label, options }).optional();
}
