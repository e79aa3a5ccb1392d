import * as z from 'zod';
import { Figure, Id } from '../../log/values';
import type { Procedure } from '../../rules/procedure';
import { sentences } from '../../story/words';
import { Evaded, ReactionMissed } from './evasion';
import type { Battery } from './guns';
import { alter } from './hull';
import { Now, outcome, type Ship } from './sheet';
import { Arc, Range } from './terms';

/** The outcomes of a shot, up to whether it hits. */

export const GunsFired = outcome(
  'guns-fired',
  { ship: Id, target: Id, weapon: Id, guns: Figure, from: Arc, joining: z.boolean(), now: Now },
  {
    tell: ({ ship, weapon, guns, joining }, say) =>
      joining
        ? `${say.name(ship)} joins in with ${guns} ${weaponName(say.ship(ship), weapon)}.`
        : '',
  },
);

export const AttackResolved = outcome(
  'attack-resolved',
  {
    ship: Id,
    target: Id,
    /** The target's arc that the shot comes in on. */
    arc: Arc,
    hit: z.boolean(),
    /** Absent where the result was stated. */
    roll: z
      .strictObject({ range: Range, total: Figure, difficulty: Figure, evading: z.boolean() })
      .optional(),
  },
  {
    tell({ target, hit, roll }, say) {
      if (!roll) return hit ? 'It hits.' : 'It misses.';
      const reacted = say.outcome(Evaded) ?? say.outcome(ReactionMissed);
      const evasion = `${say.name(target)} ${roll.evading ? 'is still evading' : 'does not evade'}.`;
      const against = `against difficulty ${roll.difficulty} at ${roll.range} range`;
      return sentences(
        !reacted && evasion,
        `Attack ${say.roll('attack', roll.total)} ${against}, a ${hit ? 'hit' : 'miss'}.`,
      );
    },
  },
);

export const weaponName = (ship: Ship | undefined, id: string): string =>
  ship?.spec.weapons.find((weapon) => weapon.id === id)?.name ?? id;

/** d6.guns: each gun fires once a round. The first battery is the leader's. */
export function* spendGuns(batteries: readonly Battery[]): Procedure {
  for (const [index, { ship, target, weapon, guns, from, spent }] of batteries.entries()) {
    const fired = { target: target.id, weapon: weapon.id, guns, from, joining: index > 0 };
    yield* alter('d6.guns', GunsFired, ship, { guns: { [weapon.id]: spent } }, fired);
  }
}
