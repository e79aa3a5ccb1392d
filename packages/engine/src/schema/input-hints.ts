import type * as z from 'zod';
import { matchKeyword } from '../base/keywords';

/**
 * How people may type a value whose schema is strict. The log holds only the strict form; `forgive`
 * reads these hints to get there from a battle file, so that each shape is written once.
 */
export interface InputHints {
  /** Stands in when the key is left out. A function is handed the keys that come before it. */
  readonly fallback?: unknown;
  /** Turns another way of writing the value into the schema's own. It may `reject`. */
  readonly tidy?: (raw: unknown) => unknown;
  /** The reverse of `tidy`, for writing a battle file as a person would. */
  readonly brief?: (value: never) => unknown;
  /** Those other ways as JSON Schema, for editors. */
  readonly also?: z.core.JSONSchema.BaseSchema;
  /** On a union of objects, such as the kinds of ship: which of them a value is. */
  readonly variants?: Variants;
  /** On one of those objects: what it is called in a message, such as `a craft`. */
  readonly title?: string;
  /** The rules version that brought the value, or that widened what it took `before`. */
  readonly since?: { readonly version: number; readonly before?: z.ZodType };
  /** On a field of an order: who may state it. The functions in `rights.ts` set it. */
  readonly right?: Right;
}

export type Right =
  | { readonly is: 'gm' | 'result' | 'ship' }
  | { readonly is: 'player'; readonly excess?: (battle: never, order: never) => string | undefined }
  | {
      readonly is: 'measured';
      readonly read: (battle: never, order: never) => string | number | undefined;
    }
  | { readonly is: 'reaction' | 'spending'; readonly standing: Standing };

/** How a seat may answer a field's question once and for all. With no options, it is only an offer. */
export interface Standing {
  readonly label: string;
  readonly options: readonly {
    readonly value: string | number | boolean;
    readonly label: string;
  }[];
}

export interface Variants {
  /** The keys that decide, which a form asks for first. */
  readonly keys: z.ZodRawShape;
  /** Takes a value as typed or in its strict form, and never throws. */
  pick(raw: unknown): z.ZodObject;
}

const HINTS = new WeakMap<z.core.$ZodType, InputHints>();

export const hintsOf = (schema: z.core.$ZodType): InputHints => HINTS.get(schema) ?? {};

/** A copy of the schema with these hints. Add them last: zod's refining methods drop them. */
export function withHints<S extends z.ZodType>(schema: S, hints: InputHints): S {
  const copy = schema.clone();
  HINTS.set(copy, { ...hintsOf(schema), ...hints });
  return copy;
}

export type Siblings = Readonly<Record<string, unknown>>;

/** Required in the log, and filled in where people leave it out. */
export function byDefault<S extends z.ZodType>(
  schema: S,
  fallback: Partial<z.infer<S>> | z.infer<S> | ((earlier: Siblings) => unknown),
): S {
  return withHints(schema, { fallback });
}

export const isMapping = (raw: unknown): raw is Record<string, unknown> =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw);

export const isList = (raw: unknown): raw is unknown[] => Array.isArray(raw);

/** The value that someone typed under a key, however they spelt the key. */
export const keyIn = (raw: Siblings, key: string): unknown =>
  raw[matchKeyword(key, Object.keys(raw)) ?? key];

/** Whether a value has no more than so many levels of lists and mappings. */
export function nestsWithin(levels: number, raw: unknown): boolean {
  if (typeof raw !== 'object' || raw === null) return true;
  return levels > 0 && Object.values(raw).every((inner) => nestsWithin(levels - 1, inner));
}

/** An entry of a record whose keys are ids: `constructor` is a fine name for a ship. */
export function own<V>(
  record: Readonly<Partial<Record<string, V>>> | undefined,
  key: string,
): V | undefined {
  const value = record?.[key];
  // Asking whose a key is took a tenth of a simulation, and a record inherits nothing else.
  const mayBeInherited = typeof value === 'function' || key === '__proto__';
  return mayBeInherited && !Object.hasOwn(record ?? {}, key) ? undefined : value;
}
