import { expect, test } from 'vitest';
import { audit, formatLog, readLog, stateAt, unwrap } from '../src';
import { BATTLES, fixture, playFixture, playText } from '.';

const WORKED = [
  'cruiser-and-corvette',
  'ion-barrage',
  'fleet-action',
  'dogfight',
  'blockade-run',
  'asteroid-run',
];

test.each(WORKED)('%s ends in the state that the books give', (name) => {
  const expected = JSON.parse(fixture(`battles/${name}.state.json`));
  expect(stateAt(playFixture(name))).toMatchObject(expected);
});

test.each(BATTLES)('%s reads back whole and audits clean', (name) => {
  const timeline = playFixture(name);
  const log = unwrap(readLog(formatLog(timeline.events)));
  expect(log.timeline.events).toEqual(timeline.events);
  expect(log.timeline.alteredAt).toBeUndefined();
  expect(audit(log).faults).toEqual([]);
});

// If this fails, the same orders and dice now give other events, and that takes a new rulesVersion.
test.each(BATTLES)('%s, pinned to its version, gives the log beside it, byte for byte', (name) => {
  const log = fixture(`battles/${name}.battle.jsonl`);
  const { rulesVersion, goals } = JSON.parse(log.split('\n')[0]).data;
  // A log from before there were goals is kept as it was, to show that old files keep their bytes.
  const file = fixture(`battles/${name}.yaml`).replace(/^goals:\n( .*\n)+/m, goals ? '$&' : '');
  const pinned = `${file}rulesVersion: ${rulesVersion}\n`;
  expect(formatLog(playText(pinned).events)).toBe(log);
});
