import * as z from 'zod';
import { Refusal, refuseAs } from '../base/result';
import { isMapping } from '../schema/input-hints';
import { inPlainWords } from '../schema/issues';

/** A mistake in a game's file, as opposed to an order that its rules refuse. */

/** `place` is the file and the member, such as `skirmish.js: orders.fire`. */
export const fault = (place: string, cause: string): never =>
  refuseAs('game-fault', `${place}: ${cause}`);

export const isFault = ({ problems }: Pick<Refusal, 'problems'>): boolean =>
  problems.some(({ code }) => code === 'game-fault');

/** Gives the value back if it fits the schema. */
export function fitting<T>(place: string, schema: z.ZodType, value: T): T {
  const [issue] = schema.safeParse(value, { error: inPlainWords }).error?.issues ?? [];
  if (!issue) return value;
  return fault([place, issue.path.join('.')].filter(Boolean).join(': '), issue.message);
}

/** Runs a game's own code, and names the place of whatever it throws, a refusal aside. */
export function blaming<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return fault(place, `it threw ${String(error)}`);
  }
}

/** A definition in which each function, however deep, is blamed for what it throws. */
export function guarded<T>(file: string, member: T, path: readonly string[] = []): T {
  if (typeof member === 'function') {
    const place = `${file}: ${path.join('.')}`;
    return ((...given: unknown[]): unknown =>
      blaming<unknown>(place, () => Reflect.apply(member, undefined, given))) as T;
  }
  if (Array.isArray(member))
    return member.map((inner: unknown, index) => guarded(file, inner, [...path, `${index}`])) as T;
  if (!isMapping(member) || Object.getPrototypeOf(member) !== Object.prototype) return member;
  if (member instanceof z.ZodType) return member;
  const entries = Object.entries(member).map(([key, inner]) => [
    key,
    guarded(file, inner, [...path, key]),
  ]);
  return Object.fromEntries(entries) as T;
}
