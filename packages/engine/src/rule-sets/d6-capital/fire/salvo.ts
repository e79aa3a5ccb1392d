import * as z from 'zod';
import type { OrderWith } from '../../../rules/order-kind';
import { measured, ownShip, player, reaction, statedResult } from '../../../schema/rights';
import { Count, Id, Positive, Whole } from '../../../schema/values';
import { addedIn } from '../../../schema/versions';
import type { Battery } from '../guns';
import type { Actor } from '../pools';
import { CREW_FIELDS } from '../rolling';
import { Arc, inDice, Range } from '../terms';
import { arcStruck, firingArc, rangeOnMap } from './on-map';

const AIM = {
  weapon: player(Id),
  guns: player(Positive).optional(),
  from: measured(Arc, firingArc).optional(),
};

/** The fields that `fire` and `tractor` share. */
export const ATTACK_FIELDS = {
  ...CREW_FIELDS,
  ...AIM,
  target: player(Id),
  range: measured(Range, rangeOnMap).optional(),
  evade: reaction(z.boolean(), {
    label: 'When fired on',
    options: [
      { value: true, label: 'Always evade' },
      { value: false, label: 'Never evade' },
    ],
  }).optional(),
};
export type AttackOrder = OrderWith<typeof ATTACK_FIELDS>;

/** common.stated */
const Result = z.union([
  z.literal('miss'),
  addedIn(3, z.literal('hit')),
  z.strictObject({ points: Count }),
  z.strictObject({ ion: inDice(Count) }),
  addedIn(2, z.strictObject({ margin: Whole })),
]);

export const FIRE_FIELDS = {
  ...ATTACK_FIELDS,
  arc: measured(Arc, arcStruck).optional(),
  with: player(
    z
      .array(z.strictObject({ ship: ownShip(Id), ...AIM }))
      .min(1)
      .max(3),
  ).optional(),
  result: statedResult(Result).optional(),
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
