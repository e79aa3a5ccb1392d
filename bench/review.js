// The benchmark's rows for the review and for pictures, as the command line runs them.
import { spawnSync } from 'node:child_process';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { longLog } from './logs.js';
import { loneRow } from './table.js';
import { sideBySide } from './timing.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Runs before the command, and has it print the most memory that it held, in MB. */
const PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));`;

/** Runs a command, and gives its peak memory. */
function broadside(...args) {
  const command = ['--import', PEAK, path('../dist/cli/broadside.js'), ...args];
  const { status, stderr } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  assert.equal(status, 0, stderr);
  return Number(stderr.trim().split('\n').at(-1));
}

/** Six rounds between two fleets of twenty. */
function fleetLog() {
  const ships = Array.from({ length: 40 }, (_, index) => ({
    id: `s${index}`,
    side: index % 2 === 0 ? 'Rebel' : 'Empire',
    ...{ length: 300, hull: '4D', shields: '1D', maneuverability: '1D', crew: { gunnery: '5D' } },
    weapons: [{ id: 'g', arcs: { turret: 4 }, fireControl: '2D', damage: '5D' }],
  }));
  const [file, log] = [path('dist/fleet.json'), path('dist/fleet.battle.jsonl')];
  writeFileSync(file, JSON.stringify({ rules: 'd6-capital', ships }));
  broadside('new', file, '-o', log, '--seed', 'fleet', '--force');
  broadside('auto', log, '--rounds', '6');
  return log;
}

export function measureReviews() {
  const ambush = path('../fixtures/battles/ambush.battle.jsonl');
  const [review, report, card] = sideBySide(
    [
      () => broadside('review', ambush),
      () => broadside('report', ambush),
      () => broadside('export', ambush, '-f', 'png', '-o', path('dist/card.png'), '--force'),
    ],
    3,
  );
  loneRow('`review` of the ambush', review, 'ms', 5000);
  loneRow('`report` of the ambush', report, 'ms', 5000);
  loneRow('`export --format png` of the ambush', card, 'ms', 3000);

  const [fleet, started] = [fleetLog(), performance.now()];
  const memory = broadside('review', fleet);
  loneRow('`review` of six rounds of forty ships', performance.now() - started, 'ms', 30_000);
  loneRow('its peak memory', memory, 'MB', 300);

  const game = ['--game', path('../fixtures/games/skirmish.js')];
  const skirmish = path('dist/skirmish.battle.jsonl');
  broadside('run', path('../fixtures/games/skirmish.yaml'), '-o', skirmish, '--force', ...game);
  const [outside] = sideBySide([() => broadside('review', skirmish, ...game)], 1);
  loneRow('`review` of a game from a file', outside, 'ms', 10_000);
}

/** The first hundred orders of the ambush, fought over and over. */
export function measureAnimation(engine) {
  const lines = longLog(engine, 'd6-capital', 1000);
  const orders = lines.flatMap((line, seq) => (JSON.parse(line).type === 'order-given' ? seq : []));
  const log = path('dist/hundred.battle.jsonl');
  writeFileSync(log, lines.slice(0, orders[100]).join(''));
  const animate = () => broadside('export', log, '-f', 'gif', '-o', path('dist/a.gif'), '--force');
  loneRow('an animation of 100 orders', sideBySide([animate], 1)[0], 'ms', 15_000);
}
