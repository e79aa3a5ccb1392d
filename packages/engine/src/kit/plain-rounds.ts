import type * as z from 'zod';
import { refuse } from '../base/result';
import { Status } from '../events/ship';
import { type BattleState, type Ship, shipIn } from '../rules/battle';
import { RoundEnded } from '../rules/common-outcomes';
import { choice, field, labelOf, NO, type OrderFields, YES } from '../rules/field-spec';
import type { Game } from '../rules/game';
import { type OrderKind, ordersOf } from '../rules/order-kind';
import { conclude, type Procedure, roll, type RollRequest, sequence } from '../rules/procedure';
import { END_ROUND, INITIATIVE, rankShips } from '../rules/rounds';
import { setting } from '../rules/ruling-fields';
import { isMapping } from '../schema/input-hints';
import { Id } from '../schema/values';
import { changeShip } from './outcomes';
import { ownValues } from './plain-words';
import { requestFor } from './plain-roll';

/** The game master's orders, for a game that has none of its own. */

const order = ordersOf<BattleState>();

export const initiative = (
  rule: string,
  place: string,
  diceOf: (ship: Ship) => string,
): OrderKind =>
  order({
    ...INITIATIVE,
    fields: {},

    check({ ships }, order) {
      const requests = ships
        .filter(({ status }) => status === 'active')
        .map((ship) => requestFor({ order, place }, ship.id, ship.id, diceOf(ship)));
      const rolls = requests.map((request) => ({ request }));
      return { rolls: () => requests, play: () => rankShips(rule, rolls, totalOf) };
    },
  });

function* totalOf({ request }: { request: RollRequest }): Procedure<number> {
  return (yield* roll(request)).total;
}

export const endRound = (rule: string): OrderKind =>
  order({
    ...END_ROUND,
    check: ({ round }) => ({ play: () => conclude(rule, RoundEnded, { round: round + 1 }) }),
  });

const RULING = 'common.ruling';

export const ruling = (game: Pick<Game, 'derive' | 'health'>, set: z.ZodObject): OrderKind =>
  order({
    do: 'ruling',
    summary: 'Set values by ruling',
    givenBy: 'gm',
    fields: { ship: Id, set },
    afterEnd: true,
    check(battle, { ship, set, why }) {
      shipIn(battle, ship);
      if (why === undefined) refuse(RULING, 'a ruling needs a "why"');
      if (Object.keys(set).length === 0) refuse(RULING, 'this ruling sets nothing');
      return { play: () => sequence(changeShip(game, RULING, ship, set)) };
    },
    tell: ({ ship }, say) => `The game master rules on ${say.name(ship)}.`,
  });

/** A ruling's form has a field for each single value on the sheet, which shows what stands now. */
export const RULING_FORM: OrderFields = {
  byShip: true,
  rare: true,
  needsWhy: true,
  fields: ({ ship = {} }) => [
    ...Object.entries(ownValues(ship)).flatMap(([key, now]) => {
      if (typeof now === 'boolean') return choice(['set', key], [YES, NO]);
      if (typeof now === 'number') return setting([key], labelOf(key), now);
      return isMapping(now) ? [] : field('text', ['set', key], { hint: String(now) });
    }),
    choice(['set', 'status'], Status.options, { sample: 'active' }),
  ],
};
