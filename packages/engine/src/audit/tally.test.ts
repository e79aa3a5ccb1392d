import { describe, expect, test } from 'vitest';
import { BOOK_ROLLS, duel, END_ROUND, NEXT_SECRET, SECRET, shot } from '../../test';
import { audit, parseReceipts, unwrap, verdictOf } from '..';
import { standingOf } from './dice-check';

const audited = (table, receipts = []) => audit({ timeline: table.timeline }, receipts);
const amendLast = (table, set) =>
  table.when({ do: 'amend', seq: table.timeline.fold.earlier.seq, set, why: 'a slip' });
const reveal = (table, lost) => {
  table.known.push(NEXT_SECRET);
  return table.take(table.decide({ kind: 'reveal', lost }, { freshSecret: () => NEXT_SECRET }));
};

describe('discarded dice', () => {
  test('shrinking a pool and growing it again discards the dice that were thrown afresh', () => {
    const table = duel().when(shot({ rolls: BOOK_ROLLS }));
    amendLast(amendLast(table, { adjust: { damage: '-5D' } }), { adjust: null });
    expect(audited(table).discardedDice).toBe(5);
    expect(verdictOf(audited(table)).unchecked.join()).toContain('5 dice were thrown and then');
  });

  test('an undo discards 9D to hit, 6D of damage and 6D of resistance', () => {
    expect(audited(duel().when(shot({ rolls: BOOK_ROLLS }), 'undo')).discardedDice).toBe(21);
  });

  test('a total that is kept for a smaller pool loses no die', () => {
    const table = amendLast(duel().when(shot({ rolls: BOOK_ROLLS })), {
      adjust: { attack: '-2D' },
    });
    expect(audited(table).discardedDice).toBe(0);
  });
});

test('each seal counts its engine rolls until its first phrase, and a reveal asks for phrases', () => {
  const phrase = { do: 'phrase', text: 'mine' };
  const table = duel({}, { secret: SECRET }).when('initiative', phrase, 'initiative');
  expect(audited(table).unphrasedRolls).toBe(2);
  expect(reveal(table).warnings).toEqual([expect.stringContaining('no phrases yet')]);
  const report = audited(table.when('initiative', phrase, 'initiative'));
  expect(report.unphrasedRolls).toBe(4);
  expect(verdictOf(report).unchecked.join()).toContain('4 engine rolls: made before anyone');
  expect(audited(duel().when('initiative')).unphrasedRolls).toBe(0);
});

test('a secret that is at hand cannot be given up as lost', () => {
  expect(() => reveal(duel({}, { secret: SECRET }), true)).toThrow('Use "reveal" without --lost');
  const without = Object.assign(duel({}, { secret: SECRET }), { known: [] });
  expect(reveal(without, true).timeline.last.type).toBe('dice-sealed');
});

describe('a dispute closed as corrected', () => {
  const ruling = { do: 'ruling', ship: 'corvette', set: { hull: 1 }, why: 'agreed' };
  const amend = { do: 'amend', seq: 1, set: { guns: 8 }, why: 'agreed' };

  test.each([
    ['nothing', [], false],
    ['an ordinary order', [END_ROUND], false],
    ['a ruling that was undone', [ruling, 'undo'], false],
    ['a ruling on another ship', [{ ...ruling, ship: 'cruiser' }], false],
    ['an amendment that was reversed', [amend, { do: 'reverse', why: 'no' }], false],
    ['a ruling', [ruling], true],
    ['an amendment', [amend], true],
    ['an undo of the order', ['undo'], true],
  ])('after %s', (_, between, corrected) => {
    const table = duel().when(shot({ rolls: BOOK_ROLLS }));
    const dispute = table.timeline.length;
    table.when({ do: 'dispute', seq: 3, text: 'too many guns', why: 'I counted', by: 'Ben' });
    table.when(...between, { do: 'resolve', dispute, verdict: 'corrected', why: 'fine' });
    expect(table.warnings).toHaveLength(corrected ? 0 : 1);
    const outcome = corrected
      ? `Corrected at event ${dispute + 1}`
      : 'Closed as corrected, though no amendment or ruling changed it';
    expect(verdictOf(audited(table)).disputes).toEqual([
      `Dispute ${dispute}, by Ben, about event 3: “too many guns”. Why: “I counted”. ${outcome}: fine.`,
    ]);
  });

  test.each([
    ['leaves it as it was', { why: 'it was late' }, false],
    ['changes how it comes out', { do: 'withdraw', ship: 'corvette' }, true],
  ])('after an amendment of an earlier order that %s', (_, set, corrected) => {
    const table = duel().when(END_ROUND, shot({ rolls: BOOK_ROLLS }));
    const dispute = table.timeline.length;
    table.when({ do: 'dispute', seq: dispute - 1, text: 'too many guns' }, { ...amend, set });
    table.when({ do: 'resolve', dispute, verdict: 'corrected', why: 'fine' });
    const [{ resolution }] = audited(table).disputes;
    expect(resolution.correctedBy).toBe(corrected ? dispute + 1 : undefined);
  });
});

test('every receipt in a paste is checked, and each only once', () => {
  const table = duel().when(END_ROUND);
  const wrong = `1:${'0'.repeat(32)}`;
  const pasted = unwrap(parseReceipts(`Receipt ${table.timeline.receipt}, then "${wrong}"`));
  const report = audited(table, [...pasted, ...unwrap(parseReceipts(`${wrong}00`)), ...pasted]);
  expect([report.faults.length, report.receiptsHeld]).toEqual([1, [table.timeline.length - 1]]);
  expect(parseReceipts(`${wrong} ${wrong.slice(0, -4)}`).ok).toBe(false);
});

test('a roll that was amended again and again is as good as its first throw', () => {
  const table = duel().when(shot({ rolls: BOOK_ROLLS }));
  for (let times = 0; times < 20; times++) amendLast(table, {});
  const { seq } = table.latest.find(({ data }) => data.source === 'kept');
  expect(standingOf(table.timeline, seq)).toBe('typed');
});
