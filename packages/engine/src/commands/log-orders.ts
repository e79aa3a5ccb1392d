import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { TypedRoll } from '../dice/typed-roll';
import { PLAIN_EVENTS } from '../events/events';
import { gameMaster, player } from '../schema/rights';
import { Id, type Infer, Name, Seq, Text, Whole } from '../schema/values';

/** A host puts the seat's name in its place. */
const by = player(Name).optional();

const dispute = PLAIN_EVENTS['dispute-raised'].shape;
const phrase = PLAIN_EVENTS['phrase-added'].shape;

/** Dice that an amendment needs and the log does not have, for one roll of the order `seq`. */
const MoreDice = z
  .strictObject({ seq: Seq, roll: Id, faces: TypedRoll.optional(), total: Whole.optional() })
  .refine(
    ({ faces, total }) => (faces === undefined) !== (total === undefined),
    'give the faces or the total',
  );

/** Orders about the log rather than the battle. They cannot be undone or amended. Only those marked are a player's. */
export const LOG_ORDERS = {
  undo: player(
    z.strictObject({
      do: z.literal('undo'),
      count: gameMaster(Whole.min(1).max(LIMITS.list)).optional(),
      why: player(Text).optional(),
      by,
    }),
  ),
  amend: z.strictObject({
    do: z.literal('amend'),
    seq: Seq,
    set: z.record(z.string(), z.unknown()).optional(),
    drop: z.boolean().optional(),
    more: z.array(MoreDice).max(LIMITS.list).optional(),
    why: Text,
    by,
  }),
  reverse: z.strictObject({ do: z.literal('reverse'), why: Text, by }),
  dispute: player(
    z.strictObject({
      do: z.literal('dispute'),
      seq: player(dispute.seq),
      text: player(dispute.text),
      why: player(dispute.why),
      by,
    }),
  ),
  resolve: z.strictObject({
    do: z.literal('resolve'),
    ...PLAIN_EVENTS['dispute-resolved'].shape,
    by,
  }),
  phrase: player(
    z.strictObject({
      do: z.literal('phrase'),
      text: player(phrase.text),
      why: player(phrase.why),
      by,
    }),
  ),
};

export type LogOrder = Infer<(typeof LOG_ORDERS)[keyof typeof LOG_ORDERS]>;
export type LogOrderOf<Name extends LogOrder['do']> = Extract<LogOrder, { do: Name }>;
