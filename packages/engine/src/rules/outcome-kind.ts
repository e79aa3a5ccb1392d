import * as z from 'zod';
import type { LogEvent, Outcome, OutcomeData } from '../events/events';
import { type Infer, RuleId } from '../schema/values';
import type { BattleState } from './battle';
import type { Voice } from './voice';

export interface OutcomeMeaning<D, B extends BattleState> {
  /** The outcome in a sentence or two; by default nothing, for one that its order's own sentence covers. */
  tell(data: D, say: Voice<B>): string;
  /** The new values of whatever it changes outside a ship's sheet. It is pure, and applies no rule. */
  evolve?(battle: B, data: D): Partial<B>;
  /** How much damage `ship` took, in the rule set's points. */
  harm?(data: D): number;
}

/** One type of outcome: its data, and what that means to a reader and to the state. */
export interface OutcomeKind<D = object> extends OutcomeMeaning<D, BattleState> {
  readonly type: string;
  readonly schema: z.ZodType;
}

type DataWith<S extends z.ZodRawShape> = Infer<z.ZodObject<S, z.core.$strict>>;

/** Gives a rule set the function with which it defines its outcomes. */
export function outcomesOf<B extends BattleState>() {
  return <S extends z.ZodRawShape>({
    type,
    fields,
    ...meaning
  }: { readonly type: string; readonly fields: S } & Partial<
    OutcomeMeaning<DataWith<S>, B>
  >): OutcomeKind<DataWith<S>> => ({
    type,
    schema: z.strictObject({ rule: RuleId, ...fields }),
    tell: () => '',
    ...(meaning as Partial<OutcomeMeaning<DataWith<S>, BattleState>>),
  });
}

export function isOutcomeOf<D>(
  event: LogEvent,
  kind: OutcomeKind<D>,
): event is Outcome<D & OutcomeData> {
  return event.type === kind.type;
}
