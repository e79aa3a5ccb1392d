import { refuse } from '../../base/result';
import { shipInPlay } from '../../rules/battle';
import type { Battle, Ship } from './sheet';
import { type Kind, KIND_NAMES, MOVES_TO_STOP } from './terms';

/** Whether a ship is of the kind, and in the state, to take an order. */

export const isFrozen = (ship: Ship): boolean => ship.kind === 'craft' && ship.frozenUntil !== null;

export const isStopped = (ship: Ship): boolean =>
  ship.kind === 'craft' && ship.lostMoves >= MOVES_TO_STOP;

export const isSpinning = (ship: Ship): boolean =>
  ship.kind === 'craft' && ship.spinningUntil !== null;

/** An immobile ship cannot move or evade, does not drift, and is easier to hit. */
export const isImmobile = (ship: Ship): boolean =>
  ship.hold !== null || isFrozen(ship) || isStopped(ship) || isSpinning(ship);

/** d6.craft-ion: a frozen craft can only make checks, break free and release. */
export function checkNotFrozen(ship: Ship): void {
  if (isFrozen(ship)) refuse('d6.craft-ion', `the controls of ${ship.spec.name} are frozen by ion`);
}

/** The ship that an order names, which is in play and not frozen. */
export function readyShip(battle: Battle, id: string): Ship {
  const ship = shipInPlay(battle, id);
  checkNotFrozen(ship);
  return ship;
}

/** Refuses an immobile ship, under the rule that makes it so. */
export function checkMobile(ship: Ship, verb: 'move' | 'evade'): void {
  checkNotFrozen(ship);
  const { name } = ship.spec;
  if (ship.hold) refuse('d6.tractor', `${name} is held by a tractor beam, so it cannot ${verb}`);
  if (isSpinning(ship)) refuse('d6.terrain', `${name} is spinning, so it cannot ${verb}`);
  if (isStopped(ship))
    refuse('d6.craft-move', `${name} has lost ${MOVES_TO_STOP} Moves, so it cannot ${verb}`);
}

/** The same ship, if it is of the one kind that can do what `rule` describes. */
export function ofKind<K extends Kind>(
  kind: K,
  ship: Ship,
  rule: string,
  can: string,
): Extract<Ship, { kind: K }> {
  if (ship.kind === kind) return ship as Extract<Ship, { kind: K }>;
  return refuse(
    rule,
    `${ship.spec.name} is ${KIND_NAMES[ship.kind]}, and only ${KIND_NAMES[kind]} can ${can}`,
  );
}
