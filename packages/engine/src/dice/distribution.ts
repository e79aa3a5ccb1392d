import { memoisedBy } from '../base/memoised';
import { type Pool, sum } from './pool';

/** The chance of each total from `least` up. An endless tail is cut where it no longer counts. */
export interface Distribution {
  readonly least: number;
  readonly chances: readonly number[];
}

/** What is cut from a die that is thrown again: far below the 1e-9 that odds are promised to. */
const NEGLIGIBLE = 1e-16;

export const CERTAIN_ZERO: Distribution = { least: 0, chances: [1] };

const shifted = ({ least, chances }: Distribution, by: number): Distribution => ({
  least: least + by,
  chances,
});

/** The sum of two independent totals. */
function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  a.chances.forEach((p, i) => {
    if (p !== 0) b.chances.forEach((q, j) => (chances[i + j] = (chances[i + j] ?? 0) + p * q));
  });
  return { least: a.least + b.least, chances };
}

/** The first total less the second, which is independent of it. */
export const difference = (first: Distribution, { least, chances }: Distribution): Distribution =>
  convolve(first, { least: 1 - least - chances.length, chances: chances.toReversed() });

/** Cases that exclude each other, each already scaled by its own chance. */
function either(cases: readonly Distribution[]): Distribution {
  const least = Math.min(...cases.map((one) => one.least));
  const end = Math.max(...cases.map((one) => one.least + one.chances.length));
  return {
    least,
    chances: Array.from({ length: end - least }, (_, index) =>
      sum(cases.map((one) => exactly(one, least + index))),
    ),
  };
}

const scaled = ({ least, chances }: Distribution, by: number): Distribution => ({
  least,
  chances: chances.map((p) => p * by),
});

/** The sum of so many plain dice, counting only the throws in which none is above `highest`. */
function plainDice(dice: number, sides: number, highest = sides): Distribution {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    // A running window over the totals so far, so that a d256 costs no more a total than a d2.
    const before = chances;
    let window = 0;
    chances = Array.from({ length: before.length + highest - 1 }, (_, index) => {
      window += (before[index] ?? 0) - (before[index - highest] ?? 0);
      return Math.max(0, window) / sides;
    });
  }
  return { least: dice, chances };
}

function explodingDie(sides: number): Distribution {
  const chances: number[] = [];
  for (let chance = 1 / sides; chance > NEGLIGIBLE; chance /= sides) {
    chances.push(...new Array<number>(sides - 1).fill(chance), 0);
  }
  return { least: 1, chances };
}

/** The sum of so many plain dice without the highest, by cases of what the highest is. */
function withoutHighest(dice: number, sides: number): Distribution {
  if (dice === 0) return CERTAIN_ZERO;
  const upTo = Array.from({ length: sides }, (_, index) => plainDice(dice, sides, index + 1));
  return either(
    upTo.map((within, index) => {
      const below = upTo[index - 1];
      return shifted(below ? either([within, scaled(below, -1)]) : within, -(index + 1));
    }),
  );
}

function ofDice({ sides, dice, style, wildOne }: Pool): Distribution {
  if (style === 'plain') return plainDice(dice, sides);
  const die = explodingDie(sides);
  if (style === 'exploding') return new Array<Distribution>(dice).fill(die).reduce(convolve);

  const ordinary = plainDice(dice - 1, sides);
  if (wildOne !== 'drop') return convolve(ordinary, die);
  const aboveOne = { least: 2, chances: die.chances.slice(1) };
  const { least, chances } = either([
    convolve(ordinary, aboveOne),
    scaled(withoutHighest(dice - 1, sides), 1 / sides),
  ]);
  const lowest = Math.max(0, dice - 2);
  return { least: lowest, chances: chances.slice(lowest - least).map((p) => Math.max(0, p)) };
}

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

/** A pool's dice without its modifier, worked out once. */
const known = memoisedBy(
  ({ dice, sides, style, wildOne = '' }) => `${dice} ${sides} ${style} ${wildOne}`,
  (pool: Pool): Distribution & Moments => {
    const dice = ofDice(pool);
    const mean = expectation(dice, (total) => total);
    return { ...dice, mean, variance: expectation(dice, (total) => (total - mean) ** 2) };
  },
);

/** The exact distribution of a pool's total. Where the game master is asked, a wild 1 is taken to count. */
export const distributionOf = (pool: Pool): Distribution => shifted(known(pool), pool.modifier);

export function momentsOf(pool: Pool): Moments {
  const { mean, variance } = known(pool);
  return { mean: mean + pool.modifier, variance };
}

export const exactly = ({ least, chances }: Distribution, total: number): number =>
  chances[total - least] ?? 0;

export function atLeast({ least, chances }: Distribution, total: number): number {
  return total <= least ? 1 : Math.min(1, sum(chances.slice(Math.ceil(total) - least)));
}

export function atMost({ least, chances }: Distribution, total: number): number {
  const count = Math.max(0, total - least + 1);
  return count >= chances.length ? 1 : Math.min(1, sum(chances.slice(0, count)));
}

/** The average of `value` over all totals. */
export function expectation(
  { least, chances }: Distribution,
  value: (total: number) => number,
): number {
  return sum(chances.map((chance, index) => chance * value(least + index)));
}

/** The chance that the first total is strictly above the second. */
export function beats(first: Distribution, second: Distribution): number {
  if (first.least >= second.least + second.chances.length) return 1;
  // Summed from the top down, so that each total of the second costs one look-up.
  const tails = [...first.chances, 0];
  for (let index = tails.length - 2; index >= 0; index--)
    tails[index] = (tails[index] ?? 0) + (tails[index + 1] ?? 0);
  return Math.min(
    1,
    expectation(second, (total) =>
      total < first.least ? 1 : (tails[total + 1 - first.least] ?? 0),
    ),
  );
}

/** `63%`, `0.42%`, `1 in 12,000`: never rounded to a certainty that it is not. */
export function formatChance(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? '0%' : '100%';
  if (chance < 1e-9) return 'under 1 in a billion';
  if (chance < 0.001) return `1 in ${Number((1 / chance).toPrecision(2)).toLocaleString('en')}`;
  if (chance > 0.999) return 'over 99.9%';
  return `${Number((100 * chance).toPrecision(chance < 0.1 ? 2 : 3))}%`;
}
