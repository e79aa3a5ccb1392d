import { reject } from '../base/result';
import type { ChoiceValue } from '../events/events';
import type { Order } from '../events/order';
import { type Ship, shipIn } from '../rules/battle';
import { BattleEnded, CheckResolved } from '../rules/common-outcomes';
import { kindOf } from '../rules/plan';
import * as procedure from '../rules/procedure';
import type { Procedure } from '../rules/procedure';
import type { RuleSet } from '../rules/rule-set';
import { own } from '../schema/input-hints';
import { fieldsIn } from '../schema/rights';
import { fault } from './fault';
import { changeShip } from './outcomes';
import { requestFor, type RollOptions } from './plain-roll';
import { valuesOf } from './schemas';

/** What a plain order's `play` can do. It writes `yield*` before each. */

/** The order that is being played, for its steps to draw on. */
export interface Play {
  readonly rules: RuleSet;
  readonly order: Order;
  /** The id of its rule, and where that is written. */
  readonly rule: string;
  readonly place: string;
  /** The names of the rolls that it may still make. */
  readonly rolls: Set<string>;
  /** Plays the order that this one replaces, if any. */
  readonly usual: ((modifiers: Modifiers) => Procedure) | undefined;
}

export type Step = (play: Play) => Procedure<unknown>;
export type Steps<T = void> = Generator<unknown, T, unknown>;
/** Amounts such as `+1D` or `-2`, by the name of a roll. */
export type Modifiers = Readonly<Record<string, string | number>>;

/** The steps that were made and not begun, as when `yield*` is forgotten. */
export const unplayed = new Set<Step>();

function step<T>(work: (play: Play) => Procedure<T>): Steps<T> {
  unplayed.add(work);
  return (function* () {
    unplayed.delete(work);
    return (yield work) as T;
  })();
}

export interface RollResult {
  readonly total: number;
  /** Undefined if only the total was typed. */
  readonly faces: readonly number[] | undefined;
  /** It reached what it needs, if anything. */
  readonly success: boolean;
}

/** Throws dice such as `2d6+1`, or `4D+1` with a wild die, for a ship. */
export const roll = (
  name: string,
  ship: Ship,
  dice: string,
  options?: RollOptions,
): Steps<RollResult> =>
  step(function* (play) {
    if (!play.rolls.delete(name))
      fault(play.place, `list "${name}" in its "rolls", and roll it only once`);
    const request = requestFor(play, name, yield* idOf(play, ship), dice, options);
    const { total, faces } = yield* procedure.roll(request);
    const { needs: difficulty } = request;
    if (difficulty === undefined) return { total, faces, success: true };
    const check = { ship: ship.id, roll: name, total, difficulty, success: total >= difficulty };
    yield* procedure.conclude(play.rule, CheckResolved, check);
    return { total, faces, success: check.success };
  });

/** Sets values on a ship's sheet, and gives back the ship as it then is. */
export const change = <S extends Ship>(
  ship: S,
  values: Partial<Omit<NoInfer<S>, 'id' | 'spec'>>,
): Steps<S> =>
  step(function* (play) {
    return (yield* changeShip(play.rules, play.rule, yield* idOf(play, ship), values)) as S;
  });

/** A ship as it is after the steps so far. */
export const current = <S extends Ship>(ship: S): Steps<S> =>
  step(function* (play) {
    yield* idOf(play, ship);
    return yield* procedure.current(ship);
  });

/** One of the order's `choices`. If the order left it open, a ship's side is asked, or else it is the first. */
export const ask = (name: string, ship: Ship, prompt: string): Steps<ChoiceValue> =>
  step(function* (play) {
    const { rules, order, place } = play;
    const field = own(fieldsIn(kindOf(rules, order.do).schema), name);
    const options = field ? valuesOf(field) : [];
    const [
      fallback = fault(place, `to ask for "${name}", list it in "choices" with a few values`),
    ] = options;
    const stated = options.find((option) => option === Reflect.get(order, name));
    return (
      stated ??
      (yield* procedure.ask({ name, ship: yield* idOf(play, ship), prompt, options, fallback }))
    );
  });

/** Ends the battle, with this ship's side as the winner. */
export const win = (ship: Ship): Steps =>
  step(function* (play) {
    yield* idOf(play, ship);
    yield* procedure.conclude(play.rule, BattleEnded, { winner: ship.spec.side });
  });

/** Plays the order as the game has it without this rule, with modifiers to its rolls. */
export const usual = (modifiers: Modifiers = {}): Steps =>
  step(
    (play) =>
      play.usual?.(modifiers) ?? fault(play.place, 'this order is new, so it has no "usual"'),
  );

/** Refuses the order. It must come before the first roll. */
export const refuse = (message: string): never => reject(message);

function* idOf({ place }: Play, ship: Ship | undefined): Procedure<string> {
  const id = ship?.id ?? fault(place, 'a step was given something else in place of a ship');
  return shipIn(yield* procedure.currentBattle(), id).id;
}
