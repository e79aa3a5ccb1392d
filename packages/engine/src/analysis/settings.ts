import { reject } from '../base/result';
import { counted, listed } from '../base/words';
import type { History } from '../log/history';
import { type BattleState, sidesOf } from '../rules/battle';
import { seedOf } from '../simulation/fast-dice';
import { briefingAt, takeoverAt } from './position';

/** What every study takes for granted, and what it refuses. */

export const SIMULATION_LIMITS = {
  runs: 100_000,
  rounds: 200,
  /** In usual budgets of a review. */
  budget: 100,
  /** Battles played out for one review: its runs, times the orders in the log. */
  trials: 2_000_000,
} as const;

export const USUAL_ROUNDS = 100;

export interface StudyOptions {
  readonly runs?: number | undefined;
  /** The most rounds in a run, counting the one in which it begins. */
  readonly rounds?: number | undefined;
  /** Between ships that have no positions, and have not yet fired on each other. */
  readonly range?: string | undefined;
  readonly seed?: string | undefined;
}

export interface StudySettings {
  readonly runs: number;
  readonly rounds: number;
  readonly range: string | undefined;
  readonly seed: number;
}

/** Checks the options, and fills in those that were left out. */
export function settingsOf(options: StudyOptions, usualRuns: number): StudySettings {
  const { runs = usualRuns, rounds = USUAL_ROUNDS, range, seed = 'broadside' } = options;
  return {
    runs: withinLimit('runs', runs),
    rounds: withinLimit('rounds', rounds),
    range,
    seed: seedOf(seed),
  };
}

export function withinLimit(what: 'runs' | 'rounds', count: number): number {
  const most = SIMULATION_LIMITS[what];
  return Number.isInteger(count) && count >= 1 && count <= most
    ? count
    : reject(`the number of ${what} must be from 1 to ${most.toLocaleString('en')}, not ${count}`);
}

/** The battle's sides. It rejects a battle with only one, in which there is nothing to estimate. */
export function opposingSides({ ships }: BattleState): string[] {
  const sides = sidesOf(ships);
  if (sides.length > 1) return sides;
  const found =
    sides.length === 0 ? 'there are no ships' : `every ship is on one side, ${listed(sides)}`;
  return reject(`a battle needs at least two sides, and ${found}`);
}

/** Rejects a battle in which no ship could ever attack. */
export function checkSomeoneCanFire(history: History, battles: readonly BattleState[]): void {
  const { fitness } = history.rules;
  if (!battles.some((battle) => battle.ships.some((ship) => fitness.canFight(ship, battle))))
    reject('no ship can fire: none is in the fight with a weapon that it could use');
}

export function assumptionsAt(history: History, seq: number, settings: StudySettings): string {
  const briefing = takeoverAt(history, seq, settings.range);
  const clauses = [
    'the autopilot plays every ship, for its side’s goal',
    ...history.rules.autopilot.assumptions(history.foldAt(seq).battle, briefing),
    `at most ${counted(settings.rounds, 'round')}`,
  ];
  return `An estimate, which assumes: ${clauses.join('; ')}.`;
}

export const geometryAssumed = (
  history: History,
  seq: number,
  range: string | undefined,
): string[] =>
  history.rules.autopilot.assumptions(history.foldAt(seq).battle, briefingAt(history, seq, range));
