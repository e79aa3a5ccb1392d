// `npm run bench [-- PART…]`: Broadside and its peers, side by side. docs/benchmark.md gives the method.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { autopilotGoalsTable, autopilotPlayTable, measureAutopilotSpeed } from './autopilot.js';
import { buildEngine, loadEngine } from './engine.js';
import { hostedOrderMs } from './hosting.js';
import { longLog, RULE_SETS } from './logs.js';
import { orderFormMs } from './order-form.js';
import { boardgameRewind, devtoolsDispatch } from './peers.js';
import { phonePlayable } from './phone.js';
import { measureAnimation, measureReviews } from './review.js';
import { firstFrameKb, firstReviewMs, scrubFrameMs } from './scrub.js';
import { loneRow, row, table } from './table.js';
import { places, sideBySide } from './timing.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

await buildEngine();
const engine = await loadEngine();
const { audit, chainEvent, Draft, LogFeed, readLog, stateAt, Timeline, unwrap } = engine;
const read = (text) => unwrap(readLog(text));

function measureReading({ long, medium }) {
  const parse = () => long.text.split('\n').map((line) => line && JSON.parse(line));
  const audited = (log) => () => assert(audit(read(log.text)).ok);
  const [floor, reading, auditing, auditingMedium] = sideBySide([
    parse,
    () => read(long.text),
    audited(long),
    audited(medium),
  ]);
  row('read 100,000 events, beside `JSON.parse`', reading, floor, 'ms', { most: 4.5 });
  row('read and audit them, beside `JSON.parse`', auditing, floor, 'ms', { most: 15 });
  row('the same, beside 10,000 events', auditing, auditingMedium, 'ms', { most: 12 });
  const [most, less] = [long, medium].map(({ file }) => Number(node(path('memory.js'), file)));
  row('its peak memory, beside 10,000 events', most, less, 'MB', { most: 12, under: 500 });
}

function measureSeeking({ long, medium }) {
  const [timeline, longTimeline] = [medium, long].map(({ text }) => read(text).timeline);
  const rewind = boardgameRewind(engine, timeline);
  assert.deepEqual(rewind(5000).battle, timeline.foldAt(5000).battle);
  // What is pending at an event is remembered, so no place is sought twice.
  const SEEKS = 1500;
  const seeking = (within) => {
    const unvisited = [...new Set(places(8 * SEEKS, within.length))];
    return () => unvisited.splice(0, SEEKS).forEach((seq) => stateAt(within, seq));
  };
  const [seeks, longSeeks, rewinds] = sideBySide(
    [seeking(timeline), seeking(longTimeline), () => places(8, 10_000).forEach(rewind)],
    3,
  );
  row('seek in 10,000 events, beside boardgame.io', seeks / SEEKS, rewinds / 8, 'ms', {
    faster: 1000,
  });
  // Differences under 1.5× are noise.
  row('seek in 100,000 events, beside 10,000', longSeeks / SEEKS, seeks / SEEKS, 'ms', {
    most: 1.5,
  });
}

function measureAppending({ medium }) {
  const { timeline: source } = read(medium.text);
  function append() {
    const feed = new LogFeed({ timeline: new Timeline(source.rules) });
    const { timeline } = feed;
    for (const entry of source.events)
      feed.grow(
        new Draft(timeline).extend([chainEvent(source.rules, timeline.events.at(-1), entry)]),
      );
    assert.equal(timeline.receipt, source.receipt);
  }
  const [ours, theirs] = sideBySide([
    append,
    () => assert.deepEqual(devtoolsDispatch(engine, source).battle, source.fold.battle),
  ]);
  row('append 10,000 events, beside Redux DevTools', ours, theirs, 'ms');
}

function measureStarting({ short }) {
  const command = [path('../dist/cli/broadside.js'), 'state', short.file];
  const [ours, bare] = JSON.parse(node('--expose-gc', path('start-up.js'), ...command));
  row('`broadside state` on 500 events, beside `node -e 0`', ours, bare, 'ms', { most: 5 });
}

async function measureScrubbing({ long, short }) {
  const [few, many] = [await scrubFrameMs(short.text), await scrubFrameMs(long.text)];
  row('a frame of scrubbing 100,000 events, beside 500', many.median, few.median, 'ms', {
    most: 1.5,
    under: 16,
  });
  row('the same, 95th percentile', many.p95, few.p95, 'ms', { most: 1.5, under: 16 });
  const step = await scrubFrameMs(short.text, { everyPanel: true });
  loneRow('a jump that also redraws the story and the inspector', step.median, 'ms', 16);
}

/** Logs of 100,000, 10,000 and 500 events, as text and as files. */
function logsOf(rules) {
  const lines = longLog(engine, rules, 100_000);
  const [long, medium, short] = [100_000, 10_000, 500].map((events) => {
    const log = {
      file: path(`dist/${rules}-${events}.battle.jsonl`),
      text: lines.slice(0, events).join(''),
    };
    writeFileSync(log.file, log.text);
    return log;
  });
  return { long, medium, short };
}

const PARTS = {
  async logs() {
    for (const rules of RULE_SETS) {
      const logs = logsOf(rules);
      table(`${rules}, ${Math.round(logs.long.text.length / 100_000)} characters an event`);
      for (const measure of [
        measureReading,
        measureSeeking,
        measureAppending,
        measureStarting,
        measureScrubbing,
      ])
        await measure(logs);
    }
  },

  async viewer() {
    table('The viewer');
    const script = readFileSync(path('../dist/site/broadside.js'), 'utf8');
    const [text, file] = [longLog(engine, RULE_SETS[0], 500).join(''), path('dist/page.jsonl')];
    writeFileSync(file, text);
    const page = node(path('../dist/cli/broadside.js'), 'export', file, '--format', 'html');
    const fromLibrary = unwrap(engine.exportBattle(read(text), 'html', { viewer: script })).text;
    loneRow('script before a replay’s first frame, gzipped', firstFrameKb(), 'kB', 110);
    loneRow('the whole of `broadside.js`, gzipped', gzipSync(script).length / 1000, 'kB');
    loneRow('an exported page of 500 events', Buffer.byteLength(page) / 1000, 'kB', 500);
    loneRow(
      'the same from the library, without zlib',
      Buffer.byteLength(fromLibrary) / 1000,
      'kB',
      500,
    );

    const example = readFileSync(path('../fixtures/battles/last-run.battle.jsonl'), 'utf8');
    loneRow(
      'the first rough review of the first example',
      await firstReviewMs(example),
      'ms',
      1000,
    );
    const { median } = await scrubFrameMs(example, { reviewing: true });
    loneRow('a frame of scrubbing while the review runs', median, 'ms', 16);

    for (const [ships, most] of [
      [24, 50],
      [100, 200],
    ]) {
      const { change, pick } = await orderFormMs(ships);
      loneRow(`the order form after a change, at ${ships} ships`, change, 'ms', most);
      loneRow('the same, after choosing another ship', pick, 'ms');
    }
  },

  async phone() {
    table('A player’s phone, at 4 times CPU slowdown and 10 Mbit/s');
    const { ms, kb } = await phonePlayable();
    loneRow('from the link to playable', ms, 'ms', 2000);
    loneRow('the script that it fetches by then, gzipped', kb, 'kB');
  },

  async autopilot() {
    table('The autopilot');
    await measureAutopilotSpeed(engine, row);
    console.log(`\n${autopilotPlayTable(engine)}`);
    console.log(`\n${autopilotGoalsTable(engine)}`);
  },

  review() {
    table('The review and pictures');
    measureReviews();
    measureAnimation(engine);
  },

  async hosting() {
    table('A hosted table, with 8 seats and 200 watchers');
    const [early, late] = [await hostedOrderMs(engine, 100), await hostedOrderMs(engine, 10_000)];
    loneRow('an order with three cuts reaches every seat, 95th percentile', early.p95, 'ms', 150);
    loneRow('the same at 10,000 events', late.p95, 'ms', 150);
    row('its median at 10,000 events, beside 100', late.median, early.median, 'ms', { most: 1.5 });
  },
};

const asked = process.argv.slice(2);
const names = Object.keys(PARTS);
assert(
  asked.every((name) => names.includes(name)),
  `the parts are ${names.join(', ')}`,
);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : names) await PARTS[name]();
