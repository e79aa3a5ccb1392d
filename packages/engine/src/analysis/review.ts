import { attempt, reject, type Result } from '../base/result';
import { counted } from '../base/words';
import { sum } from '../dice/pool';
import type { History } from '../log/history';
import { standingSince } from '../log/step';
import { momentsOf } from './moments';
import { type Review, reviewFrom } from './review-figures';
import {
  assumptionsAt,
  checkSomeoneCanFire,
  opposingSides,
  settingsOf,
  SIMULATION_LIMITS,
  type StudyOptions,
} from './settings';
import { STAGE_SHARE, type Study, type Trial } from './study';
import { playerOf } from './trials';
import { explains, swingsBetween } from './turning-points';
import { FIRST_RUNS, type Lens, lookedAt, type Wish, wishesAt } from './where-to-look';
import { isStalemate, stalemateInWords } from './words';

export interface ReviewOptions extends StudyOptions {
  /** How much work to do, in usual budgets. With `runs`, every order gets those, whatever it takes. */
  readonly budget?: number | undefined;
}

export interface ReviewSample {
  readonly winner: string | null;
  readonly work: number;
  readonly givenUp: boolean;
  readonly stalemate: boolean;
}

/** In the units of `Ending.work`. It is counted and not timed, so every machine gives the same figures. */
export const USUAL_BUDGET = 5_000_000;
const SMALL_RUN = 4000;
/** A run that takes more is given up, so that no battle can overrun the budget by much. */
const LONGEST_RUN = USUAL_BUDGET / 5;
/** A fleet's runs are so dear that it gets one usual budget for so many ships, up to a limit. */
const FLEET = { ships: 10, budgets: 4 };

const GIVEN_UP = ' Runs that were too long for the budget count as undecided.';

/** Each side's chance through the orders that stand, and where it turned. */
export function reviewOf(
  history: History,
  options: ReviewOptions = {},
): Result<Study<ReviewSample, Review>> {
  return attempt(() => {
    const settings = settingsOf(options, 400);
    const { battle } = history.fold;
    const standing = standingSince(history.fold);
    const mostRuns = Math.floor(SIMULATION_LIMITS.trials / (standing.length + 1));
    if (options.runs !== undefined && options.runs > mostRuns)
      reject(`a review of ${counted(standing.length, 'order')} can have at most ${mostRuns} runs`);
    const sides = opposingSides(battle);
    checkSomeoneCanFire(history, [battle, ...standing.map((order) => order.battle)]);
    const assumptions = assumptionsAt(history, history.length - 1, settings);

    const usual = USUAL_BUDGET * clamp(battle.ships.length / FLEET.ships, 1, FLEET.budgets);
    const budget = options.runs === undefined ? usual * budgetsIn(options) : Infinity;
    const play = playerOf(history, { ...settings, work: budget < Infinity ? LONGEST_RUN : budget });
    return {
      size: Math.min(budget / SMALL_RUN, (standing.length + 1) * settings.runs),
      play(trial) {
        const ending = play(trial);
        const { winner, work, verdict, rounds } = ending;
        const givenUp = !verdict && rounds < settings.rounds;
        return { winner, work, givenUp, stalemate: isStalemate(ending) };
      },
      *stages() {
        const moments = momentsOf(history, settings.runs);
        const lens: Lens = {
          moments,
          mostRuns: settings.runs,
          swings: (before, after) => swingsBetween(sides, before, after),
          explains: (before, after, swing) => explains(history, before, after, swing),
        };
        const open = moments.filter(({ verdict }) => !verdict).length;
        let [spent, played, stalemates] = [0, 0, 0];
        let caveat = '';
        const figures = (): Review => ({
          ...reviewFrom(history, lens),
          stalemate: stalemateInWords(battle, stalemates / played, settings.rounds),
          assumptions: assumptions + caveat,
        });

        for (let level = Math.min(FIRST_RUNS, settings.runs); ;) {
          const wishes = wishesAt(level, lens);
          if (wishes.length === 0 && level < settings.runs) {
            level = Math.min(2 * level, settings.runs);
            continue;
          }
          const granted = affordable(wishes, lens, budget - spent, usual * STAGE_SHARE);
          if (granted.length === 0) return figures();
          const samples = yield {
            report: level > FIRST_RUNS ? figures() : undefined,
            share: Math.min(0.99, Math.max(spent / budget, played / (open * settings.runs))),
            trials: granted.flatMap(trialsFor),
          };
          let taken = 0;
          for (const [moment, runs] of granted) {
            const own = samples.slice(taken, (taken += runs - moment.winners.length));
            moment.winners = moment.winners.concat(own.map(({ winner }) => winner));
            moment.work += sum(own.map(({ work }) => work));
          }
          spent += sum(samples.map(({ work }) => work));
          played += samples.length;
          if (samples.some(({ givenUp }) => givenUp)) caveat = GIVEN_UP;
          stalemates += samples.filter(({ stalemate }) => stalemate).length;
        }
      },
    };
  });
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function budgetsIn({ budget = 1 }: ReviewOptions): number {
  const most = SIMULATION_LIMITS.budget;
  return budget > 0 && budget <= most
    ? budget
    : reject(`the budget must be over 0 and at most ${most}, not ${budget}`);
}

const trialsFor = ([{ seqs, winners }, runs]: Wish): Trial[] =>
  Array.from({ length: runs - winners.length }, (_, run) => ({
    seq: seqs[0],
    run: winners.length + run,
  }));

/** The first wishes, for as long as they fit in what is left and in one stage. */
function affordable(wishes: Wish[], { moments }: Lens, left: number, stage: number): Wish[] {
  const costOfRun = ({ work, winners }: Wish[0]): number => work / winners.length;
  const dearest = lookedAt(moments).reduce((most, one) => Math.max(most, costOfRun(one)), 0);
  // Until a run has been played, nothing says what one costs.
  if (dearest === 0) return wishes.slice(0, 1);
  let cost = 0;
  const beyond = wishes.findIndex(([moment, runs], index) => {
    cost += (runs - moment.winners.length) * (costOfRun(moment) || dearest);
    return cost > left || (index > 0 && cost > stage);
  });
  return beyond < 0 ? wishes : wishes.slice(0, beyond);
}
