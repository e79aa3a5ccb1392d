import { counted } from '../../base/words';
import type { Narration } from '../../rules/narration';
import { AttackResolved } from './attack';
import { DISCLOSURE } from './disclosure';
import { lengthOf, offset, rangeAt } from './geometry';
import { PointsSpent } from './rolling';
import type { Battle, Ship } from './sheet';

/** `12 units (medium)`, or each weapon's band where they differ. */
function rangeBetween(from: Ship, to: Ship): string | undefined {
  const apart = offset(from, to);
  if (!apart) return undefined;
  const bands = from.spec.weapons.flatMap(({ name, range }) =>
    range === undefined ? [] : { name, band: rangeAt(range, apart) ?? 'out of range' },
  );
  const alike = bands.every(({ band }) => band === bands[0]?.band);
  const words = alike
    ? bands[0]?.band
    : bands.map(({ name, band }) => `${name} ${band}`).join(', ');
  return `${counted(lengthOf(apart), 'unit')}${words === undefined ? '' : ` (${words})`}`;
}

export const NARRATION: Narration<Battle> = {
  disclosure: DISCLOSURE,
  spendingUnit: 'Character Point',
  attackIn: (say) => say.outcome(AttackResolved),
  spendingIn: (say) => say.outcomes(PointsSpent),
  rangeBetween,
};
