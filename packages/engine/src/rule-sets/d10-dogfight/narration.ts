import type { Attack, Narration } from '../../rules/narration';
import type { Voice } from '../../rules/voice';
import { AttackResolved } from './attack';
import { EffortSpent } from './checks';
import { DefenceResolved } from './defence';
import { DISCLOSURE } from './disclosure';
import { MissileEnded } from './flight';
import { MissileAttacked } from './missiles';
import type { Battle } from './sheet';
import { distanceBetween, formatDistance } from './terms';

/** A try for a missile lock is no attack, and each pass of the missile is one. */
function attackIn(say: Voice<Battle>): Attack | undefined {
  const pass = say.outcome(MissileAttacked);
  if (pass) return { ...pass, hit: say.outcomes(MissileEnded).some(({ fate }) => fate === 'hit') };
  const shot = say.outcome(AttackResolved);
  if (!shot || shot.forLock) return undefined;
  return { ...shot, hit: shot.hit && !say.outcome(DefenceResolved)?.success };
}

export const NARRATION: Narration<Battle> = {
  disclosure: DISCLOSURE,
  spendingUnit: 'effort point',
  attackIn,
  spendingIn: (say) => say.outcomes(EffortSpent),
  rangeBetween(from, to) {
    const km = distanceBetween(from, to);
    return km === undefined ? undefined : formatDistance(km);
  },
};
