import { expect, test } from 'vitest';
import {
  estimating,
  finish,
  impactInWords,
  impactOf,
  playOut,
  positionAt,
  reviewOf,
  roughnessInWords,
  runStudy,
  turnInWords,
  unwrap,
} from '../../src';
import { changeBetween } from '../../src/analysis/chances';
import { USUAL_BUDGET } from '../../src/analysis/review';
import { given } from '../table';
import { glass, glassDuel, problemOf, reportOf } from './battles';

const note = { do: 'note', text: 'A lull' };
const shot = (rolls) => ({ do: 'dogfight', ship: 'b', target: 'a', weapon: 'gun', rolls });
const KILL = shot({ defence: 1, attack: 10, location: [3, 4] });

test('a battle of nothing but notes has no turning point', () => {
  const { timeline } = glassDuel().when(note, note, note);
  const { chances, turningPoints } = reportOf(reviewOf(timeline, { runs: 50 }));
  expect(chances.map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
  expect(new Set(chances.map(({ sides }) => sides.a)).size).toBe(1);
  expect(turningPoints).toEqual([]);
});

test('the underdog’s kill is the turning point, and an order that was undone is left out', () => {
  const battle = glassDuel().when(KILL, 'undo', note, KILL);
  const { timeline } = battle;
  const kill = timeline.heads.at(-1);
  const { chances, turningPoints } = reportOf(reviewOf(timeline, { runs: 400 }));

  expect(chances.map(({ seq }) => seq)).toEqual([0, kill - 1, timeline.length - 1]);
  expect(chances.at(-1).sides).toEqual({ a: 0, b: 1 });
  expect(turningPoints).toMatchObject([{ seq: kill, side: 'b' }]);
  // By the exact calculation of this duel, a had 74% until then.
  expect(Math.abs(turningPoints[0].change - 0.743)).toBeLessThan(0.09);
});

const turnsOf = ({ timeline }) => reportOf(reviewOf(timeline)).turningPoints;
const MISS = { defence: 10, attack: 1 };

test('a miss is a turning point if the shot could have decided something', () => {
  const { timeline } = glassDuel().when({ ...shot(MISS), ship: 'a', target: 'b' });
  const [point, ...others] = turnsOf({ timeline });
  // b had 25.7%. Now it has its shot of 28%, and after a miss the same 25.7% again.
  expect([point.side, others]).toEqual(['b', []]);
  expect(Math.abs(point.change - 0.28 * (1 - 0.257))).toBeLessThan(0.07);
  expect(turnInWords(point)).toMatch(/^b holds the field: from [23]\d% to [45]\d%$/);
});

test('a miss that could have decided nothing is none, though it wastes the ship’s turn', () => {
  const weapons = [...glass('a', 0).weapons, { id: 'flare', damage: 0, range: 10 }];
  const wasted = { ...shot(MISS), ship: 'a', target: 'b', weapon: 'flare' };
  const { chances, turningPoints } = reportOf(
    reviewOf(glassDuel({ weapons }).when(wasted).timeline),
  );
  expect(chances[1].sides.b - chances[0].sides.b).toBeGreaterThan(0.1);
  expect(turningPoints).toEqual([]);
});

test('done, goals, the end of a round and the end of the battle are never turning points', () => {
  const battle = glassDuel().when(
    { ...shot(MISS), why: 'too eager' },
    { do: 'done', ship: 'a' },
    'end-round',
    { do: 'end-battle', winner: 'b' },
    { do: 'goals', set: { b: 'defeat' } },
  );
  const { chances, questions, turningPoints } = reportOf(reviewOf(battle.timeline));
  expect(chances.at(-1)).toMatchObject({ sides: { a: 0, b: 1 }, settled: true });
  expect(questions).toEqual({ a: 'a holds the field', b: 'b wins' });
  expect(turningPoints.filter(({ seq }) => seq !== 1)).toEqual([]);
});

test('a goal that is set after the end holds at every moment before it', () => {
  const battle = glassDuel().when({ do: 'withdraw', ship: 'b' }, { do: 'end-battle', winner: 'a' });
  expect(turnsOf(battle)).toMatchObject([{ seq: 1, side: 'a', to: '100%' }]);
  battle.when({ do: 'goals', set: { b: { escape: ['b'] } } });
  const { chances, questions } = reportOf(reviewOf(battle.timeline, { runs: 20 }));
  expect(questions).toEqual({ a: 'a stops the escape', b: 'b escapes' });
  expect(chances[1]).toMatchObject({ sides: { a: 0, b: 1 }, settled: true });
});

test('a long battle keeps to its budget, finds the one order that turned it, and says how rough it is', () => {
  const lull = Array(100).fill('end-round');
  const ships = [glass('a', 0, { hp: 200 }), glass('b', 0)];
  const battle = given({ rules: 'd10-dogfight', ships }).when(...lull);
  const turn = battle.timeline.length;
  battle.when({ do: 'ruling', ship: 'a', set: { hp: 1 }, why: 'a mine' }, ...lull);
  const [few, more] = [0.04, 0.08].map((budget) => {
    const study = unwrap(reviewOf(battle.timeline, { budget }));
    let work = 0;
    const play = (trial) => {
      const sample = study.play(trial);
      work += sample.work;
      return sample;
    };
    return { ...finish(runStudy({ ...study, play })), work };
  });
  expect(few.work).toBeLessThan(1.1 * 0.04 * USUAL_BUDGET);
  expect(more.work).toBeGreaterThan(1.5 * few.work);
  expect(few.chances).toHaveLength(202);
  expect(few.turningPoints).toMatchObject([{ seq: turn, side: 'b' }]);
  expect(roughnessInWords(few)).toMatch(/runs( or more)? at \d\d? of 202 moments, give or take/);
});

test('a ship that people play finishes its round with whole batteries, as they would', () => {
  const weapons = [{ id: 'guns', arcs: { turret: 10 }, fireControl: '4D', damage: '7D' }];
  const ships = ['a', 'b'].map((id) => ({ id, length: 5000, hull: '3D', weapons }));
  const fire = { do: 'fire', ship: 'a', target: 'b', weapon: 'guns', range: 'short' };
  const { timeline } = given({ rules: 'd6-capital', ships }).when({ ...fire, result: 'miss' });
  const salvos = [{ a: 0, b: 0 }];
  playOut(positionAt(timeline, 0), { seed: 1, rounds: 2 }, ({ order }) => {
    if (order.do === 'end-round') salvos.push({ a: 0, b: 0 });
    if (order.do === 'fire') salvos.at(-1)[order.ship]++;
  });
  expect(salvos.slice(0, 2)).toEqual([
    { a: 1, b: 5 },
    { a: 5, b: 5 },
  ]);
});

test('a review gives rough figures on its way to fine ones', () => {
  const study = unwrap(reviewOf(glassDuel().when(note).timeline, { runs: 40 }));
  const reports = new Set();
  const { report } = finish(estimating(study), (estimate) => reports.add(estimate.report));
  expect([...reports, report].map((one) => one?.runs)).toEqual([undefined, 4, 8, 16, 32, 40]);
});

test.each([
  // 12 runs that all change are 3.46 standard errors, and 13 are 3.61.
  [{ runs: 12, gained: 12, lost: 0 }, false],
  [{ runs: 13, gained: 13, lost: 0 }, true],
  // Sure, but under 0.05.
  [{ runs: 1000, gained: 49, lost: 0 }, false],
  // 0.06, but only 60 / √400 = 3 standard errors.
  [{ runs: 1000, gained: 230, lost: 170 }, false],
])('%j is more than noise: %s', ({ runs, gained, lost }, significant) => {
  const winners = (from, to) =>
    Array.from({ length: runs }, (_, run) => (run >= from && run < to ? 'a' : 'b'));
  expect(changeBetween('a', winners(gained, gained + lost), winners(0, gained))).toMatchObject({
    change: (gained - lost) / runs,
    significant,
  });
});

test('a roll’s impact throws that one roll again, and keeps the order’s others', () => {
  const { timeline } = glassDuel().when(shot({ defence: 6, attack: 10, location: [3, 4] }));
  const seqOf = (name) => timeline.events.find(({ data }) => data.name === name).seq;

  // Against the defence of 6 + 2, a new attack hits 2 times in 10. After a miss a has its shot of 64%,
  // and from round 2 on b has 25.7%.
  const attack = reportOf(impactOf(timeline, seqOf('attack'), { runs: 2000 }));
  expect(attack.sides.b.asItFell).toBe(1);
  expect(Math.abs(attack.sides.b.afresh - (0.2 + 0.8 * 0.36 * 0.257))).toBeLessThan(0.04);
  expect(impactInWords(attack)[0]).toBe('This roll mattered.');

  // Every location is the hull.
  const location = reportOf(impactOf(timeline, seqOf('location'), { runs: 50 }));
  expect(location).toMatchObject({ mattered: false, sides: { b: { afresh: 1, change: 0 } } });
  expect(problemOf(impactOf(timeline, 1))).toContain('event 1 is not a roll');
});
