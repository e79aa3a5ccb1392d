import * as z from 'zod';
import type { OrderWith } from '../../../rules/order-kind';
import { Count, Id, Positive, Whole } from '../../../schema/values';
import { addedIn } from '../../../schema/versions';
import type { Battery } from '../guns';
import type { Actor } from '../pools';
import { CREW_FIELDS } from '../rolling';
import { Arc, inDice, Range } from '../terms';

const AIM = { weapon: Id, guns: Positive.optional(), from: Arc.optional() };

/** The fields that `fire` and `tractor` share. */
export const ATTACK_FIELDS = {
  ...CREW_FIELDS,
  ...AIM,
  target: Id,
  range: Range.optional(),
  evade: z.boolean().optional(),
};
export type AttackOrder = OrderWith<typeof ATTACK_FIELDS>;

/** common.stated */
const Result = z.union([
  z.literal('miss'),
  z.strictObject({ points: Count }),
  z.strictObject({ ion: inDice(Count) }),
  addedIn(2, z.strictObject({ margin: Whole })),
]);

export const FIRE_FIELDS = {
  ...ATTACK_FIELDS,
  arc: Arc.optional(),
  with: z
    .array(z.strictObject({ ship: Id, ...AIM }))
    .min(1)
    .max(3)
    .optional(),
  result: Result.optional(),
};
export type FireOrder = OrderWith<typeof FIRE_FIELDS>;

/** An attack order whose guns have been found. */
export interface Salvo {
  readonly actor: Actor;
  readonly order: AttackOrder;
  readonly leader: Battery;
  /** The batteries that join in if the coordination succeeds. */
  readonly others: readonly Battery[];
  /** The target's arc that is struck. */
  readonly arc: Arc;
}
