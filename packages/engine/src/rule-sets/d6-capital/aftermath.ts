import { conclude, current, currentBattle, type Procedure } from '../../rules/procedure';
import { Figure, Id } from '../../schema/values';
import { alter } from './derive';
import { type Battle, Now, outcome, type Ship } from './sheet';

/** What follows when damage, a repair, a jump or a ruling has changed a ship. */

export const PenaltyChanged = outcome({
  type: 'penalty-changed',
  fields: { ship: Id, penalty: Figure },
  tell: ({ ship, penalty }, say) =>
    `${say.name(ship)} now has ${penalty === 0 ? 'no damage penalty' : `a damage penalty of ${penalty}D`}.`,
});

export const CrewLost = outcome({
  type: 'crew-lost',
  fields: { ship: Id, lost: Figure, inAll: Figure },
  tell: ({ ship, lost, inAll }, say) =>
    `${say.name(ship)} loses ${lost} of its crew${inAll > lost ? `, ${inAll} in all` : ''}.`,
});

export const Destroyed = outcome({
  type: 'ship-destroyed',
  fields: { ship: Id },
  tell: ({ ship }, say) => `${say.name(ship)} is destroyed.`,
});

export const HoldEnded = outcome({
  type: 'hold-ended',
  fields: { ship: Id, by: Id, now: Now },
  tell: ({ ship, by }, say) => `${say.name(by)} no longer holds ${say.name(ship)}.`,
});

const DESTROYED_UNDER = {
  capital: 'd6.damage-penalty',
  craft: 'd6.craft-damage',
  squadron: 'd6.squadron',
};

/** Records what has become of the ship that was `before`: its crew, its penalty, its end and its holds. */
export function* noteAftermath(before: Ship): Procedure {
  const after = yield* current(before);
  const ship = after.id;
  const destroyed = after.status === 'destroyed' && before.status !== 'destroyed';
  if (after.kind === 'capital' && before.kind === 'capital') {
    const { penalty } = after;
    const inAll = after.crewLost ?? 0;
    const lost = inAll - (before.crewLost ?? 0);
    if (lost > 0) yield* conclude('d6.crew-loss', CrewLost, { ship, lost, inAll });
    if (penalty !== before.penalty && !destroyed)
      yield* conclude('d6.damage-penalty', PenaltyChanged, { ship, penalty });
  }
  if (destroyed) yield* conclude(DESTROYED_UNDER[after.kind], Destroyed, { ship });
  if (after.status !== 'active') yield* endHoldsOf(ship);
}

/** d6.break-free: a hold ends when either ship is no longer active. */
function* endHoldsOf(id: string): Procedure {
  for (const ship of (yield* currentBattle<Battle>()).ships) {
    if (ship.hold && (ship.id === id || ship.hold.by === id)) yield* endHold(ship, ship.hold.by);
  }
}

export const endHold = (captive: Ship, by: string): Procedure =>
  alter('d6.break-free', HoldEnded, captive, { hold: null }, { by });
