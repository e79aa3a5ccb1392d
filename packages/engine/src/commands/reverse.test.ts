import { describe, expect, test } from 'vitest';
import { BOOK_ROLLS, duel, END_ROUND, shot } from '../../test';
import { audit, previewAmendment, reversible, unwrap } from '..';

const amend = (seq, set, more = undefined) => ({ do: 'amend', seq, set, more, why: 'a slip' });
const REVERSE = { do: 'reverse', why: 'it was right after all' };
const preview = (table, order) => unwrap(previewAmendment(table.timeline, order));
const typedDuel = () => duel({ diceFrom: 'typed' });

describe('common.amend: dice that are missing', () => {
  // 12 misses the 20 of long range, and hits the 10 of short range.
  const missed = () => typedDuel().when(shot({ range: 'long', rolls: { attack: { total: 12 } } }));
  const damage = { seq: 1, roll: 'damage', faces: BOOK_ROLLS.damage };

  test('a miss that becomes a hit asks for the damage and then the resistance', () => {
    const table = missed();
    const closer = (...more) => amend(1, { range: 'short' }, more);
    expect(table.refusal(closer())).toMatch(/Order 1, Cruiser: throw 6D\+1 for .*damage/);
    expect(preview(table, closer()).missing).toMatchObject({ seq: 1, roll: 'damage', whole: true });
    expect(preview(table, closer(damage)).missing.roll).toBe('resistance');

    table.when(closer(damage, { seq: 1, roll: 'resistance', total: 19 }));
    expect(table.roll('damage')).toMatchObject({ source: 'typed', total: 33 });
    expect([table.ship('corvette').shields.front, table.faults]).toEqual([4, []]);
  });

  test('a later order whose pool grows is named, and takes only the dice that it gains', () => {
    const ruling = {
      do: 'ruling',
      ship: 'corvette',
      set: { shields: { front: 0 } },
      why: 'old harm',
    };
    const rolls = { ...BOOK_ROLLS, resistance: [3, 2, 4, 5] };
    const table = typedDuel().when(ruling, shot({ rolls }));
    const seq = table.timeline.fold.earlier.seq;
    const dropping = (...more) => ({ do: 'amend', seq: 1, drop: true, more, why: 'wrong ship' });
    expect(preview(table, dropping()).missing).toMatchObject({
      seq,
      whole: false,
      pool: { dice: 2 },
    });
    expect(table.refusal(dropping({ seq, roll: 'resistance', faces: [1] }))).toMatch(
      `in order ${seq}, the resistance roll is 2d6, so it needs 2 faces`,
    );

    table.when(dropping({ seq, roll: 'resistance', faces: 16 }));
    expect(table.roll('resistance')).toMatchObject({ faces: [3, 2, 4, 1, 6, 5], total: 21 });
    expect(audit(table).rolls).toMatchObject({ typed: 3, verified: 0 });
    expect(table.faults).toEqual([]);
  });

  test('an engine roll that gains typed dice is no longer called verified', () => {
    const table = duel().when(shot());
    table.when(amend(1, { adjust: { attack: '+1D' } }, [{ seq: 1, roll: 'attack', faces: 6 }]));
    expect(audit(table)).toMatchObject({ ok: true, rolls: { typed: 1, verified: 2 } });
  });

  test('dice that are not needed warn, and those that cannot be meant are refused', () => {
    expect(missed().when(amend(1, {}, [damage])).warnings).toEqual([
      'the typed damage roll of order 1 was not needed, so it was dropped',
    ]);
    expect(missed().refusal(amend(1, {}, [damage, damage]))).toContain('given twice');
    expect(missed().refusal(amend(1, {}, [{ ...damage, roll: 'dodge' }]))).toContain(
      'no roll named',
    );
    expect(missed().refusal(amend(1, {}, [{ ...damage, seq: 2 }]))).toContain('part of order 1');
    const engine = duel({ diceFrom: 'engine' }).when(shot());
    expect(engine.refusal(amend(1, {}, [damage]))).toContain('only engine dice');
  });
});

describe('common.reverse', () => {
  const reply = shot({ ship: 'corvette', target: 'cruiser' });
  const fought = () => duel().when(shot({ rolls: BOOK_ROLLS }), reply);
  const killing = amend(1, { rolls: { damage: { total: 500 } } });

  test('an order that the amendment skipped comes back, with its dice', () => {
    const table = fought();
    const { battle, earlier } = table.timeline.fold;
    const { faces } = table.roll('attack');
    expect(preview(table, killing).skipped).toEqual([
      { seq: earlier.seq, reason: 'Corvette is destroyed' },
    ]);

    const amendment = table.timeline.length;
    expect(reversible(table.when(killing).timeline)).toBe(amendment);
    expect(table.when(REVERSE).timeline.fold.battle).toEqual(battle);
    expect(table.roll('attack')).toMatchObject({ source: 'kept', faces });
    // Only the 6D of damage that the amendment typed no longer counts.
    expect(audit(table)).toMatchObject({ ok: true, discardedDice: 6 });
  });

  test('a dropped order comes back, and a dispute in between is no obstacle', () => {
    const table = duel().when(END_ROUND, { do: 'amend', seq: 1, drop: true, why: 'too soon' });
    table.when({ do: 'dispute', seq: 1, text: 'it was not' }, REVERSE);
    expect([table.state.round, table.faults]).toEqual([2, []]);
  });

  test.each([
    ['no amendment', []],
    ['an order', [killing, END_ROUND]],
    ['an undo', [killing, 'undo']],
    ['a reversal', [amend(1, { guns: 8 }), REVERSE]],
  ])('it is refused after %s', (_, orders) => {
    expect(
      fought()
        .when(...orders)
        .refusal(REVERSE),
    ).toContain('no amendment to reverse');
  });
});
