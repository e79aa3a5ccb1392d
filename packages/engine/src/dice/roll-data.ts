import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { Digest, Figure, Id, type Infer, Seq } from '../schema/values';
import { Part, Pool } from './pool';

export const flag = z.literal(true).optional();

/** The links that made a roll's key. Without `seat`, the roll is uncut. */
const Cut = z.strictObject({ host: Digest, seat: Digest.optional() });
export type Cut = Infer<typeof Cut>;

export const RollData = z.strictObject({
  name: z
    .string()
    .max(LIMITS.id)
    .regex(/^[a-z0-9][a-z0-9-]*$/),
  /** The ship that it is thrown for. */
  ship: Id,
  ...Pool.shape,
  parts: z.array(Part).max(2 * LIMITS.list),
  /** The least total that succeeds, where that is known when the dice are thrown. */
  needs: Figure.optional(),
  faces: z.array(z.number().int().min(1).max(256)).min(1).max(LIMITS.faces).optional(),
  total: Figure,
  source: z.enum(['engine', 'typed', 'kept']),
  draw: Seq.optional(),
  /** On a kept roll: the earlier roll, and how many dice were added to it. */
  from: Seq.optional(),
  gained: Pool.shape.dice.optional(),
  /** On a kept total without faces: it was thrown with another number of dice. */
  diceChanged: flag,
  cut: Cut.optional(),
});
export type RollData = Infer<typeof RollData>;
