import * as z from 'zod';
import { END_ROUND, INITIATIVE, rankShips } from '../../rules/rounds';
import { Count, Figure, Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { shipIn } from '../../rules/battle';
import { RoundEnded } from '../../rules/common-outcomes';
import { conclude, type Procedure, sequence } from '../../rules/procedure';
import { listed } from '../../base/words';
import { checkOf, rollCheck, skillOf } from './checks';
import { pilotOf } from './crew';
import { alter } from './derive';
import { dueMissiles } from './flight';
import { isDown } from './modules';
import { SheetChange, order, outcome, type Ship } from './sheet';

/** d10.initiative and d10.end-round */

export const Initiative = order({
  ...INITIATIVE,
  fields: { effort: z.record(Id, Count).optional() },

  check(battle, order) {
    for (const id of Object.keys(order.effort ?? {})) shipIn(battle, id);
    const checks = battle.ships
      .filter(({ status }) => status === 'active')
      .map(pilotOf)
      .map((pilot) =>
        checkOf({ battle, order }, pilot.ship.id, pilot, [skillOf(pilot, 'dexterity')]),
      );
    return {
      rolls: () => checks.map(({ request }) => request),
      play: () => rankShips('d10.initiative', checks, rollCheck),
    };
  },
  tell: () => 'The pilots roll initiative.',
});

export const ShieldRecharged = outcome({
  type: 'shield-recharged',
  fields: { ship: Id, points: Figure, now: SheetChange },
  tell: ({ ship, points, now: { shield = points } }, say) =>
    `The shield of ${say.name(ship)} recharges, ${shield - points} → ${shield}.`,
});

export const ChargingStopped = outcome({
  type: 'charging-stopped',
  fields: { ship: Id, now: SheetChange },
  tell: ({ ship }, say) => `The FTL drive of ${say.name(ship)} is out, and loses its charge.`,
});

export const Readied = outcome({ type: 'ship-readied', fields: { ship: Id, now: SheetChange } });

export const EndRound = order({
  ...END_ROUND,
  check(battle) {
    const due = dueMissiles(battle).map(({ id }) => id);
    if (due.length > 0) {
      const which = due.length > 1 ? `missiles ${listed(due)} have` : `missile ${listed(due)} has`;
      refuse('d10.u-turn', `${which} still to attack in this round; give the order "missile"`);
    }
    return {
      play: () =>
        sequence(
          ...battle.ships.map(closeRound),
          conclude('d10.end-round', RoundEnded, { round: battle.round + 1 }),
        ),
    };
  },
});

function* closeRound(ship: Ship): Procedure {
  const { spec, status, shield, shieldMax } = ship;
  const points = status === 'active' ? Math.min(spec.recharge, shieldMax - shield) : 0;
  if (points > 0)
    yield* alter('d10.end-round', ShieldRecharged, ship, { shield: shield + points }, { points });

  if (ship.chargingSince !== null && (!ship.powered || isDown(ship, 'ftl')))
    yield* alter('d10.end-round', ChargingStopped, ship, { chargingSince: null }, {});

  const change: { -readonly [K in keyof SheetChange]: SheetChange[K] } = {};
  for (const [id, { hp, effort, acted }] of Object.entries(ship.crew))
    if (acted > 0) change.crew = { [id]: { hp, effort, acted: 0 }, ...change.crew };
  if (ship.dodges > 0) [change.dodges, change.lateDodges] = [0, 0];
  if (Object.keys(change).length > 0) yield* alter('d10.end-round', Readied, ship, change, {});
}
