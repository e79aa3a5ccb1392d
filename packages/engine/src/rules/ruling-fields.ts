import type { Path } from '../base/result';
import { type Details, field, type FieldSpec } from './field-spec';

/** common.ruling. A ruling's form also says what can be added to, and within what limits. */

/** A value that a ruling can set or add to. Its hint is what stands now. */
export const setting = (
  path: Path,
  label: string,
  now: number | string | null,
  details: Details = {},
): FieldSpec =>
  field(typeof now === 'string' ? 'text' : 'number', ['set', ...path], {
    label,
    hint: String(now ?? 'none'),
    now,
    ...details,
  });

export interface Counter extends Pick<FieldSpec, 'min' | 'max'> {
  /** Its keys under `set`, such as `['shields', 'front']`. */
  readonly path: Path;
  /** A number, or a die code such as a crew's skill. */
  readonly now: number | string;
}

/** The numbers behind a field: its own, or a point's two. */
export function countersIn({ path: [, ...path], now, min, max }: FieldSpec): Counter[] {
  if (now === undefined || now === null) return [];
  if (typeof now !== 'object') return [{ path, now, min, max }];
  return (['x', 'y'] as const).map((axis) => ({
    path: [...path, axis],
    now: now[axis],
    min: -Infinity,
  }));
}
