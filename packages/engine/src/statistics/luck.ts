import { byName } from '../base/grouped';
import { flatMapInSteps } from '../base/in-steps';
import { finish, type Progress } from '../base/progress';
import { personOf, specOf } from '../story/rolls';
import { drawnPart } from '../dice/keep';
import { everyFaceCounting, type Pool, sum } from '../dice/pool';
import type { Timeline } from '../log/timeline';
import { type EventOf, isEvent } from '../events/events';
import { momentsOf } from '../dice/distribution';
import { chiSquareTail, testFaces } from './chi-square';
import { longestStreak, type Streak } from './streak';

/** How often a report on fair dice raises an alarm, however many sides and people it looks at. */
const FALSE_ALARMS = 0.05;

/** With fewer dice than this the bell curve is no guide to their sum. */
const LEAST_DICE = 30;
/** Pearson's test wants each face expected this often. */
const LEAST_PER_FACE = 5;
/** Fair dice stay within this many standard deviations 19 times in 20, at any one roll. */
const BAND = 1.96;
/** Dice that end this many standard deviations from their average ran hot or cold, as fair ones do a third of the time. */
const HOT = 1;

export interface FaceTest {
  readonly sides: number;
  readonly counts: readonly number[];
  readonly chiSquare: number;
  /** How often fair dice come out this uneven; null if there are too few to tell. */
  readonly p: number | null;
}

export interface Luck {
  readonly name: string;
  readonly rolls: number;
  readonly dice: number;
  /** The sum of the dice, without modifiers, and what it comes to on average. */
  readonly rolled: number;
  readonly expected: number;
  /** How often fair dice stray this far, either way; null if there are too few to tell. */
  readonly p: number | null;
  readonly ran: 'hot' | 'cold' | 'even';
  readonly streak: Streak | null;
  readonly faces: readonly FaceTest[];
  readonly verdict: 'too-few' | 'ordinary' | 'unusual';
  /** After each roll: how far the sum is above its average, and how far fair dice usually get. */
  readonly course: readonly {
    readonly seq: number;
    readonly excess: number;
    readonly band: number;
  }[];
}

export interface LuckReport {
  readonly sides: readonly Luck[];
  readonly people: readonly Luck[];
  /** The people and sides whose dice ran hot or cold. */
  readonly hot: readonly string[];
  readonly cold: readonly string[];
  readonly alarm: boolean;
  readonly falseAlarms: number;
  /** How many tests were made, and the `p` below which any one of them is unusual. */
  readonly tests: number;
  readonly threshold: number;
}

interface Sample {
  readonly seq: number;
  readonly hash: string;
  readonly side: string;
  readonly person: string | undefined;
  readonly pool: Pool;
  readonly faces: readonly number[] | undefined;
  readonly rolled: number;
}

/** Every die that was thrown counts once: undone ones too, and kept ones only where they first fell. */
function sampleOf(timeline: Timeline, roll: EventOf<'dice-rolled'>): Sample[] {
  const { seq, hash, data } = roll;
  if (data.source === 'kept' && data.gained === undefined) return [];
  const whose = { seq, hash, side: specOf(timeline, roll).side, person: personOf(timeline, roll) };
  const { pool, faces } = drawnPart(data);
  if (data.faces)
    return [
      { ...whose, pool: everyFaceCounting({ ...pool, modifier: 0 }), faces, rolled: sum(faces) },
    ];
  const rolled = data.total - data.modifier;
  return [{ ...whose, pool: { ...data, modifier: 0 }, faces: undefined, rolled }];
}

/** Dice statistics by side and by person. Events that the logs share, as a fork does, count once. */
export const luck = (timelines: readonly Timeline[]): LuckReport => finish(countingLuck(timelines));

/** `luck` in steps, for a caller that shows progress. */
export function* countingLuck(timelines: readonly Timeline[]): Progress<LuckReport> {
  const rolls = timelines.flatMap((timeline) =>
    timeline.events
      .filter((event) => isEvent(event, 'dice-rolled'))
      .map((roll) => ({ timeline, roll })),
  );
  const all = yield* flatMapInSteps(rolls, ({ timeline, roll }) => sampleOf(timeline, roll));
  const samples = [...new Map(all.map((sample) => [sample.hash, sample])).values()];
  const sides = byName(samples, ({ side }) => side).map(luckOf);
  const people = byName(samples, ({ person }) => person).map(luckOf);

  // Šidák's correction. A person who threw all of a side's dice and no others is the same test again.
  const distinct = new Map(
    [...sides, ...people].map((group) => [
      `${group.rolls} ${group.rolled} ${group.expected}`,
      group,
    ]),
  );
  const tests = [...distinct.values()].flatMap(chancesOf).length;
  const threshold = 1 - (1 - FALSE_ALARMS) ** (1 / Math.max(1, tests));
  const judged = (group: Omit<Luck, 'verdict'>): Luck => {
    const chances = chancesOf(group);
    return {
      ...group,
      verdict:
        chances.length === 0
          ? 'too-few'
          : Math.min(...chances) < threshold
            ? 'unusual'
            : 'ordinary',
    };
  };

  const report = { sides: sides.map(judged), people: people.map(judged) };
  const alarm = [...report.sides, ...report.people].some(({ verdict }) => verdict === 'unusual');
  const who = (ran: Luck['ran']): string[] => [
    ...new Set([...people, ...sides].filter((group) => group.ran === ran).map(({ name }) => name)),
  ];
  return {
    ...report,
    hot: who('hot'),
    cold: who('cold'),
    alarm,
    falseAlarms: FALSE_ALARMS,
    tests,
    threshold,
  };
}

const chancesOf = (group: Omit<Luck, 'verdict'>): number[] =>
  [group, ...group.faces].flatMap(({ p }) => p ?? []);

const luckOf = ([name, samples]: [string, Sample[]]): Omit<Luck, 'verdict'> => ({
  name,
  ...testSums(samples),
  faces: testEachDie(samples),
});

function testSums(samples: readonly Sample[]): Omit<Luck, 'name' | 'faces' | 'verdict'> {
  let [dice, rolled, expected, variance] = [0, 0, 0, 0];
  const course = samples.map((sample) => {
    const moments = momentsOf(sample.pool);
    dice += sample.pool.dice;
    rolled += sample.rolled;
    expected += moments.mean;
    variance += moments.variance;
    return { seq: sample.seq, excess: rolled - expected, band: BAND * Math.sqrt(variance) };
  });
  // Half a pip is taken off because sums are whole numbers and the bell curve is not.
  const strayed = Math.max(0, Math.abs(rolled - expected) - 0.5);
  const p = dice < LEAST_DICE ? null : chiSquareTail(strayed ** 2 / variance, 1);
  const deviations = (rolled - expected) / Math.sqrt(variance);
  const ran = deviations >= HOT ? 'hot' : deviations <= -HOT ? 'cold' : 'even';
  return {
    rolls: samples.length,
    dice,
    rolled,
    expected,
    p,
    ran,
    streak: longestStreak(samples),
    course,
  };
}

function testEachDie(samples: readonly Sample[]): FaceTest[] {
  const bySides = new Map<number, number[]>();
  for (const { pool, faces = [] } of samples) {
    for (const face of faces.filter((shown) => shown <= pool.sides)) {
      const counts = bySides.get(pool.sides) ?? new Array<number>(pool.sides).fill(0);
      counts[face - 1] = (counts[face - 1] ?? 0) + 1;
      bySides.set(pool.sides, counts);
    }
  }
  return [...bySides].map(([sides, counts]) => {
    const { chiSquare, p } = testFaces(counts);
    return { sides, counts, chiSquare, p: sum(counts) < LEAST_PER_FACE * sides ? null : p };
  });
}
