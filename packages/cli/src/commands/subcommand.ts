import { GAMES, listed, SIMULATION_LIMITS, USUAL_ROUNDS } from '@broadside/engine';
import { Command, InvalidArgumentError } from 'commander';

/** A command of Broadside's, with the arguments and options that several of them share. */
export class Subcommand extends Command {
  constructor(name: string, summary = '') {
    super(name);
    this.summary(summary);
  }

  readsLog(): this {
    return this.argument(
      '<log>',
      'a log, an exported HTML file, a file that holds a link, or a seat’s link',
    );
  }

  addsToLog(): this {
    return this.argument('<log>', 'the log to add to, or a seat’s link');
  }

  writesNewLog(): this {
    return this.requiredOption(
      '-o, --output <log>',
      'the log to write, named like ambush.battle.jsonl',
    ).forcible();
  }

  writes(what: string): this {
    return this.option(
      '-o, --output <file>',
      `${what} to write (default: standard output)`,
    ).forcible();
  }

  forcible(): this {
    return this.option('--force', 'replace that file if it exists');
  }

  selects(): this {
    return this.option('--from <seq>', 'start at the order that this event is part of', wholeNumber)
      .option('--to <seq>', 'stop after this event', wholeNumber)
      .option('--round <n>', 'only this round', wholeNumber)
      .option('--side <side>', 'leave out the other sides’ pools and sheets');
  }

  uncut(): this {
    return this.option(
      '--uncut',
      'while a hosted battle’s host is stopped, roll without the players’ cut',
    );
  }

  range(): this {
    const bands = listed(
      GAMES.flatMap(({ autopilot }) => autopilot.ranges ?? []),
      'or',
    );
    return this.option(
      '--range <band>',
      `between D6 ships without positions that have not yet fired on each other: ${bands} (default: medium)`,
    );
  }

  /** The options of `simulate` and `review`. `runs` says what --runs does there. */
  studies(runs: string): this {
    const rounds = `call a run undecided after so many rounds (default: ${USUAL_ROUNDS})`;
    return this.option('--runs <n>', `${runs}; at most ${SIMULATION_LIMITS.runs}`, wholeNumber)
      .option('--rounds <n>', `${rounds}; at most ${SIMULATION_LIMITS.rounds}`, wholeNumber)
      .range()
      .option('--seed <text>', 'other dice; the same seed always gives the same figures')
      .json();
  }

  json(): this {
    return this.option('--json', 'print JSON, for programs');
  }

  examples(...lines: string[]): this {
    return this.addHelpText('after', ['\nExamples:', ...lines].join('\n  broadside '));
  }
}

export interface Json {
  readonly json?: boolean;
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Whatever takes the number knows its limit, and names it. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text);
}

export function portNumber(text: string): number {
  if (wholeNumber(text) > 65535) throw new InvalidArgumentError('A port is at most 65535.');
  return Number(text);
}
