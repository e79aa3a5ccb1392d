import { counted } from '../../../base/words';
import type { Procedure } from '../../../rules/procedure';
import { Id } from '../../../schema/values';
import { noteAftermath } from '../aftermath';
import { alter } from '../derive';
import { type Craft, Now, outcome } from '../sheet';

/** `at the end of this round`, `in 3 rounds`. */
export const fuseInWords = (fuse: number): string =>
  fuse === 1 ? 'at the end of this round' : `in ${counted(fuse, 'round')}, counting this one`;

export const FuseBurned = outcome({
  type: 'fuse-burned',
  fields: { ship: Id, now: Now },
  tell: ({ ship, now: { fuse } }, say) =>
    fuse
      ? `${say.name(ship)} has ${counted(fuse, 'round')} left before it blows up.`
      : `Time runs out for ${say.name(ship)}.`,
});

/** d6.craft-damage: a fuse falls by 1 at the end of each round, and at 0 the craft is destroyed. */
export function* burnFuse(ship: Craft): Procedure {
  if (ship.fuse === null) return;
  yield* alter('d6.craft-damage', FuseBurned, ship, { fuse: ship.fuse - 1 }, {});
  yield* noteAftermath(ship);
}
