import { refuse } from '../../../base/result';
import { formatCode } from '../../../dice/code';
import type { Part } from '../../../dice/pool';
import { adjustments } from '../../../rules/order-kind';
import type { RollRequest } from '../../../rules/procedure';
import { own } from '../../../schema/input-hints';
import type { Ship } from '../sheet';
import type { Officer, Weapon } from '../spec';
import type { Skill } from '../terms';
import { type Actor, officerFor, penalties, skillParts } from './actor';
import { part, total } from './parts';

/** A roll with a wild die that a ship may make, and the officer who would make it. */
export interface ShipRoll {
  readonly request: RollRequest;
  readonly ship: Ship;
  readonly officer?: Officer | undefined;
  /** The Character Points that the order declares for it. */
  readonly points?: number | undefined;
}

/** A roll of these parts and the order's adjustments. It may have no whole die. */
export function poolRoll(
  { battle: { options }, ship, order }: Actor,
  name: string,
  given: readonly Part[],
  officer?: Officer,
): ShipRoll {
  const parts = order.adjust ? [...given, ...adjustments(order, name)] : given;
  const { dice, pips } = total(options, parts);
  const request: RollRequest = {
    name,
    ship: ship.id,
    sides: 6,
    dice,
    modifier: pips,
    style: 'wild',
    wildOne: options.wildOne === 'count' ? undefined : options.wildOne,
    parts,
    needs: undefined,
    player: officer?.player,
    person: officer?.id,
  };
  return { request, ship, officer, points: own(order.characterPoints, name) };
}

/** The usual roll: a skill, whatever is added to it, and the ship's or the station's penalties. */
export function skillRoll(
  actor: Actor,
  name: string,
  skill: Skill,
  added: readonly Part[] = [],
  station?: string,
  weapon?: Weapon,
): ShipRoll {
  const officer = officerFor(actor, skill, weapon);
  const parts = [...skillParts(actor.ship, skill, officer), ...added, ...penalties(actor, station)];
  return poolRoll(actor, name, parts, officer);
}

/** Dice with no wild die and no modifier, such as those that pick a line of a table. */
export const plainDice = (ship: Ship, name: string, dice: number, sides = 6): RollRequest => ({
  name,
  ship: ship.id,
  sides,
  dice,
  modifier: 0,
  style: 'plain',
  parts: [{ part: name, dice, pips: 0 }],
});

export const withDifficulty = (
  { request, ship, officer, points }: ShipRoll,
  needs: number | undefined,
): ShipRoll => ({ request: { ...request, needs }, ship, officer, points });

export const canRoll = ({ request }: ShipRoll): boolean => request.dice >= 1;

/** d6.cannot-act. Gives back the roll, or refuses the order if its pool has no whole die. */
export function requireWholeDie(roll: ShipRoll): ShipRoll {
  if (canRoll(roll)) return roll;
  const { name, dice, modifier } = roll.request;
  const pool = dice < 0 ? 'below 0D' : formatCode({ dice, pips: modifier });
  return refuse(
    'd6.cannot-act',
    `the ${name} pool of ${roll.ship.spec.name} is ${pool}, and it takes a whole die to act`,
  );
}

/** d6.cannot-act: damage and resistance are always rolled, as exactly 1D if need be. */
export function atLeastOneDie(roll: ShipRoll): ShipRoll {
  if (canRoll(roll)) return roll;
  const { parts, dice, modifier } = roll.request;
  const raise = part('least-pool', { dice: 1 - dice, pips: 0 - modifier });
  return {
    ...roll,
    request: { ...roll.request, dice: 1, modifier: 0, parts: [...parts, ...raise] },
  };
}
