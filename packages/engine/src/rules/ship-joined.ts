import { outcomesOf, type OutcomeKind } from './outcome-kind';
import { reject } from '../base/result';
import { LIMITS } from '../base/limits';
import type { BattleState, Ship } from './battle';
import type { Game } from './game';
import { unarmedSides } from './goals/aims';
import type { Sheet, Spec } from '../events/ship';

export type ShipJoined = OutcomeKind<{ readonly spec: Spec; readonly sheet: Sheet }>;

/** Builds a ship from its definition and sheet. It rejects an id that is taken, or one ship too many. */
export function admitShip(game: Game, ships: readonly Ship[], spec: Spec, sheet: Sheet): Ship {
  if (ships.some(({ id }) => id === spec.id)) reject(`there is already a ship "${spec.id}"`);
  if (ships.length >= LIMITS.ships) reject(`a battle has at most ${LIMITS.ships} ships`);
  const stored = { id: spec.id, spec, ...sheet };
  const ship = game.upgrade?.ship(stored) ?? stored;
  // Built key by key, as `patched` builds its copies. Otherwise V8 makes each copy a slow hash table.
  return Object.fromEntries(Object.entries(ship)) as unknown as Ship;
}

/** What the rules decide about a ship's people as it arrives, if anything. */
export const arrivalOf = (game: Game, spec: Spec, sheet?: Sheet): string | undefined =>
  game.people?.arrival?.(admitShip(game, [], spec, sheet ?? game.sheetOf(spec)));

/** The outcome of `join`. Each game builds its own, because it holds that game's kind of ship. */
export function shipJoined(game: Game): ShipJoined {
  return outcomesOf<BattleState>()({
    type: 'ship-joined',
    fields: { spec: game.spec, sheet: game.sheet },
    tell: ({ spec, sheet }) => arrivalOf(game, spec, sheet) ?? '',
    evolve({ ships, unarmed }, { spec, sheet }) {
      const ship = admitShip(game, ships, spec, sheet);
      return {
        ships: [...ships, ship],
        unarmed: [...unarmed, ...unarmedSides(game, [ship], ships)],
      };
    },
  });
}
