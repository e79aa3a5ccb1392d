import * as z from 'zod';
import { matchKeyword } from '../base/keywords';
import type { Problem } from '../base/result';
import { forgive } from '../schema/forgive';
import { isMapping } from '../schema/input-hints';

/** `reserve` is the battle file's key and no game's, so it is taken off a ship before its game reads it. */

const Flag = z.strictObject({ reserve: z.boolean().optional() });

interface Flagged {
  readonly ship: unknown;
  readonly reserve: boolean;
  readonly problems: readonly Problem[];
}

export function takeReserveFlag(raw: unknown): Flagged {
  if (!isMapping(raw)) return { ship: raw, reserve: false, problems: [] };
  const part = (wanted: boolean): object =>
    Object.fromEntries(
      Object.entries(raw).filter(([key]) => wanted === !!matchKeyword(key, ['reserve'])),
    );
  const flag = forgive(Flag, part(true));
  return {
    ship: part(false),
    reserve: flag.ok && flag.value.reserve === true,
    problems: flag.ok ? [] : flag.problems,
  };
}
