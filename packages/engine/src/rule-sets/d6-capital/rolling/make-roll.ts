import * as z from 'zod';
import { fitThrow } from '../../../dice/typed-roll';
import { own } from '../../../schema/input-hints';
import { Count, Id } from '../../../schema/values';
import { CheckResolved } from '../../../rules/common-outcomes';
import { type CheckOptions, difficultyAdjustment, type Plan } from '../../../rules/order-kind';
import { conclude, type Procedure } from '../../../rules/procedure';
import { ownShip, player, spending } from '../../../schema/rights';
import { useTurn } from '../once-a-round';
import { type Actor, requireWholeDie, type ShipRoll, withDifficulty } from '../pools';
import type { Now } from '../sheet';
import type { Officer } from '../spec';
import { checkSpending, rollsOf, spendPoints } from './character-points';
import { afterWildOne, isWildOne, settleWildDie } from './wild-die';

/** The fields of every order in which one ship's crew rolls. */
export const CREW_FIELDS = {
  ship: ownShip(Id),
  officer: player(Id).optional(),
  characterPoints: spending(z.record(Id, Count), {
    label: 'Character Points',
    options: [{ value: 0, label: 'Never spend any' }],
  }).optional(),
};

/** d6.wild-die, d6.character-points. Makes a roll, and gives the total that counts. */
export const makeRoll = (shipRoll: ShipRoll): Procedure<number> =>
  shipRoll.officer ? rollWithPoints(shipRoll, shipRoll.officer) : settleWildDie(shipRoll);

function* rollWithPoints(shipRoll: ShipRoll, officer: Officer): Procedure<number> {
  return yield* spendPoints(shipRoll, officer, yield* settleWildDie(shipRoll));
}

/** d6.difficulty. Makes a roll against what it `needs`, and tells whether it met that. */
export function* rollAgainstDifficulty(rule: string, shipRoll: ShipRoll): Procedure<boolean> {
  const { name, ship, needs: difficulty } = shipRoll.request;
  const total = yield* makeRoll(shipRoll);
  const success = difficulty === undefined ? undefined : total >= difficulty;
  yield* conclude(rule, CheckResolved, { ship, roll: name, total, difficulty, success });
  return success ?? false;
}

/** The plan of an order that uses up its turn, rolls against a difficulty, and on success has an effect. */
export function planAttempt(
  rule: string,
  order: Actor['order'],
  used: Now,
  roll: ShipRoll,
  difficulty: number,
  succeed: () => Procedure,
): Plan {
  const shipRoll = withDifficulty(requireWholeDie(roll), difficulty + difficultyAdjustment(order));
  checkSpending([shipRoll], order);
  return { rolls: () => rollsOf(shipRoll), play: () => attempt(rule, used, shipRoll, succeed) };
}

function* attempt(
  rule: string,
  used: Now,
  shipRoll: ShipRoll,
  succeed: () => Procedure,
): Procedure {
  yield* useTurn(rule, shipRoll.ship, used);
  if (yield* rollAgainstDifficulty(rule, shipRoll)) yield* succeed();
}

/** What a roll will come to, if it and its Character Points are all typed. */
export function foreseenTotal(shipRoll: ShipRoll, { typed }: CheckOptions): number | undefined {
  let total = 0;
  for (const request of rollsOf(shipRoll)) {
    const thrown = own(typed, request.name);
    if (!thrown) return undefined;
    const rolled = fitThrow(request.name, request, thrown);
    const choice = request.wildOne === 'drop' ? 'drop' : thrown.wildOne;
    total += isWildOne(request, rolled) ? afterWildOne(rolled, choice) : rolled.total;
  }
  return total;
}
