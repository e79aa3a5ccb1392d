// The benchmark's rows for the autopilot: how well it plays, and how fast.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { FLEETS, shareAgainstBaseline, twinBattle } from './autopilot-baseline.js';
import { MISSIONS, sharesWon } from './autopilot-goals.js';
import { ENGINE } from './engine.js';
import { sideBySide } from './timing.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const broadside = (...args) =>
  execFileSync(process.execPath, [path('../dist/cli/broadside.js'), ...args], { stdio: 'pipe' });

const logOf = ({ readLog, unwrap }, example) =>
  unwrap(readLog(readFileSync(path(`../fixtures/battles/${example}.battle.jsonl`), 'utf8')))
    .timeline;

/** For each order of a log, a function that records it from the state that it was given in. */
function recordings({ decide, Draft, standingSince }, timeline) {
  return standingSince(timeline.fold).map(({ seq }) => {
    const before = new Draft(timeline, { length: seq });
    const { order } = timeline.eventAt(seq).data;
    return () => assert(decide(before, { kind: 'order', order }).ok);
  });
}

/** The same without a log. */
function resolutions({ FastDice, resolve, standingSince, thawed }, timeline) {
  const dice = new FastDice(1);
  const policy = { roll: (request) => dice.roll(request), choose: ({ fallback }) => fallback };
  return standingSince(timeline.fold).map(({ seq, battle }) => {
    const [state, order] = [thawed(battle), structuredClone(timeline.eventAt(seq).data.order)];
    return () => resolve(timeline.rules, state, order, policy);
  });
}

/** The milliseconds that an order of an example takes, recorded and not. */
export async function orderCosts(engine, example, time = sideBySide) {
  // A simulation records nothing, so it gets a copy of the engine that V8 has not tuned for recording.
  const simulator = await import(`${ENGINE}?${example}`);
  const sides = [
    { orders: recordings(engine, logOf(engine, example)), times: 20 },
    { orders: resolutions(simulator, logOf(simulator, example)), times: 400 },
  ];
  const totals = time(
    sides.map(({ orders, times }) => () => {
      for (let pass = 0; pass < times; pass++) for (const play of orders) play();
    }),
  );
  const [recorded, unrecorded] = sides.map(
    ({ orders, times }, side) => totals[side] / times / orders.length,
  );
  return { recorded, unrecorded };
}

/** Adds its rows with `row(work, ours, beside, unit, target)`. */
export async function measureAutopilotSpeed(engine, row) {
  for (const example of ['ambush', 'convoy']) {
    const { recorded, unrecorded } = await orderCosts(engine, example);
    row(
      `an order of the ${example} without a log, beside a recorded one`,
      unrecorded,
      recorded,
      'ms',
      { faster: 20 },
    );
  }
  const ambush = path('../fixtures/battles/ambush.yaml');
  const [simulating, running] = sideBySide([
    () => broadside('simulate', ambush, '--json'),
    () => broadside('run', ambush, '-o', path('dist/ambush.battle.jsonl'), '--force'),
  ]);
  row('`simulate` the ambush 1,000 times, beside one `run` of it', simulating, running, 'ms', {
    most: 10,
  });
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const verdict = (met) => (met ? 'met' : '**missed**');

/** A Markdown table of its play against the baseline, and against itself. */
export function autopilotPlayTable(engine, runs = 2000) {
  const { finish, runStudy, simulationOf, unwrap, wilson } = engine;
  const rows = Object.entries(FLEETS).map(([name, fleet]) => {
    const { share, decided } = shareAgainstBaseline(engine, fleet, runs);
    const { sides, undecided } = finish(
      runStudy(unwrap(simulationOf(twinBattle(engine, fleet), { runs }))),
    );
    const { low, high } = wilson(sides.Red.wins, runs - undecided);
    const twins = `${percent(sides.Red.wins / (runs - undecided))} (${percent(low)} to ${percent(high)})`;
    return `| ${name} | ${percent(share)} of ${decided} | ${verdict(share >= 0.7)} | ${twins} | ${verdict(low <= 0.5 && high >= 0.5)} |`;
  });
  return [
    '| fleet of three | decided runs won against the baseline | at least 70% | won by the first-listed twin | even |',
    '|---|---|---|---|---|',
    ...rows,
  ].join('\n');
}

/** A Markdown table of how often it wins by each kind of goal, beside an autopilot that only fights. */
export function autopilotGoalsTable(engine, runs = 1000) {
  const rows = Object.entries(MISSIONS).flatMap(([game, missions]) =>
    Object.entries(missions).map(([goal, mission]) => {
      const { seeking, fighting } = sharesWon(engine, mission, runs);
      return `| ${game} | ${goal} | ${percent(seeking)} | ${percent(fighting)} | ${verdict(seeking >= fighting + 0.1)} |`;
    }),
  );
  return [
    '| game | goal | runs won | by only fighting | at least 10 points more |',
    '|---|---|---|---|---|',
    ...rows,
  ].join('\n');
}
