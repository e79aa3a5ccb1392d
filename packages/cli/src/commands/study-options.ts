import { GAMES, listed, SIMULATION_LIMITS, USUAL_ROUNDS } from '@broadside/engine';
import { type Command, Option } from 'commander';
import { jsonOption, wholeNumber } from './arguments';

export const rangeOption = (): Option =>
  new Option(
    '--range <band>',
    `between D6 ships without positions that have not yet fired on each other: ${listed(
      GAMES.flatMap(({ autopilot }) => autopilot.ranges ?? []),
      'or',
    )} (default: medium)`,
  );

/** The options that `simulate` and `review` share. */
export const withStudyOptions = (command: Command, runs: string): Command =>
  command
    .option('--runs <n>', `${runs}; at most ${SIMULATION_LIMITS.runs}`, wholeNumber)
    .option(
      '--rounds <n>',
      `call a run undecided after so many rounds (default: ${USUAL_ROUNDS}); at most ${SIMULATION_LIMITS.rounds}`,
      wholeNumber,
    )
    .addOption(rangeOption())
    .option('--seed <text>', 'other dice; the same seed always gives the same figures')
    .addOption(jsonOption());
