import { describe, expect, test } from 'vitest';
import { audit, exportBattle, formatLog, openText, stateAt, unwrap } from '../src';
import { fixture, ordering, verifiedRolls } from '.';

// What people stored with a release opens in every later one. These files are never regenerated:
// if this fails, mend the code. The receipts are here so that replacing a file cannot make it pass.
const FROZEN = [
  [
    'format-1/d6-capital',
    '1031:2fe25ad51278c5225a9fdb01a8f59f5d',
    ['battle.jsonl', 'link.txt', 'html'],
  ],
  ['format-1/d10-dogfight', '474:2eba286ea1f34105db265ef853f43c58', ['battle.jsonl', 'link.txt']],
];

describe.each(FROZEN)('%s', (name, receipt, forms) => {
  const text = fixture(`frozen/${name}.battle.jsonl`);

  test.each(forms)('as %s it opens whole, ends in the same state and audits clean', (form) => {
    const log = unwrap(openText(fixture(`frozen/${name}.${form}`)));
    expect(formatLog(log.timeline.events)).toBe(text);
    expect(stateAt(log.timeline)).toMatchObject(JSON.parse(fixture(`frozen/${name}.state.json`)));
    expect(audit(log)).toMatchObject({ ok: true, receipt, faults: [] });
  });

  test('it has a seal, an undo, an amendment and a fork, and can be played on', () => {
    const { timeline } = unwrap(openText(text));
    const types = new Set(timeline.events.map(({ type }) => type));
    const expected = [
      'dice-revealed',
      'dice-sealed',
      'order-retracted',
      'order-amended',
      'order-skipped',
      'battle-forked',
    ];
    expect(expected.filter((type) => !types.has(type))).toEqual([]);
    expect(ordering(timeline, 'undo').ok).toBe(true);
  });
});

describe('format-2/d6-capital', () => {
  const text = fixture('frozen/format-2/d6-capital.battle.jsonl');

  test('it opens whole, ends in the same state and audits clean', () => {
    const log = unwrap(openText(text));
    expect(formatLog(log.timeline.events)).toBe(text);
    expect(stateAt(log.timeline)).toMatchObject(
      JSON.parse(fixture('frozen/format-2/d6-capital.state.json')),
    );
    expect(audit(log)).toMatchObject({
      ok: true,
      receipt: '75:7aa366aaa6b60a8bcbd8aa1a78f5b653',
      cuts: { by: { Ana: 5, Ben: 6 }, uncut: 2, unused: 2 },
    });
  });

  test('its b2 link opens as the same log', () => {
    const link = fixture('frozen/format-2/d6-capital.link.txt');
    expect(link).toMatch(/^#b2\./);
    expect(formatLog(unwrap(openText(link)).timeline.events)).toBe(text);
  });

  test('its cuts, its typed dice for an amendment and its reversal all survive a link', () => {
    const log = unwrap(openText(text));
    const { timeline } = unwrap(openText(unwrap(exportBattle(log, 'link')).text));
    expect(formatLog(timeline.events)).toBe(text);
    expect(text).toMatch(/"more":[^]*"amendment-reversed"[^]*"seat":null[^]*"battle-forked"/);
  });
});

test('a sealed log of format 1 that was then hosted verifies on both sides of its move to cut dice', () => {
  const text = fixture('frozen/format-3/moved-to-cut-dice.battle.jsonl');
  const log = unwrap(openText(text));
  expect([log.timeline.start.format, formatLog(log.timeline.events)]).toEqual([1, text]);
  expect(audit(log)).toMatchObject({
    ok: true,
    receipt: '62:440d4c81d17c39f61d98c4c77a1a5f93',
    cutFrom: 11,
  });
  // A shot under the seal; an evaded shot and a die gained in an amendment; initiative with --uncut.
  expect(verifiedRolls(log.timeline.events).join(' ')).toBe(
    'sealed sealed sealed cut cut cut cut cut uncut uncut',
  );
});
