import { describe, expect, test } from 'vitest';
import {
  asText,
  CutTable,
  duel,
  END_ROUND,
  facesOf,
  NEXT_SECRET,
  rehashed,
  SECRET,
  sha256,
  shot,
} from '../../test';
import { audit, chainName, decideInTurn, fork, linksOf, readLog, unwrap, verdictOf } from '..';
import { Draft } from '../log/draft';

/** Link n, by the format's own words and Node's SHA-256. */
function link(secret, n) {
  let value = secret;
  for (let index = 10_000; index > n; index--) value = sha256(value);
  return value;
}
const [HOST, BEN] = [SECRET, NEXT_SECRET];
const CY = sha256('Cy');
const rollsOf = ({ timeline }) => timeline.events.filter(({ type }) => type === 'dice-rolled');
const refusalOf = (table, command) => table.decide(command).problems?.[0];

test('common.cut: a roll’s key is the next link of the host’s chain and of the seat’s', () => {
  const table = new CutTable().commits().plays(shot());
  expect(table.timeline.start).toMatchObject({ format: 2, dice: { chain: link(HOST, 0) } });
  const rolls = rollsOf(table);
  expect(rolls).toHaveLength(3);
  rolls.forEach(({ seq, data }, index) => {
    const cut = { host: link(HOST, index + 1), seat: link(BEN, index + 1) };
    expect(data.cut).toEqual(cut);
    expect(data.faces).toEqual(facesOf(`${cut.host}\n${cut.seat}`, index, 6, data.faces.length));
    expect(table.timeline.eventAt(seq - 1)).toMatchObject({ type: 'cut-asked', cause: 2 });
  });
  expect(audit(table)).toMatchObject({
    ok: true,
    rolls: { verified: 3, sealed: 0 },
    cuts: { by: { Ben: 3 }, uncut: 0, unused: 0 },
  });
});

test('rolls are uncut while nobody hosts, an amendment’s new dice too', () => {
  const table = new CutTable().when(shot());
  const [{ data }] = rollsOf(table);
  expect(data.cut).toEqual({ host: link(HOST, 1) });
  expect(data.faces).toEqual(facesOf(link(HOST, 1), 0, 6, data.faces.length));
  table.when({ do: 'amend', seq: 1, set: { adjust: { damage: '+1D' } }, why: 'a slip' });
  expect(table.roll('damage')).toMatchObject({ gained: 1, cut: { host: link(HOST, 4) } });
  expect(audit(table)).toMatchObject({ ok: true, cuts: { by: {}, uncut: 4 } });
});

test('a cut that another request, an uncut roll or an undo follows is unused, and its link is spent', () => {
  const table = new CutTable().commits().commits('Cy', CY).hosts(shot());
  table.asksCut(BEN).cuts(CY).asksCut(BEN).answers('engine').asksCut(BEN).when('undo');
  table.hosts(shot()).cuts(BEN);
  expect(table.roll('attack').cut).toEqual({ host: link(HOST, 3), seat: link(BEN, 4) });
  const report = audit(table);
  expect(report).toMatchObject({ ok: true, cuts: { by: { Ben: 1, Cy: 1 }, uncut: 1, unused: 3 } });
  expect(verdictOf(report).unchecked.join()).toMatch(/1 uncut roll.*3 unused cuts.*together/);
});

test('a chain may come in mid-order and survives an undo, and straight after a request it leaves that cut unused', () => {
  const table = new CutTable().hosts(shot()).commits();
  expect(table.state.pending).toMatchObject({ order: 1, name: 'attack' });
  const committed = table.timeline.last.seq;
  table.asksCut();
  expect(table.state.pending.cut).toEqual({ chain: link(BEN, 0), seat: 'Ben' });
  const late = { kind: 'chain', seat: 'Cy', link: chainName(CY) };
  expect([table.does(late).state.pending.cut, audit(table).cuts.unused]).toEqual([undefined, 1]);
  table.when('undo').plays(shot());
  expect(table.timeline.retractedBy(committed)).toBeUndefined();
  expect(refusalOf(table, { ...late, link: chainName(BEN) }).message).toContain('before');
  expect(table.faults).toEqual([]);
});

test('a wrong link, a phrase and a reveal are refused, and so is a chain where dice are not cut', () => {
  const table = new CutTable().commits();
  expect(table.refusal({ do: 'phrase', text: 'mine' })).toContain('only while the dice are sealed');
  expect(refusalOf(table, { kind: 'reveal', lost: true }).message).toContain('are cut');
  table.hosts(shot()).asksCut();
  for (const index of [0, 2])
    expect(refusalOf(table, { kind: 'cut', link: link(BEN, index) }).message).toContain(
      'not link 1',
    );
  expect(refusalOf(duel(), { kind: 'chain', seat: 'Ben', link: CY }).rule).toBe('common.cut');
});

test('a fork stays format 2, and rolls from its seed', () => {
  const table = new CutTable().commits().plays(shot());
  table.timeline = unwrap(fork(table.timeline, table.timeline.length - 1, { seed: 'what if' }));
  const { faces, cut } = table.when(END_ROUND).hosts(shot()).roll('attack');
  expect([faces, cut]).toEqual([facesOf('what if', 3, 6, faces.length), undefined]);
  expect([table.timeline.start.format, table.faults]).toEqual([2, []]);
});

describe('the host’s chain', () => {
  const fresh = sha256('fresh');
  const ordering = (history, hosted, secrets) =>
    decideInTurn(
      history,
      { kind: 'order', order: shot(), hosted },
      { secrets, freshSecret: () => fresh },
      {
        followUp: (after) =>
          after.fold.record.draws === 0 ? { kind: 'answer', answer: 'engine' } : undefined,
      },
    );

  test('is renewed before it runs out', () => {
    const { timeline, secrets } = new CutTable();
    const after = (used) => {
      const dice = { kind: 'cut', host: { name: chainName(HOST), used } };
      const fold = { ...timeline.fold, record: { ...timeline.fold.record, dice } };
      return Object.assign(new Draft(timeline), { foldAt: () => fold });
    };
    expect(unwrap(ordering(after(8999), true, secrets)).secret).toBeUndefined();
    const { events, secret } = unwrap(ordering(after(9000), true, secrets));
    expect(secret).toEqual({ name: link(fresh, 0), value: fresh });
    expect(events[0].data).toEqual({ seat: null, link: link(fresh, 0) });
    expect(events.find(({ data }) => data.cut).data.cut).toEqual({ host: link(fresh, 1) });
  });

  test('is replaced by a host that has lost it, and by nobody else', () => {
    const table = new CutTable();
    expect(ordering(table.timeline, false).problems[0].code).toBe('no-secret');
    expect(table.take(ordering(table.timeline, true)).faults).toEqual([]);
  });
});

describe('an audit finds', () => {
  const { events } = new CutTable().commits().plays(shot()).timeline;
  const ASKED = events.findIndex(({ type }) => type === 'cut-asked');
  const ROLL = ASKED + 1;
  const forged = (forge) => {
    const copy = structuredClone(events);
    forge(copy);
    return audit(unwrap(readLog(asText(rehashed(copy.map((event, seq) => ({ ...event, seq })))))));
  };
  const chain = (seat) => ({ type: 'chain-committed', data: { seat, link: CY } });

  test.each([
    ['a wrong link of the host', (log) => (log[ROLL].data.cut.host = linksOf(HOST)[2]), ROLL],
    ['a wrong link of a seat', (log) => (log[ROLL].data.cut.seat = CY), ROLL],
    ['a cut that is left out', (log) => delete log[ROLL].data.cut.seat, ROLL],
    ['a roll with no links', (log) => delete log[ROLL].data.cut, ROLL],
    ['a cut that was never asked for', (log) => log.splice(ASKED, 1), ASKED],
    [
      'a cut that is used after a chain has voided it',
      (log) => log.splice(ROLL, 0, chain('Cy')),
      ROLL + 1,
    ],
    ['the host’s chain replaced in mid-order', (log) => log.splice(ASKED, 0, chain(null)), ASKED],
  ])('%s', (_, forge, seq) =>
    expect(forged(forge).faults[0]).toMatchObject({ seq, check: 'dice' }),
  );

  test('one wrong link, and still checks the rolls after it', () => {
    const { faults, rolls } = forged((log) => (log[ROLL].data.cut.seat = CY));
    expect([faults.length, rolls.verified]).toEqual([1, 2]);
  });

  test('dice that are cut while a seal is still open', () => {
    const log = [...duel({}, { secret: SECRET }).timeline.events, { ...chain(null), seq: 1 }];
    expect(audit(unwrap(readLog(asText(rehashed(log))))).faults).toMatchObject([
      { seq: 1, check: 'dice' },
    ]);
  });

  test('a request where no roll is due', () => {
    const { faults } = forged((log) => log.push(log[ASKED]));
    expect(faults).toMatchObject([{ seq: events.length, check: 'rules' }]);
  });

  test('a device’s chain where the dice are not cut', () => {
    const log = [...duel().timeline.events, { ...chain('Cy'), seq: 1 }];
    expect(audit(unwrap(readLog(asText(rehashed(log))))).faults).toMatchObject([
      { seq: 1, check: 'dice' },
    ]);
    expect(() => forged((log) => (log[0].data.dice = { seed: 's' }))).toThrow(
      '2 if it begins with cut dice',
    );
  });
});
