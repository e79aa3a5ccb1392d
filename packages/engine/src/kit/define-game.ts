import * as z from 'zod';
import { capitalised, spaced } from '../base/words';
import type { Shapes } from '../events/events';
import type { BattleState, ShipOf } from '../rules/battle';
import { commonOrders, roundEnded } from '../rules/common-orders';
import * as COMMON_OUTCOMES from '../rules/common-outcomes';
import type { Game } from '../rules/game';
import { PLAIN_FITNESS } from '../rules/goals/fitness';
import { GoalsSet } from '../rules/goals/order';
import type { OrderKind } from '../rules/order-kind';
import type { OutcomeKind } from '../rules/outcome-kind';
import { type RuleSet, succeed } from '../rules/rule-set';
import { shipJoined } from '../rules/ship-joined';
import { TurnEnded } from '../rules/turns';
import { changeShip, plainAttackIn } from './outcomes';
import { linesOf, ownValues } from './plain-words';

type Needed = 'id' | 'version' | 'spec' | 'sheet' | 'sheetOf';
/** The members that are themselves given member by member. */
type Parts = 'forms' | 'narration' | 'autopilot' | 'fitness';

/** A game as it is written. Whatever it leaves out has a default. */
export type GameDefinition<B extends BattleState = BattleState> = Pick<Game<B>, Needed> &
  Partial<Omit<Game<B>, Needed | Parts>> &
  Pick<RuleSet, 'previous' | 'base'> & {
    readonly [P in Parts]?: Partial<Game<B>[P]>;
  } & {
    /** In the order that a menu lists them. One with the name of a common order replaces it. */
    readonly orders: readonly OrderKind[];
    readonly outcomes: readonly OutcomeKind[];
  };

/** Completes a game with the defaults, and with the orders and outcomes that every game has. */
export function defineGame<B extends BattleState>(definition: GameDefinition<B>): RuleSet<B> {
  const game = withDefaults(definition);
  const joined = shipJoined(game);
  const common = commonOrders(game, joined).filter(
    (kind) => !definition.orders.some((own) => own.do === kind.do),
  );
  const orders = [...definition.orders, ...common];
  const outcomes = [
    ...definition.outcomes,
    ...Object.values(COMMON_OUTCOMES),
    ...[GoalsSet, TurnEnded, joined, roundEnded(game)],
  ];
  const order = z.discriminatedUnion('do', orders.map(({ schema }) => schema) as [z.ZodObject]);
  const { options, spec, sheet } = game;
  const rules: RuleSet<B> = {
    ...game,
    orders: new Map(orders.map((kind) => [kind.do, kind])),
    outcomes: new Map(outcomes.map((kind: OutcomeKind) => [kind.type, kind])),
    shapes: { options, spec, sheet, order: order as z.ZodType as Shapes['order'] },
  };
  if (definition.previous) succeed(definition.previous, rules);
  return rules;
}

function withDefaults<B extends BattleState>(definition: GameDefinition<B>): Game<B> {
  const game: Game<B> = {
    name: capitalised(spaced(definition.id)),
    credit: 'A game from outside Broadside.',
    texts: [],
    partNames: {},
    bareNumber: 'total',
    adjustsInDice: false,
    harmUnit: 'point',
    options: z.strictObject({}),
    emptyField: {},
    restorable: {},
    readers: [],
    boarding: { key: 'crew' },
    derive: (_ship, change) => change,
    carriedOver: ({ spec }: ShipOf<B>) => spec,
    *withdraw({ id }) {
      yield* changeShip(game, 'common.withdraw', id, { status: 'withdrawn' });
    },
    stateOf: ownValues,
    sheetLines: (ship) => linesOf(ownValues(ship)),
    healthOf: ({ status }) => Number(status === 'active' || status === 'withdrawn'),
    measureHarm: () => undefined,
    ...definition,
    forms: { orders: {}, example: {}, ...definition.forms },
    narration: {
      disclosure: { sheet: [], open: [], glimpses: new Map() },
      spendingUnit: 'point',
      attackIn: plainAttackIn,
      spendingIn: () => [],
      rangeBetween: () => undefined,
      ...definition.narration,
    },
    autopilot: {
      captain: () => ({ nextOrder: () => undefined, answer: ({ fallback }) => fallback }),
      assumptions: () => [],
      ...definition.autopilot,
    },
    fitness: { ...PLAIN_FITNESS, ...definition.fitness },
  };
  return game;
}

/** The definition that gives a game again, for another to be built on. */
export const definitionOf = (rules: RuleSet): GameDefinition => ({
  ...rules,
  previous: undefined,
  // A reinforcement gets the new game's sheet.
  orders: [...rules.orders.values()].filter((kind) => kind.do !== 'join'),
  outcomes: [...rules.outcomes.values()],
});
