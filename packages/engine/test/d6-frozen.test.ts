import { describe, expect, test } from 'vitest';
import { audit, formatLog, openText, stateAt, unwrap, versionsUpTo, GAMES } from '../src';
import { fixture, ordering } from '.';

// These logs are never regenerated: if a test fails, mend the code, or give the change a new
// rulesVersion. The receipts are here so that replacing a file cannot make the test pass.
describe.each([
  [2, '890:4099ee237d0df6bb04fccd9559a4fe07', 'craft-hit'],
  [3, '506:b3de70ed7f18ca7d09a7663f79868d5e', 'officer-injured'],
])('a log of rules version %i', (version, receipt, newOutcome) => {
  const text = fixture(`frozen/rules-${version}/d6-capital.battle.jsonl`);

  test('opens whole, ends in the same state, audits clean and plays on', () => {
    const log = unwrap(openText(text));
    expect(formatLog(log.timeline.events)).toBe(text);
    expect(stateAt(log.timeline)).toMatchObject(
      JSON.parse(fixture(`frozen/rules-${version}/d6-capital.state.json`)),
    );
    expect(audit(log)).toMatchObject({ ok: true, receipt, faults: [] });
    expect(ordering(log.timeline, 'end-round').ok).toBe(true);
  });

  test('holds every outcome that its version adds', () => {
    const [before, rules] = versionsUpTo(GAMES[0]).slice(version - 2);
    const added = [...rules.outcomes.keys()].filter((type) => !before.outcomes.has(type));
    expect(added).toContain(newOutcome);
    expect(added.filter((type) => !text.includes(`"type":"${type}"`))).toEqual([]);
  });
});

function refusalOf(name, edit) {
  const start = JSON.parse(fixture(`battles/${name}.battle.jsonl`).split('\n')[0]);
  edit(start.data);
  return openText(`${JSON.stringify(start)}\n`).problems[0].message;
}

test('a log of version 1 cannot hold what version 2 adds', () => {
  expect(refusalOf('ion-barrage', ({ ships }) => (ships[0].hyperdrive = true))).toContain(
    'hyperdrive',
  );
  expect(refusalOf('ion-barrage', ({ sheets }) => (sheets[0].plotted = 1))).toContain('plotted');
});

test('a log that gives a ship the sheet of another kind is refused', () => {
  expect(refusalOf('blockade-run', ({ sheets }) => sheets.reverse())).toContain(
    'another kind of ship',
  );
});
