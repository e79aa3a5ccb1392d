import { type Pool, wildThrows, withoutWildOne } from './pool';
import type { RollData } from './roll-data';

export interface CountedRoll {
  readonly total: number;
  /** The wild 1 and the highest other die, if the option or the game master dropped them. */
  readonly dropped: readonly number[];
  /** The pool whose odds `total` can be set against. */
  readonly pool: Pool;
}

/** A roll as it counts. `chosen` gives what was chosen for its wild 1, where that is asked. */
export function countedRoll(roll: RollData, chosen: () => unknown): CountedRoll {
  const { faces = [], total, wildOne } = roll;
  if (wildThrows(roll, faces)[0] !== 1 || (wildOne === 'ask' ? chosen() : wildOne) !== 'drop')
    return { total, dropped: [], pool: roll };
  return {
    total: withoutWildOne(faces, total),
    dropped: faces.length > 1 ? [1, Math.max(...faces.slice(0, -1))] : [1],
    pool: { ...roll, wildOne: 'drop' },
  };
}
