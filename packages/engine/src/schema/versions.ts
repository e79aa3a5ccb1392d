import * as z from 'zod';
import { memoised } from '../base/memoised';
import { hintsOf, withHints } from './input-hints';

/** A field that a rules version adds to the version before. */
export const addedIn = <S extends z.ZodType>(version: number, schema: S): S =>
  withHints(schema, { since: { version } });

/** A value that takes more from a rules version on than it took `before`. */
export const widenedIn = <S extends z.ZodType>(version: number, before: z.ZodType, schema: S): S =>
  withHints(schema, { since: { version, before } });

/** Whether these are the same schema, or hold the same schemas. */
function alike(one: object, other: unknown): boolean {
  if (one instanceof z.ZodType) return one === other;
  const held = Object.values(one);
  return Object.values(other as object).every((schema, index) => schema === held[index]);
}

/** Gives any schema as it stands with the additions up to this version. */
export function schemasOf(version: number): <S extends z.ZodType>(schema: S) => S {
  const at = memoised((schema: z.ZodType): z.ZodType => {
    const { since, variants, ...hints } = hintsOf(schema);
    if (since?.before && since.version > version)
      return withHints(at(since.before), { ...hints, ...hintsOf(at(since.before)) });
    const parts = partsOf(schema);
    if (Object.entries(parts).every(([key, part]) => alike(part, Reflect.get(schema.def, key))))
      return schema;
    return withHints(schema.clone(z.util.mergeDefs(schema.def, parts) as never), {
      ...hints,
      ...(variants && { variants: { ...variants, pick: (raw) => get(variants.pick(raw)) } }),
    });
  });
  const get = <S extends z.core.$ZodType>(schema: S): S => at(schema as never) as never;

  function exists(field: z.core.$ZodType): boolean {
    const { since } = hintsOf(field);
    if (since && since.version > version) return since.before !== undefined && exists(since.before);
    return !(field instanceof z.ZodOptional) || exists(field.unwrap());
  }

  function partsOf(schema: z.ZodType): Record<string, object> {
    if (schema instanceof z.ZodOptional) return { innerType: get(schema.unwrap()) };
    if (schema instanceof z.ZodArray) return { element: get(schema.element) };
    if (schema instanceof z.ZodUnion) return { options: schema.options.filter(exists).map(get) };
    if (schema instanceof z.ZodRecord)
      return { keyType: get(schema.keyType), valueType: get(schema.valueType) };
    if (!(schema instanceof z.ZodObject)) return {};
    const fields = Object.entries<z.ZodType>(schema.shape).filter(([, field]) => exists(field));
    return { shape: Object.fromEntries(fields.map(([key, field]) => [key, get(field)])) };
  }
  return get;
}
