import * as z from 'zod';
import { causesOf, unwrap } from '../base/result';
import { idFrom } from '../base/keywords';
import { LIMITS } from '../base/limits';
import { spaced } from '../base/words';
import { parsePool } from '../dice/parse-pool';
import { sumOf } from '../dice/pool';
import type { Order } from '../events/order';
import { adjustments } from '../rules/order-kind';
import type { RollRequest } from '../rules/procedure';
import { Whole } from '../schema/values';
import { fault, fitting } from './fault';

export interface RollOptions {
  /** Whole numbers to add, each by the name of its reason. */
  readonly plus?: Readonly<Record<string, number>>;
  /** The least total that succeeds. */
  readonly needs?: number;
}

const Dice = z.string();
const Options = z.strictObject({
  plus: z.record(z.string().regex(/[a-z]/i), Whole).optional(),
  needs: Whole.optional(),
});

/** The request for dice such as `2d6+1`, with the game master's adjustments. */
export function requestFor(
  { order, place }: { readonly order: Order; readonly place: string },
  name: string,
  ship: string,
  dice: string,
  options: RollOptions = {},
): RollRequest {
  const here = `${place}: the ${name} roll`;
  const { plus = {}, needs } = fitting(here, Options, options);
  const read = parsePool(fitting(here, Dice, dice));
  if (!read.ok) fault(here, causesOf(read.problems));
  const pool = unwrap(read);
  const reasons = Object.entries(plus).filter(([, pips]) => pips !== 0);
  const parts = [
    { part: 'dice', dice: pool.dice, pips: pool.modifier },
    ...reasons.map(([why, pips]) => ({ part: idFrom(spaced(why), LIMITS.id), dice: 0, pips })),
    ...adjustments(order, name),
  ];
  const sum = sumOf(parts);
  return { ...pool, dice: Math.max(1, sum.dice), modifier: sum.pips, name, ship, parts, needs };
}
