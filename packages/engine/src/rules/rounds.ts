import { listed } from '../base/words';
import type { Order } from '../events/order';
import type { BattleState } from './battle';
import { InitiativeSet } from './common-outcomes';
import { headline, type Headline } from './headline';
import { conclude, type Procedure, type RollRequest } from './procedure';
import { Voice } from './voice';

/** What the orders that open and close a round have in common in every game. */

/** The ship whose place matters is often not the first. */
const MOST_NAMED = 3;

export const INITIATIVE = {
  do: 'initiative',
  summary: 'Roll initiative',
  givenBy: 'gm',
  rolls: ({ ships }: BattleState) => ships.map(({ id }) => id),
  tell: () => 'The ships roll initiative.',
  headline(_order: Order, say: Voice): Headline {
    const ranks = say.outcome(InitiativeSet)?.ranks ?? [];
    const [first, ...next] = ranks.slice(0, MOST_NAMED).map(({ ship }) => say.short(ship));
    const then = ranks.length > 2 && `then ${listed(next)}`;
    return headline('Initiative', 'plain', first && `${first} goes first`, then);
  },
} as const;

/** Rolls for each ship in turn. Highest acts first, and ties keep the order in which the ships are listed. */
export function* rankShips<R extends { readonly request: RollRequest }>(
  rule: string,
  rolls: readonly R[],
  totalOf: (roll: R) => Procedure<number>,
): Procedure {
  const scores = [];
  for (const roll of rolls) scores.push({ ship: roll.request.ship, total: yield* totalOf(roll) });
  yield* conclude(rule, InitiativeSet, { ranks: scores.sort((a, b) => b.total - a.total) });
}

export const END_ROUND = {
  do: 'end-round',
  summary: 'End the round',
  givenBy: 'gm',
  fields: {},
  tell: (_order: Order, say: Voice) => `Round ${say.before.round} ends.`,
  headline: (_order: Order, say: Voice) => headline(`Round ${say.before.round} ends`),
} as const;
