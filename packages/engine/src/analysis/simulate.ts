import { attempt, type Result } from '../base/result';
import { sum } from '../dice/pool';
import type { Goal } from '../events/goal';
import type { History } from '../log/history';
import type { BattleState, Ship } from '../rules/battle';
import type { Game } from '../rules/game';
import { fateOf } from '../rules/goals/words';
import type { Position } from '../simulation/play-out';
import { type Interval, wilson, winsOf } from './chances';
import { positionAt } from './position';
import { type Questions, questionsOf } from './questions';
import {
  assumptionsAt,
  checkSomeoneCanFire,
  opposingSides,
  settingsOf,
  type StudyOptions,
  type StudySettings,
} from './settings';
import { runByRun, type Study } from './study';
import { playRun } from './trials';
import { isStalemate, stalemateInWords } from './words';

export interface SimulationOptions extends StudyOptions {
  /** The event to play on from; by default the last. */
  readonly at?: number | undefined;
}

export interface RunResult {
  /** Null if the run was undecided. */
  readonly winner: string | null;
  readonly rounds: number;
}

export const FATES = ['destroyed', 'crippled', 'captured', 'escaped', 'fighting'] as const;
export type Fate = (typeof FATES)[number];

export interface RunSample extends RunResult {
  readonly drawn: boolean;
  readonly stalemate: boolean;
  /** For each ship, as they are listed. */
  readonly fates: readonly Fate[];
  readonly health: readonly number[];
}

export interface SideChance extends Interval {
  readonly goal: Goal;
  readonly wins: number;
  /** The share of all runs. The true chance lies between `low` and `high` with 95% confidence. */
  readonly chance: number;
}

/** Shares of the runs, but for `health`, which is the mean share of the ship that is left. */
export interface ShipChances {
  /** It is not destroyed. */
  readonly survives: number;
  readonly escapes: number;
  readonly health: number;
  readonly fates: Readonly<Record<Fate, number>>;
}

/** What `simulate --json` prints. */
export interface Simulation {
  readonly runs: number;
  /** The runs that no side won, `draws` among them. */
  readonly undecided: number;
  readonly draws: number;
  /** The battle already had its verdict. */
  readonly settled: boolean;
  readonly questions: Questions;
  readonly sides: Readonly<Record<string, SideChance>>;
  readonly ships: Readonly<Record<string, ShipChances>>;
  readonly rounds: { readonly median: number };
  readonly results: readonly RunResult[];
  /** A sentence, if the sides can hardly hurt each other. */
  readonly stalemate: string | null;
  readonly assumptions: string;
}

/** Where a simulation starts and how it is played. It rejects options or a battle that make no sense. */
export function simulationSetup(
  history: History,
  options: SimulationOptions,
): { readonly at: number; readonly position: Position; readonly settings: StudySettings } {
  const { at = history.length - 1 } = options;
  const settings = settingsOf(options, 1000);
  const { battle } = history.foldAt(at);
  opposingSides(battle);
  const position = positionAt(history, at, settings.range);
  if (!position.verdict) checkSomeoneCanFire(history, [battle]);
  return { at, settings, position };
}

/** How the battle ends if the autopilot plays it to its verdict, again and again. */
export function simulationOf(
  history: History,
  options: SimulationOptions = {},
): Result<Study<RunSample, Simulation>> {
  return attempt(() => {
    const { at, position, settings } = simulationSetup(history, options);
    const assumptions = assumptionsAt(history, at, settings);
    const { battle } = history.foldAt(at);
    const present = opposingSides(battle);

    function reportOf(samples: readonly RunSample[]): Simulation {
      const runs = samples.length;
      const winners = samples.map(({ winner }) => winner);
      const total = (value: (sample: RunSample) => unknown): number =>
        sum(samples.map((sample) => Number(value(sample))));
      const sides = position.aims
        .filter(({ side }) => present.includes(side))
        .map(({ side, goal }) => {
          const wins = winsOf(side, winners);
          return [side, { goal, wins, chance: wins / runs, ...wilson(wins, runs) }] as const;
        });
      const ships = battle.ships.map(({ id }, index) => {
        const shares = FATES.map((fate) => [fate, total((s) => s.fates[index] === fate) / runs]);
        const fates = Object.fromEntries(shares) as ShipChances['fates'];
        const survives = total((sample) => sample.fates[index] !== 'destroyed') / runs;
        const health = total((sample) => sample.health[index]) / runs;
        return [id, { survives, escapes: fates.escaped, health, fates }] as const;
      });
      const stalemates = total(({ stalemate }) => stalemate);
      return {
        runs,
        undecided: total(({ winner }) => winner === null),
        draws: total(({ drawn }) => drawn),
        settled: position.verdict !== null,
        questions: questionsOf(history),
        sides: Object.fromEntries(sides),
        ships: Object.fromEntries(ships),
        rounds: { median: median(samples.map(({ rounds }) => rounds)) },
        results: samples.map(({ winner, rounds }) => ({ winner, rounds })),
        stalemate: stalemateInWords(battle, stalemates / runs, settings.rounds),
        assumptions,
      };
    }
    return {
      size: settings.runs,
      play({ run }) {
        const ending = playRun(position, settings, run);
        const { winner, verdict, rounds, battle: end } = ending;
        return {
          winner,
          rounds,
          drawn: verdict?.winner === null,
          stalemate: isStalemate(ending),
          fates: end.ships.map((ship) => fateAtEnd(history.rules, end, ship)),
          health: end.ships.map((ship) => history.rules.healthOf(ship)),
        };
      },
      stages: () => runByRun(settings.runs, (run) => [{ seq: at, run }], reportOf),
    };
  });
}

function fateAtEnd({ fitness }: Game, battle: BattleState, ship: Ship): Fate {
  const fate = fateOf(battle, ship);
  if (fate) return fate === 'disabled' ? 'crippled' : fate;
  const disarmed = fitness.isArmed(ship.spec) && !fitness.canFight(ship, battle);
  return disarmed || fitness.helpless(ship, battle) ? 'crippled' : 'fighting';
}

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
