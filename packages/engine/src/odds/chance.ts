import { atLeast, difference, distributionOf, expectation } from '../dice/distribution';
import type { PossibleRoll } from '../rules/order-kind';

/** The chance that a roll reaches what it needs, over every total of the rolls that it is made against. */
export function chanceOf(roll: PossibleRoll, rolls: readonly PossibleRoll[]): number | undefined {
  const { needs, against, plus } = roll;
  if (needs === undefined) return undefined;
  const added = rolls.find(({ name }) => name === plus);
  const own = added
    ? difference(distributionOf(roll), distributionOf(added))
    : distributionOf(roll);
  const other = rolls.find(({ name }) => name === against?.roll);
  if (!other) return atLeast(own, needs);
  return Math.min(
    1,
    expectation(distributionOf(other), (total) =>
      atLeast(own, needs + Math.max(total, against?.atLeast ?? total)),
    ),
  );
}

/** The chance that the attack succeeds, and that a defence which is rolled against it then fails. */
export function chanceToLand(attack: PossibleRoll, rolls: readonly PossibleRoll[]): number {
  const defence = rolls.find(({ against }) => against?.roll === attack.name);
  // A missile's attack has no difficulty: it is either reckoned against the defence, or sure to hit.
  if (!defence || attack.against) return chanceOf(attack, rolls) ?? 1;
  const defences = distributionOf(defence);
  return expectation(distributionOf(attack), (total) =>
    total < (attack.needs ?? total) ? 0 : 1 - atLeast(defences, total + (defence.needs ?? 0)),
  );
}
