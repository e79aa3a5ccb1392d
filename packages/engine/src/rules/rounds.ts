import type { Order } from '../events/order';
import type { BattleState } from './battle';
import { InitiativeSet } from './common-outcomes';
import { headline, type Headline } from './headline';
import { conclude, type Procedure, type RollRequest } from './procedure';
import { Voice } from './voice';

/** What the orders that open and close a round have in common in every game. */

export const INITIATIVE = {
  do: 'initiative',
  summary: 'Roll initiative',
  givenBy: 'gm',
  rolls: ({ ships }: BattleState) => ships.map(({ id }) => id),
  tell: () => 'The ships roll initiative.',
  headline(_order: Order, say: Voice): Headline {
    const [first] = say.outcome(InitiativeSet)?.ranks ?? [];
    return headline('Initiative', 'plain', first && `${say.short(first.ship)} goes first`);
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
