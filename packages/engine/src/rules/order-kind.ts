import * as z from 'zod';
import { codeOf } from '../dice/code';
import { type Part, sum } from '../dice/pool';
import type { Thrown } from '../dice/typed-roll';
import { own } from '../schema/input-hints';
import type { Infer } from '../schema/values';
import type { Headline } from './headline';
import type { Voice } from './voice';
import type { BattleState } from './battle';
import type { Procedure, RollRequest } from './procedure';
import { COMMON_FIELDS, type Order } from '../events/order';

export type OrderWith<S extends z.ZodRawShape> = Order & Infer<z.ZodObject<S, z.core.$strict>>;

/** A roll that may come up. Typed dice are checked against it before anything is drawn. */
export interface PossibleRoll extends RollRequest {
  /** An earlier roll whose total, or `atLeast` if that is more, is added to `needs`. */
  readonly against?: { readonly roll: string; readonly atLeast?: number };
  /** An earlier roll whose total is added to `needs` as well, after `against`. */
  readonly plus?: string | undefined;
  /** Earlier rolls that decide this pool. Until they are typed, this roll cannot be typed either. */
  readonly awaits?: readonly string[];
}

export interface Plan {
  /** A function, since a simulation never needs the list. */
  readonly rolls?: () => readonly PossibleRoll[];
  /**
   * Absent for an order that has no outcome. It should call a generator that is declared once: V8 takes
   * longer to start a new generator function than to play the rest of an order.
   */
  play?(): Procedure;
}

export const possibleRolls = (plan: Plan): readonly PossibleRoll[] => plan.rolls?.() ?? [];

/** The first of an order's rolls that has a role. */
export const rollFor = <R extends { readonly name: string }>(
  role: RollRole,
  { roles }: Pick<OrderKind, 'roles'>,
  rolls: readonly R[],
): R | undefined => rolls.find(({ name }) => own(roles, name) === role);

/** Whether an order of this kind rolls to hit. */
export const rollsToHit = (kind: Pick<OrderKind, 'roles'> | undefined): boolean =>
  Object.values(kind?.roles ?? {}).includes('hit');

export interface CheckOptions {
  /** People will be asked for what the order leaves open. */
  readonly asked: boolean;
  /** The order's typed dice. They may make a plan's `rolls` more exact, but never change its `play`. */
  readonly typed: Readonly<Record<string, Thrown>>;
}

/**
 * `hit` decides whether an attack lands, once any `prerequisite` is met. The more that `harm` beats
 * `resistance` by, the more it does. A `table` roll picks a row, so higher is no better.
 */
export type RollRole = 'prerequisite' | 'hit' | 'harm' | 'resistance' | 'table';

/** Whose an order, a roll or a question is. */
export interface Party {
  readonly ship?: string | undefined;
  /** The id of a character aboard; absent for the nameless crew. */
  readonly person?: string | undefined;
}

export interface OrderDefinition<O, B extends BattleState> {
  readonly do: string;
  /** What it does, as a menu would say it. */
  readonly summary: string;
  /** common.seats: whether a player may give it, as well as the game master. By default not. */
  readonly givenBy?: 'player' | 'gm';
  /** Those whom it acts for, where its `ownShip` fields do not say so. A seat must hold them all. */
  actors?(battle: B, order: O): readonly Party[];
  /** What the map has against an order that the rules allow, so that giving it is a ruling. */
  againstMap?(battle: B, order: O): string | undefined;
  /** It is still taken once the battle has ended. */
  readonly afterEnd?: boolean;
  /** The names of all the rolls that this kind of order ever makes. */
  rolls?(battle: B): readonly string[];
  /** What those rolls are for, where the odds and the report need to know. */
  readonly roles?: Readonly<Record<string, RollRole>>;
  /** Those of them that take no `adjust`, beside any that picks a row of a table. */
  readonly unadjustable?: readonly string[];
  /** It has a difficulty that `adjust` can change. */
  readonly difficulty?: boolean;
  /** Refuses the order, or says how it will be played. */
  check(battle: B, order: O, options: CheckOptions): Plan;
  /** What whoever gave a legal order should know about how it will be played. */
  warnings?(battle: B, order: O, options: Pick<CheckOptions, 'asked'>): string[];
  tell(order: O, say: Voice<B>): string;
  /** The order in one line. It may be unfinished, with outcomes still to come. */
  headline?(order: O, say: Voice<B>): Headline;
}

export interface OrderKind<O extends Order = Order> extends OrderDefinition<O, BattleState> {
  readonly schema: z.ZodObject;
}

/** Gives a rule set the function with which it defines its orders. */
export function ordersOf<B extends BattleState>() {
  return <S extends z.ZodRawShape>({
    fields,
    ...definition
  }: { readonly fields: S } & OrderDefinition<OrderWith<S>, B>): OrderKind<OrderWith<S>> => ({
    schema: z.strictObject({ do: z.literal(definition.do), ...fields, ...COMMON_FIELDS }),
    ...definition,
  });
}

/** The game master's modifiers to a roll, as parts of its pool. */
export function adjustments(order: Pick<Order, 'adjust'>, name: string): Part[] {
  if (!order.adjust) return [];
  return (own(order.adjust, name) ?? []).map(({ amount, why }) => ({
    part: 'adjust',
    ...codeOf(amount),
    why,
  }));
}

export function difficultyAdjustment(order: Pick<Order, 'adjust'>): number {
  return sum(adjustments(order, 'difficulty').map(({ pips }) => pips));
}
