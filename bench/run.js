// `npm run bench`: Broadside and its peers, side by side. docs/benchmark.md gives the method.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildEngine, loadEngine } from './engine.js';
import { longLog, RULE_SETS } from './logs.js';
import { boardgameRewind, devtoolsDispatch } from './peers.js';
import { scrubFrameMs } from './scrub.js';
import { places, sideBySide } from './timing.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });
const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });

function row(work, ours, beside, unit, target) {
  const ratio = target.faster ? beside / ours : ours / beside;
  const met = target.faster
    ? ratio >= target.faster
    : ratio <= target.most && ours < (target.under ?? Infinity);
  const wanted = target.faster
    ? `${figure(target.faster)}× as fast`
    : `at most ${target.most}×${target.under ? `, under ${target.under} ${unit}` : ''}`;
  console.log(
    `| ${work} | ${figure(ours)} ${unit} | ${figure(beside)} ${unit} | ${figure(ratio)}× | ${wanted} | ${met ? 'met' : '**missed**'} |`,
  );
}

await buildEngine();
const engine = await loadEngine();
const { audit, chainEvent, readLog, stateAt, Timeline, unwrap } = engine;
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
  row('read 100,000 events, beside `JSON.parse`', reading, floor, 'ms', { most: 5 });
  row('read and audit them, beside `JSON.parse`', auditing, floor, 'ms', { most: 15 });
  row('the same, beside 10,000 events', auditing, auditingMedium, 'ms', { most: 12 });
  const [most, less] = [long, medium].map(({ file }) => Number(node(path('memory.js'), file)));
  row('its peak memory, beside 10,000 events', most, less, 'MB', { most: 12, under: 500 });
}

function measureSeeking({ long, medium }) {
  const [timeline, longTimeline] = [medium, long].map(({ text }) => read(text).timeline);
  const rewind = boardgameRewind(engine, timeline);
  assert.deepEqual(rewind(5000).battle, timeline.foldAt(5000).battle);
  const seeking = (within) => () =>
    places(20_000, within.length).forEach((seq) => stateAt(within, seq));
  const [seeks, longSeeks, rewinds] = sideBySide(
    [seeking(timeline), seeking(longTimeline), () => places(8, 10_000).forEach(rewind)],
    3,
  );
  row('seek in 10,000 events, beside boardgame.io', seeks / 20_000, rewinds / 8, 'ms', {
    faster: 1000,
  });
  // Differences under 1.5× are noise.
  row('seek in 100,000 events, beside 10,000', longSeeks / 20_000, seeks / 20_000, 'ms', {
    most: 1.5,
  });
}

function measureAppending({ medium }) {
  const { timeline: source } = read(medium.text);
  function append() {
    const timeline = new Timeline(source.rules);
    for (const entry of source.events)
      timeline.append([chainEvent(source.rules, timeline.events.at(-1), entry)]);
    assert.equal(timeline.receipt, source.receipt);
  }
  const [ours, theirs] = sideBySide([
    append,
    () => assert.deepEqual(devtoolsDispatch(engine, source).battle, source.fold.battle),
  ]);
  row('append 10,000 events, beside Redux DevTools', ours, theirs, 'ms', { faster: 3 });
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
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const rules of RULE_SETS) {
  const lines = longLog(engine, rules, 100_000);
  const [long, medium, short] = [100_000, 10_000, 500].map((events) => {
    const log = {
      file: path(`dist/${rules}-${events}.battle.jsonl`),
      text: lines.slice(0, events).join(''),
    };
    writeFileSync(log.file, log.text);
    return log;
  });
  console.log(`\n### ${rules}, ${Math.round(long.text.length / 100_000)} characters an event\n`);
  console.log('| work | Broadside | beside it | ratio | target | |\n|---|---|---|---|---|---|');
  for (const measure of [
    measureReading,
    measureSeeking,
    measureAppending,
    measureStarting,
    measureScrubbing,
  ])
    await measure({ long, medium, short });
}
console.log(
  `\nThe viewer is ${figure(gzipSync(readFileSync(path('../dist/site/broadside.js'))).length / 1000)} kB gzipped; the target is 150 kB.`,
);
