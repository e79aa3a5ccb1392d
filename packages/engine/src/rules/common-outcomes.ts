import * as z from 'zod';
import { LIMITS } from '../base/limits';
import { Figure, Id, Name } from '../schema/values';
import { capitalised, spaced } from '../base/words';
import type { BattleState } from './battle';
import { outcomesOf } from './outcome-kind';

const outcome = outcomesOf<BattleState>();

/** A roll against a difficulty, other than an attack. */
export const CheckResolved = outcome({
  type: 'check-resolved',
  fields: {
    ship: Id,
    roll: Id,
    total: Figure,
    difficulty: Figure.optional(),
    success: z.boolean().optional(),
  },
  tell({ roll, total, difficulty, success }, say) {
    const rolled = `${capitalised(spaced(roll))} ${say.roll(roll, total)}`;
    if (difficulty === undefined) return `${rolled}.`;
    return `${rolled} against difficulty ${difficulty}, a ${success ? 'success' : 'failure'}.`;
  },
});

export const InitiativeSet = outcome({
  type: 'initiative-set',
  fields: { ranks: z.array(z.strictObject({ ship: Id, total: Figure })).max(LIMITS.ships) },
  tell({ ranks }, say) {
    const scores = ranks.map(({ ship, total }) => `${say.name(ship)} on ${say.roll(ship, total)}`);
    return scores.length > 0
      ? `They act in this order: ${scores.join('; ')}.`
      : 'No ship is active.';
  },
  evolve: (_battle, { ranks }) => ({ initiative: ranks.map(({ ship }) => ship) }),
});

export const RoundEnded = outcome({
  type: 'round-ended',
  /** The round that now begins. */
  fields: { round: Figure.min(2) },
});

export const Surrendered = outcome({
  type: 'ship-surrendered',
  fields: { ship: Id },
  evolve: ({ captured }, { ship }) => ({ captured: [...new Set([...captured, ship])] }),
});

export const BattleEnded = outcome({
  type: 'battle-ended',
  fields: { winner: Name.optional() },
  tell: ({ winner }) => (winner === undefined ? '' : `Victory goes to ${winner}.`),
  evolve: (_battle, { winner }) => ({ ended: true, winner: winner ?? null }),
});
