import * as z from 'zod';
import { Amount } from '../dice/code';
import { isMapping, withHints } from '../schema/input-hints';
import { gameMaster, player } from '../schema/rights';
import { Id, type Infer, list, Text } from '../schema/values';

export const Adjustment = withHints(z.strictObject({ amount: Amount, why: Text.optional() }), {
  tidy: (raw) => (isMapping(raw) ? raw : { amount: raw }),
  also: { type: ['string', 'integer'] },
});

export const COMMON_FIELDS = {
  why: player(Text).optional(),
  adjust: gameMaster(z.record(Id, list(Adjustment))).optional(),
  force: gameMaster(z.boolean()).optional(),
};

/** An order as the log holds it. Who gave it is on the envelope, and typed dice are in their rolls. */
export type Order = Infer<z.ZodObject<typeof COMMON_FIELDS>> & { readonly do: string };
