import { outcomesOf, type OutcomeKind } from './outcome-kind';
import { reject } from '../result';
import { LIMITS } from '../limits';
import type { Battle, Sheet, Ship, Spec } from './battle';
import type { Game } from './rule-set';

export type ShipJoined = OutcomeKind<{ readonly spec: Spec; readonly sheet: Sheet }>;

/** A ship as the battle holds it, once it is sure that there is room for it. */
export function enlisted(ships: readonly Ship[], spec: Spec, sheet: Sheet): Ship {
  if (ships.some(({ id }) => id === spec.id)) reject(`there is already a ship "${spec.id}"`);
  if (ships.length >= LIMITS.ships) reject(`a battle has at most ${LIMITS.ships} ships`);
  return { id: spec.id, spec, ...sheet };
}

/** The one common outcome whose shape is the rule set's. */
export function shipJoined(game: Game): ShipJoined {
  return outcomesOf<Battle>()(
    'ship-joined',
    { spec: game.spec, sheet: game.sheet },
    {
      tell: () => '',
      evolve: (battle, { spec, sheet }) => battle.ships.push(enlisted(battle.ships, spec, sheet)),
    },
  );
}
