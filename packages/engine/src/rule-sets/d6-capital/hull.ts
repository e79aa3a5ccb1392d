import { sum } from '../../dice/pool';
import { alterWith } from '../../rules/alter';
import { patched } from '../../rules/battle';
import type { Now, Sheet, Ship } from './sheet';
import { pipsOf, type Spec } from './spec';
import type { Arc } from './terms';

/** d6.hull-points and d6.bands */
export function bandsOf({ bands, hull, length }: Spec): readonly number[] {
  const points = pipsOf(hull) + Math.floor(length / 100);
  return bands ?? [0, 1, 2, 3].map((band) => Math.ceil((points - band) / 4));
}

/** d6.shield-points */
export const startingShield = (spec: Spec, arc: Arc): number =>
  Math.max(0, pipsOf(spec.shields[arc]));

/** d6.damage-penalty. A change to a sheet, together with all that derives from it. */
export function derive(sheet: Sheet, change: Now, round: number): Now {
  const { hull, bands, status: stated, destroyedIn } = patched(sheet, change);
  const lost = hull.max - hull.points;
  const penalty = [1, 2, 3].filter((filled) => lost >= sum(bands.slice(0, filled))).length;
  const status = stated === 'withdrawn' ? stated : hull.points > 0 ? 'active' : 'destroyed';
  if (!change.hull && !change.status) return change;
  return {
    ...change,
    penalty,
    status,
    destroyedIn: hull.points > 0 ? null : (destroyedIn ?? round),
  };
}

export const alter = alterWith<Ship, Now>(derive);
