import { expect, test } from 'vitest';
import { audit, formatLog, openText, stateAt, unwrap, versionsUpTo, GAMES } from '../src';
import { fixture, ordering } from '.';

// This log is never regenerated: if a test fails, mend the code, or give the change a new
// rulesVersion. The receipt is here so that replacing the file cannot make the test pass.
const RECEIPT = '890:4099ee237d0df6bb04fccd9559a4fe07';

const text = fixture('frozen/rules-2/d6-capital.battle.jsonl');

test('a log of rules version 2 opens whole, ends in the same state, audits clean and plays on', () => {
  const log = unwrap(openText(text));
  expect(formatLog(log.timeline.events)).toBe(text);
  expect(stateAt(log.timeline)).toMatchObject(
    JSON.parse(fixture('frozen/rules-2/d6-capital.state.json')),
  );
  expect(audit(log)).toMatchObject({ ok: true, receipt: RECEIPT, faults: [] });
  expect(ordering(log.timeline, 'end-round').ok).toBe(true);
});

test('it holds every outcome that version 2 adds', () => {
  const [first, second] = versionsUpTo(GAMES[0]);
  const added = [...second.outcomes.keys()].filter((type) => !first.outcomes.has(type));
  expect(added).toContain('craft-hit');
  expect(added.filter((type) => !text.includes(`"type":"${type}"`))).toEqual([]);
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
