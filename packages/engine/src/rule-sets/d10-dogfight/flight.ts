import * as z from 'zod';
import { Figure, Id, type Infer, Positive } from '../../schema/values';
import { reject } from '../../base/result';
import { named, shipIn } from '../../rules/battle';
import { conclude, type Procedure } from '../../rules/procedure';
import { bonus, type Check, checkOf, type RollContext } from './checks';
import { type Battle, type Missile, SheetChange, outcome } from './sheet';
import type { MissileType, Weapon } from './spec';
import { weaponIn } from './weapons';

/** The launch, U-turn and end of a missile. In each outcome, `ship` launched the missile. */

const FLIGHT = { ship: Id, target: Id, missile: Id };
const NEXT_ATTACK = { attacksLeft: Positive, due: Figure };

export const MissileLaunched = outcome({
  type: 'missile-launched',
  fields: { ...FLIGHT, ...NEXT_ATTACK, launcher: Id, now: SheetChange },
  evolve: ({ field }, { missile: id, ship, launcher, target, attacksLeft, due }) => ({
    field: {
      missiles: [...field.missiles, { id, ship, launcher, target, attacksLeft, due }],
      launches: field.launches + 1,
    },
  }),
});

export const MissileTurned = outcome({
  type: 'missile-turned',
  fields: { ...FLIGHT, ...NEXT_ATTACK },
  tell: ({ missile, due }) =>
    `Missile ${missile} makes a U-turn, and will be back in round ${due}.`,
  evolve({ field }, { missile, attacksLeft, due }) {
    const turned = named(field.missiles, missile, 'there is no missile');
    const missiles = field.missiles.map((one) =>
      one === turned ? { ...one, attacksLeft, due } : one,
    );
    return { field: { ...field, missiles } };
  },
});

const Fate = z.enum(['hit', 'shot-down', 'out-of-fuel', 'target-gone', 'ruling']);
type Fate = Infer<typeof Fate>;

const FATES: Readonly<Record<Fate, string>> = {
  hit: 'strikes home',
  'shot-down': 'is shot down',
  'out-of-fuel': 'is out of fuel',
  'target-gone': 'has lost its target, and is gone',
  ruling: 'is gone',
};

export const MissileEnded = outcome({
  type: 'missile-ended',
  fields: { ...FLIGHT, fate: Fate },
  tell: ({ missile, fate }) => `Missile ${missile} ${FATES[fate]}.`,
  evolve: ({ field }, { missile }) => ({
    field: { ...field, missiles: field.missiles.filter(({ id }) => id !== missile) },
  }),
});

export const endFlight = (rule: string, { id, ship, target }: Missile, fate: Fate): Procedure =>
  conclude(rule, MissileEnded, { ship, target, missile: id, fate });

/** d10.u-turn. What becomes of a missile that is dodged. */
export function uTurn({ round }: Battle, missile: Missile): Procedure {
  const { id, ship, target } = missile;
  const attacksLeft = missile.attacksLeft - 1;
  if (attacksLeft === 0) return endFlight('d10.u-turn', missile, 'out-of-fuel');
  const turn = { ship, target, missile: id, attacksLeft, due: round + 1 };
  return conclude('d10.u-turn', MissileTurned, turn);
}

export const missileIn = ({ field }: Battle, id: string): Missile =>
  named(field.missiles, id, 'no missile in flight is called');

/** Those that have still to attack in this round, oldest first. */
export const dueMissiles = ({ field, round }: Battle): Missile[] =>
  field.missiles.filter(({ due }) => due <= round);

export const missileTypeOf = ({ missile, name }: Weapon): MissileType =>
  missile ?? reject(`the ${name} is not a launcher`);

/** A missile's roll, which is thrown for the vessel that launched it. */
export function missileCheck(context: RollContext, name: string, missile: Missile): Check {
  const ship = shipIn(context.battle, missile.ship);
  const { speed, piloting } = missileTypeOf(weaponIn(ship, missile.launcher));
  const parts = [...bonus('missile-speed', speed), ...bonus('missile-piloting', piloting)];
  return checkOf(context, name, { ship }, parts);
}
