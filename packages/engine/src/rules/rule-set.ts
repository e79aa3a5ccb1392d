import * as z from 'zod';
import type { Shapes } from '../events/events';
import type { BattleState } from './battle';
import { commonOrders } from './common-orders';
import * as COMMON_OUTCOMES from './common-outcomes';
import type { Game } from './game';
import type { OrderKind } from './order-kind';
import type { OutcomeKind } from './outcome-kind';
import { shipJoined } from './ship-joined';

export * from './game';

export interface RuleSet<B extends BattleState = BattleState> extends Game<B> {
  readonly orders: ReadonlyMap<string, OrderKind>;
  readonly outcomes: ReadonlyMap<string, OutcomeKind>;
  readonly shapes: Shapes;
  /** The version before, for the logs that were begun under it. */
  readonly previous?: RuleSet;
}

/** A game's versions up to this one, oldest first. */
export const versionsUpTo = (rules: RuleSet): RuleSet[] => [
  ...(rules.previous ? versionsUpTo(rules.previous) : []),
  rules,
];

/** Joins a game's own orders and outcomes with those that every game has. */
export function defineRuleSet<B extends BattleState>(
  game: Game<B> & Pick<RuleSet, 'previous'>,
  own: { readonly orders: readonly OrderKind[]; readonly outcomes: readonly OutcomeKind[] },
): RuleSet<B> {
  const joined = shipJoined(game);
  const orders = [...own.orders, ...commonOrders(game, joined)];
  const outcomes: OutcomeKind[] = [...own.outcomes, ...Object.values(COMMON_OUTCOMES), joined];
  const order = z.discriminatedUnion('do', orders.map(({ schema }) => schema) as [z.ZodObject]);
  return {
    ...game,
    orders: new Map(orders.map((kind) => [kind.do, kind])),
    outcomes: new Map(outcomes.map((kind) => [kind.type, kind])),
    shapes: {
      options: game.options,
      spec: game.spec,
      sheet: game.sheet,
      order: order as z.ZodType as Shapes['order'],
    },
  };
}
