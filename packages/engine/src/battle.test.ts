import { describe, expect, test } from 'vitest';
import { BOOK_ROLLS, DUEL, END_ROUND, fixture, NEXT_SECRET, SECRET, shot } from '../test';
import { EXPORT_FORMATS } from './export/formats';
import { Battle, formatReport, unwrap } from './public';

const FILE = JSON.stringify(DUEL);

test('the state stream gives the state now, and then one for each order that is taken', () => {
  const battle = unwrap(Battle.start(FILE, { seed: 's' }));
  const seen = [];
  battle.state$.subscribe(({ round, ships }) => seen.push([round, ships.corvette.shields.front]));
  expect(
    [shot({ rolls: BOOK_ROLLS }), shot(), END_ROUND].map((order) => battle.order(order).ok),
  ).toEqual([true, false, true]);
  expect(seen).toEqual([
    [1, 6],
    [1, 4],
    [2, 4],
  ]);
});

test('a sealed battle is stored line by line, opened again in mid-order, finished and revealed', () => {
  const first = unwrap(Battle.start(FILE, { secret: SECRET }));
  const stored =
    first.log + unwrap(first.order(shot(), { ask: true, at: '2026-01-01T00:00:00Z' })).lines;

  const second = unwrap(Battle.open(stored, { secret: SECRET }));
  while (second.state.pending) unwrap(second.answer('engine'));
  unwrap(second.reveal(NEXT_SECRET));
  expect(unwrap(second.audit([first.receipt]))).toMatchObject({ ok: true, rolls: { verified: 3 } });
  expect(second.order(END_ROUND).ok && second.order(shot()).ok).toBe(true);
});

test('a battle file is run, told, forked and exported', () => {
  const battle = unwrap(Battle.run(fixture('battles/cruiser-and-corvette.yaml')));
  expect(unwrap(battle.story({ round: 1 }))[1].text).toContain(
    'Damage 6D+1: 33 (wild 6, 4) against 6D: 19. 2 points: front shield 6 → 4.',
  );
  expect(unwrap(battle.fork(0, 'other')).state.ships).toEqual(battle.stateAt(0).ships);
  expect(unwrap(Battle.open(unwrap(battle.export('link')).text)).events).toEqual(battle.events);
});

test('bad input is a value', () => {
  const damaged = unwrap(Battle.open(`${unwrap(Battle.run(FILE)).log}oops\n`));
  const messages = [
    Battle.run(JSON.stringify({ ...DUEL, seed: undefined })),
    Battle.start(FILE, { secret: 'hunter2' }),
    Battle.open('hello'),
    damaged.order(END_ROUND),
    damaged.audit(['41']),
    damaged.export('pdf'),
  ].map(({ problems }) => problems[0].message);
  expect(messages).toEqual(
    [
      'no seed',
      '64 lower-case',
      'not a battle log',
      'damaged at line 2',
      'a receipt is',
      'no format',
    ].map((part) => expect.stringContaining(part)),
  );
});

test('an order is announced only once it is stored, and not at all if storing fails', () => {
  const battle = unwrap(Battle.start(FILE, { seed: 's' }));
  let stored = battle.log;
  const heard = [];
  battle.state$.subscribe(({ round }) => heard.push([round, stored === battle.log]));
  const full = () => {
    throw new Error('the disk is full');
  };
  expect(() => battle.order(END_ROUND, { store: full })).toThrow('the disk is full');
  unwrap(battle.order(END_ROUND, { store: ({ lines }) => (stored += lines) }));
  expect(heard).toEqual([
    [1, true],
    [2, true],
  ]);
});

test('a log with a torn last line is played on, and comes back whole', () => {
  const { log } = unwrap(Battle.run(FILE));
  const battle = unwrap(Battle.open(`${log}{"data":{"or`));
  const { lines, whole, warnings } = unwrap(battle.order(END_ROUND));
  expect([whole, warnings[0]]).toEqual([true, expect.stringContaining('line 2 was torn')]);
  expect(battle.damage).toBeUndefined();
  expect(unwrap(Battle.open(lines)).state.round).toBe(2);
  expect(unwrap(battle.order(END_ROUND)).whole).toBeUndefined();
});

test('lines can be appended to a log that has no last line feed', () => {
  let stored = unwrap(Battle.run(FILE)).log.trimEnd();
  const battle = unwrap(Battle.open(stored));
  for (const order of [END_ROUND, END_ROUND]) stored += unwrap(battle.order(order)).lines;
  expect(stored).toBe(battle.log);
});

test('an export of a damaged log says so', () => {
  const damaged = unwrap(Battle.open(`${unwrap(Battle.run(FILE)).log}oops\n`));
  expect(unwrap(damaged.export('text')).warnings[0]).toContain('damaged at line 2');
});

describe('the autopilot and its estimates', () => {
  const started = () => unwrap(Battle.start(FILE, { seed: 's' }));

  test('a suggested order can be given, and whole rounds are recorded at once', () => {
    const battle = started();
    expect(battle.order(unwrap(battle.suggest('cruiser'))).ok).toBe(true);
    const before = battle.log;
    const { lines, events } = unwrap(battle.auto({ rounds: 1 }));
    expect([before + lines, battle.state.round]).toEqual([battle.log, 2]);
    expect(new Set(events.flatMap(({ type, by }) => (type === 'order-given' ? by : [])))).toEqual(
      new Set(['autopilot']),
    );
    expect(unwrap(battle.audit()).ok).toBe(true);
  });

  test('a run that is kept has the result that was counted, and can be reviewed and reported', async () => {
    const shares = [];
    const { results } = unwrap(
      await started().simulate({ runs: 5, onProgress: (share) => shares.push(share) }),
    );
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    const decided = results.findIndex(({ winner }) => winner !== null);
    const kept = unwrap(started().keepRun(decided, { runs: 5 }));
    expect(kept.state.winner).toBe(results[decided].winner);

    const review = unwrap(await kept.review({ runs: 2 }));
    expect(review.chances.at(-1).sides[kept.state.winner]).toBe(1);
    const roll = kept.events.find(({ type }) => type === 'dice-rolled').seq;
    expect(unwrap(await kept.impact(roll, { runs: 2 })).seq).toBe(roll);
    expect(formatReport(kept.report({ review }))).toContain(kept.state.winner);
    expect(Battle.report([kept, started()]).battles).toHaveLength(2);
  });

  test('long work can be cancelled, and bad options are a value', async () => {
    const stop = new AbortController();
    const cancelled = await started().simulate({
      runs: 100_000,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    expect(cancelled.problems[0].code).toBe('cancelled');
    expect((await started().review({ runs: 0 })).problems[0].message).toContain('number of runs');
  });
});

test('a caller cannot change the battle through its state', () => {
  const battle = unwrap(Battle.run(fixture('battles/cruiser-and-corvette.yaml')));
  const before = JSON.stringify(battle.state);
  const scribble = (value) => {
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner === 'object' && inner !== null) scribble(inner);
      Reflect.set(value, key, 'changed');
    }
  };
  scribble(battle.state);
  expect(JSON.stringify(battle.state)).toBe(before);
});

test('state$ gives each state once and in order, also when a subscriber gives an order', () => {
  const battle = unwrap(Battle.start(FILE, { seed: 's' }));
  const [first, second] = [[], []];
  battle.state$.subscribe(({ round }) => {
    if (round === 1 || round === 3) unwrap(battle.order('end-round'));
    first.push(round);
  });
  battle.state$.subscribe(({ round }) => second.push(round));
  unwrap(battle.order('end-round'));
  expect([first, second]).toEqual([
    [1, 2, 3, 4],
    [2, 3, 4],
  ]);
});

test('a log that was edited by hand opens, but is neither published nor added to', () => {
  const battle = unwrap(Battle.start(FILE, { seed: 's' }));
  unwrap(battle.order('end-round'));
  unwrap(battle.order(shot({ rolls: BOOK_ROLLS })));
  const { seq } = battle.events.find(({ data }) => data.total === 31);
  const edited = unwrap(Battle.open(battle.log.replace('"total":31', '"total":32')));
  const advice = new RegExp(`event ${seq} was changed.*fork --at ${seq - 1}`);

  expect([edited.receipt, unwrap(edited.audit()).ok]).toEqual([battle.receipt, false]);
  expect(edited.warnings[0].message).toMatch(advice);
  for (const refused of [
    ...EXPORT_FORMATS.map((format) => edited.export(format, { viewer: '' })),
    edited.order('end-round'),
    edited.auto(),
    edited.fork(edited.events.length - 1, 'fresh'),
  ])
    expect(refused.problems[0].message).toMatch(advice);
  expect(() => edited.report()).toThrow(advice);

  const kept = unwrap(edited.fork(seq - 1, 'fresh'));
  expect([kept.state.round, kept.order(shot()).ok, kept.export('text').ok]).toEqual([
    2,
    true,
    true,
  ]);
});
