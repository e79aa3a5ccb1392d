import type { Progress } from '../base/progress';
import { reject } from '../base/result';
import { counted, listed } from '../base/words';
import type { History } from '../log/history';
import { type BattleState, sidesOf } from '../rules/battle';
import { type Ending, playOut, type Position } from '../simulation/play-out';
import { seedOf, subSeed } from '../simulation/fast-dice';
import type { PlayedOrder } from '../simulation/answers';
import { briefingAt } from './position';

export const SIMULATION_LIMITS = {
  runs: 100_000,
  rounds: 200,
  /** Battles played out for one review: its runs, times the orders in the log. */
  trials: 2_000_000,
} as const;

/**
 * An estimate made of independent trials, each a battle played to its end. A trial depends only on
 * its number, so any thread can play any of them, and the work can stop and go on at any point.
 */
export interface Study<Sample = unknown, Report = unknown> {
  readonly runs: number;
  /** A run is one trial from each of the points in the battle that are being compared. */
  readonly trialsPerRun: number;
  readonly trials: number;
  /** One line for the reader, which says what the figures take for granted. */
  readonly assumptions: string;
  play(trial: number): Sample;
  /** The figures from the first trials, of which there must be at least one run's worth. */
  report(samples: readonly Sample[]): Report;
}

/** Plays a whole study on this thread. To cancel it, stop iterating. */
export function* runStudy<Sample, Report>(study: Study<Sample, Report>): Progress<Report> {
  const samples: Sample[] = [];
  while (samples.length < study.trials) {
    samples.push(study.play(samples.length));
    yield samples.length / study.trials;
  }
  return study.report(samples);
}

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
  const { runs = usualRuns, rounds = 30, range, seed = 'broadside' } = options;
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

export const playRun = (
  position: Position,
  { seed, rounds }: StudySettings,
  run: number,
  record?: (played: PlayedOrder) => void,
): Ending => playOut(position, { seed: subSeed(seed, run), rounds }, record);

/** `Assumes the autopilot plays every ship; medium range, front to front; at most 30 rounds.` */
export function assumptionsAt(history: History, seq: number, settings: StudySettings): string {
  const clauses = [
    'the autopilot plays every ship, and none flees',
    ...geometryAssumed(history, seq, settings.range),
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
