import { grouped } from '../base/grouped';
import { Draft } from '../log/draft';
import { Timeline } from '../log/timeline';
import type { BattleFile } from './battle-file';
import { failure, type Problem, type Result, success } from '../base/result';
import { LIMITS } from '../base/limits';
import { decide } from '../commands/decide';
import { startBattle } from '../commands/start';
import { finish, type Progress } from '../base/progress';
import { SizeForecast } from './size-forecast';

export interface Played {
  readonly timeline: Timeline;
  /** What YAML may have misread, dropped dice, and orders that were skipped, each with its line. */
  readonly warnings: readonly Problem[];
}

export interface RunOptions {
  readonly seed: string;
  /** Report a refused order and go on, in place of stopping. */
  readonly skipRefused?: boolean | undefined;
}

const EVENTS_A_STEP = 1000;
/** After so many copies, a repeated order has been seen to miss as well as to hit. */
const SAMPLES = 50;
const TOO_MANY = `the orders from here on repeat so often that they would pass the limit of ${LIMITS.events} events`;

/** Plays a battle file's orders into a new log. The same file and seed give the same events. */
export const runBattle = (file: BattleFile, running: RunOptions): Result<Played> =>
  finish(runningBattle(file, running));

/** `runBattle` in steps, for a caller that shows progress. */
export function* runningBattle(
  file: BattleFile,
  { seed, skipRefused }: RunOptions,
): Progress<Result<Played>> {
  const started = startBattle(file, { seed });
  if (!started.ok) return started;
  const log = new Draft(started.value);
  const warnings = [...file.warnings];

  const forecast = forecastOf(skipRefused ? [] : file.orders);
  let reported = 0;
  for (const [index, order] of file.orders.entries()) {
    const here = (problem: Problem): Problem => file.locate(problem, ['orders', index]);
    const change = decide(
      log,
      { kind: 'order', order },
      { unattended: true, reserves: file.reserves },
    );
    if (change.ok) {
      forecast.note(index, change.value.events.length);
      log.adopt(change.value.after);
      warnings.push(...change.value.warnings.map((message) => here({ message })));
    } else if (
      skipRefused &&
      !change.problems.some(({ code }) => code === 'log-full' || code === 'game-fault')
    ) {
      warnings.push(
        ...change.problems.map((problem) =>
          here({ ...problem, message: `skipped: ${problem.message}` }),
        ),
      );
    } else {
      return failure(...change.problems.map(here));
    }
    if (log.length + forecast.ahead > LIMITS.events)
      return failure(here({ code: 'log-full', message: TOO_MANY }));
    // One order can make a hundred events, so progress goes by events as well.
    if (index % 256 === 255 || log.length >= reported + EVENTS_A_STEP) {
      reported = log.length;
      yield Math.max(index / file.orders.length, log.length / LIMITS.events);
    }
  }
  return success({ timeline: Timeline.of(log), warnings });
}

/** An order that is seldom given, such as a ruling, may change what all the later ones do. */
function forecastOf(orders: readonly unknown[]): SizeForecast {
  const texts = orders.map((order) => JSON.stringify(order));
  const copies = grouped(texts, (text) => text);
  const keys = texts.map((text) =>
    (copies.get(text)?.length ?? 0) > LIMITS.ships ? text : undefined,
  );
  return new SizeForecast(keys.entries(), SAMPLES);
}
