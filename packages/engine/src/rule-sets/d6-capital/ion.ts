import { codeOf } from '../../dice/code';
import { currentBattle, type Procedure } from '../../rules/procedure';
import { Figure, Id } from '../../schema/values';
import { alter } from './derive';
import { type Battle, type Craft, Now, outcome, type Ship } from './sheet';

/** How ion comes and goes: d6.ion and d6.ion-fades, and for a craft d6.craft-ion. */

export const IonTaken = outcome({
  type: 'ion-taken',
  fields: { ship: Id, dice: Figure, now: Now },
  tell: ({ ship, dice, now: { ion = dice } }, say) =>
    `${say.name(ship)} takes ${dice}D of ion${ion > dice ? `, which makes ${ion}D` : ''}.`,
});

export const IonFaded = outcome({
  type: 'ion-faded',
  fields: { ship: Id, now: Now },
  tell: ({ ship, now: { ion = 0 } }, say) =>
    `The ion on ${say.name(ship)} fades ${ion === 0 ? 'away' : `to ${ion}D`}.`,
});

export const Frozen = outcome({
  type: 'craft-frozen',
  fields: { ship: Id, now: Now },
  tell: ({ ship, now: { frozenUntil } }, say) =>
    typeof frozenUntil === 'number'
      ? `The controls of ${say.name(ship)} are frozen until the end of round ${frozenUntil}.`
      : `The controls of ${say.name(ship)} are dead, until the game master rules otherwise.`,
});

export const Unfrozen = outcome({
  type: 'craft-unfrozen',
  fields: { ship: Id, now: Now },
  tell: ({ ship }, say) => `The controls of ${say.name(ship)} work again.`,
});

const FROZEN_ROUNDS = 2;

/** The change that brings ion to so many dice. What is added is this round's, and what is taken off is the newest. */
export function ionAt({ ion, freshIon }: Ship, dice: number): Now {
  return { ion: dice, freshIon: Math.max(0, freshIon + dice - ion) };
}

/** The ion at which a hit freezes a craft. */
const freezingIon = ({ spec }: Craft): number => Math.max(1, codeOf(spec.maneuverability).dice);

/** A hit gives a ship ion, which may freeze a craft. */
export function* ionise(target: Ship, dice: number, controlsDead = false): Procedure {
  if (dice === 0) return;
  const ion = target.ion + dice;
  const rule = target.kind === 'craft' ? 'd6.craft-ion' : 'd6.ion';
  yield* alter(rule, IonTaken, target, ionAt(target, ion), { dice });

  if (target.kind !== 'craft' || target.frozenUntil === 'ruling') return;
  if (!controlsDead && ion < freezingIon(target)) return;
  const { round } = yield* currentBattle<Battle>();
  const frozenUntil = controlsDead ? 'ruling' : round + FROZEN_ROUNDS;
  yield* alter(rule, Frozen, target, { frozenUntil }, {});
}

/** At the end of a round a craft sheds all its older ion, and any other ship one die of it. */
export function* fadeIon(ship: Ship, round: number): Procedure {
  const { ion, freshIon } = ship;
  if (ship.kind !== 'craft') {
    if (ion > freshIon) yield* alter('d6.ion-fades', IonFaded, ship, { ion: ion - 1 }, {});
    return;
  }
  if (ion > freshIon) yield* alter('d6.craft-ion', IonFaded, ship, { ion: freshIon }, {});
  if (typeof ship.frozenUntil === 'number' && ship.frozenUntil <= round)
    yield* alter('d6.craft-ion', Unfrozen, ship, { frozenUntil: null }, {});
}
