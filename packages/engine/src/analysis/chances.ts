/** The statistics of wins counted over runs. */

/** The 97.5th percentile of the normal distribution, for an interval of 95%. */
const Z = 1.959963984540054;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The Wilson 95% interval of a chance, which holds up even when nearly every run is won or lost. */
export function wilson(wins: number, runs: number): Interval {
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const half = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return { low: wins === 0 ? 0 : centre - half, high: wins === runs ? 1 : centre + half };
}

/** Half the width of the widest interval of these chances. */
export function marginOf(chances: readonly number[], runs: number): number {
  return chances.reduce((widest, chance) => {
    const { low, high } = wilson(chance * runs, runs);
    return Math.max(widest, (high - low) / 2);
  }, 0);
}

/** The winner of each run from one point in a battle; null where it was undecided. */
export type Winners = readonly (string | null)[];

export const winsOf = (side: string, winners: Winners): number =>
  winners.reduce((wins, winner) => wins + Number(winner === side), 0);

/** The share of runs that each side won. */
export const chancesOf = (sides: readonly string[], winners: Winners): Record<string, number> =>
  Object.fromEntries(sides.map((side) => [side, winsOf(side, winners) / winners.length]));

const LEAST_CHANGE = 0.05;
const LEAST_STANDARD_ERRORS = 3.5;

export interface Change {
  readonly change: number;
  /** Its size in standard errors. */
  readonly sureness: number;
  /** It is more than noise, and not slight. */
  readonly significant: boolean;
}

/** How a side's chance differs between two points, over the runs that were played from both. */
export function changeBetween(side: string, before: Winners, after: Winners): Change {
  const runs = Math.min(before.length, after.length);
  let [gained, lost] = [0, 0];
  for (let run = 0; run < runs; run++) {
    if (before[run] !== side && after[run] === side) gained++;
    if (before[run] === side && after[run] !== side) lost++;
  }
  const change = (gained - lost) / runs;
  // The error of paired runs if nothing had changed, as in McNemar's test. Unlike the sample's own
  // spread, it does not shrink to nothing when a few runs happen to agree.
  const sureness = Math.abs(gained - lost) / Math.sqrt(gained + lost || 1);
  const significant = Math.abs(change) >= LEAST_CHANGE && sureness >= LEAST_STANDARD_ERRORS;
  return { change, sureness, significant };
}
