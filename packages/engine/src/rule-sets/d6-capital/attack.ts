import * as z from 'zod';
import { Figure, Id } from '../../schema/values';
import { listed } from '../../base/words';
import type { Procedure } from '../../rules/procedure';
import type { Voice } from '../../rules/voice';
import { addedIn } from '../../schema/versions';
import { Evaded, ReactionMissed } from './evasion';
import type { Battery } from './guns';
import { alter } from './derive';
import { type Battle, Now, outcome, type Ship } from './sheet';
import { Arc, Range } from './terms';

/** The outcomes of a shot, up to whether it hits. */

export const GunsFired = outcome({
  type: 'guns-fired',
  fields: {
    ship: Id,
    target: Id,
    weapon: Id,
    guns: Figure,
    from: Arc,
    joining: z.boolean(),
    now: Now,
  },
  tell: ({ ship, weapon, guns, joining }, say) =>
    joining ? `${say.name(ship)} joins in with ${gunsInWords(say.ship(ship), weapon, guns)}.` : '',
});

export const AttackResolved = outcome({
  type: 'attack-resolved',
  fields: {
    ship: Id,
    target: Id,
    /** The target's arc that the shot comes in on. */
    arc: Arc,
    hit: z.boolean(),
    /** Absent where the result was stated. */
    roll: z
      .strictObject({ range: Range, total: Figure, difficulty: Figure, evading: z.boolean() })
      .optional(),
    /** What the difficulty includes for a small target (the `scale` roll), and for a missile's target's speed. */
    scale: addedIn(2, Figure.optional()),
    speed: addedIn(2, Figure.optional()),
  },
  tell({ target, hit, roll, scale, speed }, say) {
    if (!roll) return hit ? 'It hits.' : 'It misses.';
    const added = listed([
      ...(scale === undefined ? [] : [`${say.roll('scale', scale)} for so small a target`]),
      ...(speed === undefined ? [] : [`${speed} for the target’s speed`]),
    ]);
    // The difficulty would tell another side the target's speed and dice.
    const against = say.sees(target)
      ? `against difficulty ${roll.difficulty} at ${roll.range} range${added && `, which includes ${added}`}`
      : `at ${roll.range} range`;
    return `Attack ${say.roll('attack', roll.total)} ${against}, a ${hit ? 'hit' : 'miss'}.`;
  },
});

/** `12 Turbolasers`, `one of its Turbolasers`, `its Spinal Laser`: a name may be singular or plural. */
export function gunsInWords(
  ship: Ship | undefined,
  id: string,
  guns: number | undefined,
  its = 'its',
): string {
  const name = ship?.spec.weapons.find((weapon) => weapon.id === id)?.name ?? id;
  if (guns === undefined) return `${its} ${name}`;
  if (!/[^s]s$/i.test(name)) return `${its} ${name}${guns === 1 ? '' : ` (${guns} guns)`}`;
  return guns > 1 && its === 'its'
    ? `${guns} ${name}`
    : `${guns === 1 ? 'one' : guns} of ${its} ${name}`;
}

/** common.reaction: a target that makes no reaction has no outcome, so the order's sentence says it. */
export function tellNoReaction(say: Voice<Battle>): string {
  const { target = '', roll } = say.outcome(AttackResolved) ?? {};
  if (!roll || (say.outcome(Evaded) ?? say.outcome(ReactionMissed))) return '';
  return `${say.name(target)} ${roll.evading ? 'is still evading' : 'does not evade'}.`;
}

/** d6.guns, d6.ammo: records what firing uses up. The first battery is the leader's. */
export function* spendGuns(batteries: readonly Battery[]): Procedure {
  for (const [index, { ship, target, weapon, guns, from, spent }] of batteries.entries()) {
    const fired = { target: target.id, weapon: weapon.id, guns, from, joining: index > 0 };
    yield* alter('d6.guns', GunsFired, ship, spent, fired);
  }
}
