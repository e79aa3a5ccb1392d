import { nearestKeyword } from '../../base/keywords';
import { type Path, type Problem, Refusal } from '../../base/result';
import { counted, listed, quoted } from '../../base/words';
import type { Goal, GoalKind, Goals } from '../../events/goal';
import type { Spec } from '../../events/ship';
import { own } from '../../schema/input-hints';
import { type BattleState, matchSide, type Ship, sidesOf } from '../battle';
import type { HasFitness } from './fitness';

/** common.goals: each side's goal, stated or not. */

/** A side's goal with nothing left unsaid. */
export interface Aim {
  readonly side: string;
  readonly kind: GoalKind;
  /** None for `defeat`. */
  readonly ships: readonly string[];
  readonly atLeast: number;
  /** For `protect`, the round to last out; otherwise 0. */
  readonly rounds: number;
  /** Someone set it. Otherwise it is what the side is taken to want. */
  readonly stated: boolean;
  /** As a battle file would have it. */
  readonly goal: Goal;
}

export function aimOf(side: string, goal: Goal, stated: boolean): Aim {
  if (goal === 'defeat')
    return { side, kind: goal, ships: [], atLeast: 0, rounds: 0, stated, goal };
  const { atLeast, rounds = 0, ...named } = goal as { atLeast?: number; rounds?: number };
  const [[kind, ships]] = Object.entries(named) as [[GoalKind, string[]]];
  return { side, kind, ships, atLeast: atLeast ?? ships.length, rounds, stated, goal };
}

/** Every side's aim, in the order of the sides. */
export function aimsIn({ fitness }: HasFitness, { ships, goals, unarmed }: BattleState): Aim[] {
  return sidesOf(ships).map((side) => {
    const stated = own(goals, side);
    if (stated || !unarmed.includes(side)) return aimOf(side, stated ?? 'defeat', !!stated);
    const escape = ships
      .filter(({ spec }) => spec.side === side && !fitness.isArmed(spec))
      .map(({ id }) => id);
    return aimOf(side, { escape, atLeast: Math.ceil(escape.length / 2) }, false);
  });
}

/** The sides that these ships bring into a battle with no weapon among them. */
export const unarmedSides = (
  { fitness }: HasFitness,
  arriving: readonly Ship[],
  present: readonly Ship[] = [],
): string[] =>
  sidesOf(arriving).filter(
    (side) =>
      !present.some(({ spec }) => spec.side === side) &&
      !arriving.some(({ spec }) => spec.side === side && fitness.isArmed(spec)),
  );

/** The goals, under their sides' own spelling. It refuses any that these ships cannot have, each with its path. */
export function checkedGoals(specs: readonly Spec[], goals: Goals, at: Path): Goals {
  const sides = sidesOf(specs.map((spec) => ({ spec })));
  const problems: Problem[] = [];
  const checked = new Map<string, Goal>();
  for (const [name, goal] of Object.entries(goals)) {
    const complain = (message: string, ...path: Path): void =>
      void problems.push({ rule: 'common.goals', message, path: [...at, name, ...path] });
    const side = matchSide(name, sides);
    if (side === undefined) complain(`there is no side ${quoted(name)}${advice(name, sides)}`);
    else if (checked.has(side)) complain(`${side} is given two goals`);
    else checked.set(side, goal);

    const { kind, ships, atLeast } = aimOf(name, goal, true);
    const ids = specs.map(({ id }) => id);
    ships.forEach((id, index) => {
      if (!ids.includes(id))
        complain(`there is no ship "${id}" to ${kind}${advice(id, ids)}`, kind, index);
      else if (ships.indexOf(id) < index) complain(`"${id}" is listed twice`, kind, index);
    });
    if (atLeast > ships.length)
      complain(
        `atLeast is ${atLeast}, but the goal names only ${counted(ships.length, 'ship')}`,
        'atLeast',
      );
  }
  if (problems.length > 0) throw new Refusal(problems);
  return Object.fromEntries(checked);
}

const MOST_LISTED = 8;

function advice(word: string, known: readonly string[]): string {
  const nearest = nearestKeyword(word, known);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  const more = known.length > MOST_LISTED ? [`${known.length - MOST_LISTED} more`] : [];
  return `; the battle has ${listed([...known.slice(0, MOST_LISTED), ...more])}`;
}
