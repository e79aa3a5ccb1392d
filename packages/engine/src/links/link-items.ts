import * as z from 'zod';
import { nestsWithin } from '../schema/input-hints';
import { LIMITS } from '../base/limits';
import { Digest, type Infer } from '../schema/values';

/** An event's data is hashed before it is validated, and hashing recurses, so its depth is limited here. */
const Data = z.record(z.string(), z.unknown()).refine((data) => nestsWithin(LIMITS.nesting, data));

/**
 * What a link holds for each event: only what cannot be worked out again, and 0 if that is nothing.
 * docs/log-format.md specifies it.
 */
export const Item = z.union([
  z.literal(0),
  z.strictObject({
    /** The event's type and data, where the rules do not give them. */
    t: z.string().optional(),
    d: Data.optional(),
    cause: z.number().optional(),
    /** Short for an `order-given` event: its order, and then its other fields. */
    o: Data.optional(),
    asked: z.literal(true).optional(),
    replaces: z.number().optional(),
    /** A typed roll's faces or total, the faces of a draw whose key is not known, or a choice. */
    faces: z.array(z.number().int()).optional(),
    total: z.number().int().optional(),
    drawn: z.array(z.number().int()).optional(),
    value: z.union([z.string(), z.number(), z.boolean()]).optional(),
    /** Short for a `cut-asked` event that asks this chain. */
    ask: Digest.optional(),
    /** The links of a roll's `cut`. */
    host: Digest.optional(),
    seat: Digest.optional(),
    by: z.string().optional(),
    /** Where it is not the previous event's: the time, or the seconds since, or null for none. */
    at: z.union([z.string(), z.number().int().min(-1e9).max(1e9), z.null()]).optional(),
    /** Only where it is wrong. */
    hash: Digest.optional(),
  }),
]);
export type Item = Infer<typeof Item>;
export type Fields = Exclude<Item, 0>;

/** A time in UTC to the second, as events hold it. */
export const formatTime = (milliseconds: number): string =>
  new Date(milliseconds).toISOString().replace(/\.\d+Z$/, 'Z');

/** An item's `at`, for an event that follows one recorded at `previous`. */
export function packTime(previous: string | undefined, at: string | undefined): Fields['at'] {
  if (at === previous) return undefined;
  if (at === undefined || previous === undefined) return at ?? null;
  const seconds = Math.round((Date.parse(at) - Date.parse(previous)) / 1000);
  return Math.abs(seconds) <= 1e9 && unpackTime(previous, seconds) === at ? seconds : at;
}

export function unpackTime(previous: string | undefined, at: Fields['at']): string | undefined {
  if (typeof at === 'number') return formatTime((Date.parse(previous ?? '') || 0) + 1000 * at);
  return at === undefined ? previous : (at ?? undefined);
}
