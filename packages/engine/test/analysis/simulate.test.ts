import { describe, expect, test } from 'vitest';
import { audit, keptRun, simulationOf, stateAt, unwrap, wilson } from '../../src';
import { playFixture } from '../fixtures';
import { given } from '../table';
import { glass, glassDuel, problemOf, reportOf } from './battles';

/** Four standard errors: the seed is fixed, so this allows for sampling and can never be flaky. */
const expectNear = (found, chance, runs) =>
  expect(Math.abs(found - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / runs));

test('a small duel agrees with the exact calculation', () => {
  // With piloting 2 against 0, a's d10 wins a dogfight in 64 of 100 throws, and b's in 28.
  // Each is first in half of the rounds, and a round in which both fail changes nothing.
  const [a, b, runs] = [0.64, 0.28, 4000];
  const aWinsRound = (a + (1 - b) * a) / 2;
  const decidedInRound = 1 - (1 - a) * (1 - b);

  const report = reportOf(simulationOf(glassDuel().timeline, { runs }));
  expectNear(report.sides.a.chance, aWinsRound / decidedInRound, runs);
  expectNear(
    report.results.filter(({ rounds }) => rounds === 1).length / runs,
    decidedInRound,
    runs,
  );
  expect(report).toMatchObject({ runs, undecided: 0, rounds: { median: 1 } });
  expect(report.sides.a.wins + report.sides.b.wins).toBe(runs);
  expect(report.ships.a.survives).toBe(report.sides.a.chance);
  expect(report.ships.b.health).toBe(report.sides.b.chance);

  const short = reportOf(simulationOf(glassDuel().timeline, { runs, rounds: 1 }));
  expectNear(short.undecided / runs, 1 - decidedInRound, runs);
});

test('the Wilson interval of 641 wins in 1,000 runs is from 0.611 to 0.670', () => {
  expect(wilson(641, 1000).low).toBeCloseTo(0.611, 3);
  expect(wilson(641, 1000).high).toBeCloseTo(0.67, 3);
  expect([wilson(0, 10).low, wilson(10, 10).high]).toEqual([0, 1]);
});

test('a run depends only on the seed and its number', () => {
  const timeline = playFixture('convoy');
  const studyWith = (options) => unwrap(simulationOf(timeline, { at: 0, ...options }));
  const [few, many] = [studyWith({ runs: 3 }), studyWith({ runs: 50 })];
  const backwards = [2, 1, 0].map((run) => many.play({ run })).reverse();
  expect([0, 1, 2].map((run) => few.play({ run }))).toEqual(backwards);
  expect([0, 1, 2].map((run) => studyWith({ seed: 'other' }).play({ run }))).not.toEqual(backwards);
});

test('from a log it finishes the pending order with the dice that it has, and then the round', () => {
  const shot = { do: 'dogfight', ship: 'b', target: 'a', weapon: 'gun' };
  // b's attack of 10 beats a's defence of 3, and only the location is still to be thrown.
  const hit = glassDuel().asks(shot).answers(1, 10);
  expect(reportOf(simulationOf(hit.timeline, { runs: 20 })).sides.b.wins).toBe(20);

  // b has missed and has no action left, so only a can win in this round.
  const missed = glassDuel().when({ ...shot, rolls: { defence: 10, attack: 1 } });
  const { sides } = reportOf(simulationOf(missed.timeline, { runs: 500, rounds: 1 }));
  expect(sides.b.wins).toBe(0);
  expectNear(sides.a.chance, 0.64, 500);
});

test('a side with a missile in flight is not yet beaten', () => {
  const rack = {
    id: 'rack',
    kind: 'launcher',
    ammo: 1,
    missile: { damage: 20, speed: 30, range: 9 },
  };
  const battle = glassDuel({ weapons: [rack] }).when(
    { do: 'dogfight', ship: 'a', target: 'b', weapon: 'rack', result: 'hit' },
    { do: 'launch', ship: 'a', result: 'miss' },
    { do: 'ruling', ship: 'a', set: { hp: -1 }, why: 'a mine' },
  );
  // The missile cannot be dodged, so it leaves no side at all.
  expect(reportOf(simulationOf(battle.timeline, { runs: 10 })).undecided).toBe(10);
});

describe('a kept run audits clean and has the result that was counted', () => {
  const afterFirst = (type) => (timeline) =>
    timeline.events.findLast((event, seq) => seq < 60 && event.type === type).seq;
  test.each([
    ['ambush', 'the start', () => 0],
    ['convoy', 'the start', () => 0],
    ['blockade-run', 'the start', () => 0],
    ['ambush', 'mid-order', afterFirst('dice-rolled')],
    ['convoy', 'mid-order', afterFirst('dice-rolled')],
  ])('%s, from %s', (name, _where, seqIn) => {
    const timeline = playFixture(name);
    const options = { at: seqIn(timeline), runs: 2, rounds: 12 };
    const { winner, rounds, health } = unwrap(simulationOf(timeline, options)).play({ run: 1 });

    const kept = unwrap(keptRun(timeline, 1, options));
    const verdict = audit({ timeline: kept });
    expect(verdict.faults).toEqual([]);
    expect(verdict.rolls.verified).toBe(0);
    expect(kept.start.title).toMatch(/^Simulation/);
    // A run that is undecided plays its last round to the end.
    const round = timeline.foldAt(options.at).battle.round + rounds - (winner === null ? 0 : 1);
    expect(stateAt(kept)).toMatchObject({ ended: true, winner, round, pending: null });
    expect(kept.fold.battle.ships.map(kept.rules.healthOf)).toEqual(health);
  });
});

test.each([
  [glassDuel({ side: 'Red' }, { side: 'Red' }), {}, 'every ship is on one side, Red'],
  [glassDuel({ weapons: [] }, { weapons: [] }), {}, 'no ship can fire'],
  [glassDuel(), { runs: 100_001 }, 'runs must be from 1 to 100,000, not 100001'],
  [glassDuel(), { runs: 0 }, 'runs must be from 1'],
  [glassDuel(), { rounds: 201 }, 'rounds must be from 1 to 200, not 201'],
  [
    { timeline: playFixture('ion-barrage') },
    { range: 'far', at: 0 },
    'point-blank, short, medium or long, not "far"',
  ],
  [glassDuel(), { at: 9 }, 'there is no event 9'],
])('bad input %#: a clear error', (battle, options, message) => {
  expect(problemOf(simulationOf(battle.timeline, options))).toContain(message);
});

test('a side whose only enemy is unarmed still has to catch it', () => {
  const { timeline } = given({
    rules: 'd10-dogfight',
    ships: [glass('a', 0), glass('b', 0, { weapons: [] })],
  });
  expect(reportOf(simulationOf(timeline, { runs: 1 })).results).toEqual([
    { winner: 'a', rounds: 1 },
  ]);
});
