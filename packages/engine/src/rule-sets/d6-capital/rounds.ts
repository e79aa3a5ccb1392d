import { listed, sentences } from '../../base/words';
import { RoundEnded } from '../../rules/common-outcomes';
import { headline } from '../../rules/headline';
import { conclude, type Procedure } from '../../rules/procedure';
import { END_ROUND } from '../../rules/rounds';
import { own } from '../../schema/input-hints';
import { Id } from '../../schema/values';
import { Destroyed } from './aftermath';
import { burnFuse } from './craft';
import { alter } from './derive';
import { drift } from './flying';
import { advancePlot } from './hyperspace';
import { fadeIon } from './ion';
import { changeOfficers, sheetOfOfficer } from './officers';
import { leftToMend } from './repair';
import { type Battle, type CapitalShip, type Mount, Now, order, outcome, type Ship } from './sheet';
import { IDLE } from './stations';
import { ARCS, each } from './terms';

export const Readied = outcome({
  type: 'ship-readied',
  fields: { ship: Id, now: Now },
  tell({ ship: id, now }, say) {
    const ship = say.ship(id);
    if (ship?.status !== 'active') return '';
    const recovered = ship.spec.officers.filter(
      (one) =>
        own(now.officers, one.id)?.stunnedUntil === null &&
        sheetOfOfficer(ship, one.id).stunnedUntil !== null,
    );
    return sentences(
      now.disorientedUntil === null && `The crew of ${say.name(id)} is no longer disoriented.`,
      now.spinningUntil === null && `${say.name(id)} comes out of its spin.`,
      ...recovered.map(({ name }) => `${name} is no longer stunned.`),
    );
  },
});

export const ShieldsRegenerated = outcome({
  type: 'shields-regenerated',
  fields: { ship: Id, now: Now },
  tell({ ship, now: { shields } }, say) {
    const before = say.ship(ship);
    if (!shields || before?.kind !== 'capital') return '';
    const rises = ARCS.filter((arc) => shields[arc] > before.shields[arc]).map(
      (arc) => `${arc} ${before.shields[arc]} → ${shields[arc]}`,
    );
    return `The shields of ${say.name(ship)} recover: ${listed(rises)}.`;
  },
});

export const EndRound = order({
  ...END_ROUND,
  check: (battle) => ({ play: () => endRound(battle) }),

  headline(_order, say) {
    const lost = say.outcomes(Destroyed).map(({ ship }) => `${say.short(ship)} blows up`);
    return headline(`Round ${say.before.round} ends`, lost.length > 0 ? 'kill' : 'plain', ...lost);
  },
});

/** d6.end-round */
function* endRound({ ships, round, options }: Battle): Procedure {
  for (const ship of ships) {
    if (ship.status === 'active') {
      if (ship.kind === 'capital') {
        yield* drift(ship);
        if (options.shieldRegeneration > 0) yield* regenerate(ship, options.shieldRegeneration);
      }
      yield* fadeIon(ship, round);
      yield* advancePlot(ship);
    }
    const change = clearRound(ship, round);
    if (Object.keys(change).length > 0) yield* alter('d6.end-round', Readied, ship, change, {});
  }
  // Fuses burn last, so that a craft which blows up has held its captive through the round.
  for (const ship of ships) {
    if (ship.kind === 'craft' && ship.status === 'active') yield* burnFuse(ship);
  }
  yield* conclude('d6.end-round', RoundEnded, { round: round + 1 });
}

/** d6.shield-regeneration: each arc in turn regains what a repair team could mend, up to `points`. */
function* regenerate(ship: CapitalShip, points: number): Procedure {
  const shields = { ...ship.shields };
  for (const arc of ARCS) shields[arc] += Math.min(points, leftToMend({ ...ship, shields }, arc));
  if (ARCS.some((arc) => shields[arc] > ship.shields[arc]))
    yield* alter('d6.shield-regeneration', ShieldsRegenerated, ship, { shields }, {});
}

const reloaded = ({ bearing, guns }: Mount): Mount => ({ bearing, guns, fired: 0 });

/** The change that clears whatever lasts only for a round. */
function clearRound(ship: Ship, round: number): Now {
  const change: { -readonly [K in keyof Now]: Now[K] } = {};
  for (const [id, mounts] of Object.entries(ship.guns)) {
    if (mounts.some(({ fired }) => fired > 0))
      change.guns = { [id]: mounts.map(reloaded), ...change.guns };
  }
  if (ship.evasion) change.evasion = null;
  if (ship.used.length > 0) change.used = [];
  if (ship.freshIon > 0) change.freshIon = 0;
  if (ship.kind === 'capital') {
    if (ship.repairs > 0) change.repairs = 0;
    if (ship.disorientedUntil !== null && ship.disorientedUntil <= round)
      change.disorientedUntil = null;
  }
  if (ship.kind === 'craft') {
    const busy = Object.values(ship.stations).some(({ declared, taken }) => taken > 0 || declared);
    if (busy) change.stations = each(Object.keys(ship.stations), () => IDLE);
    if (ship.slip > 0) Object.assign(change, { slip: ship.nextSlip, nextSlip: 0 });
    if (ship.spinningUntil !== null && ship.spinningUntil <= round) change.spinningUntil = null;
  }
  return ship.spec.officers.length === 0 ? change : { ...change, ...restOfficers(ship, round) };
}

function restOfficers(ship: Ship, round: number): Now {
  const changes = ship.spec.officers.flatMap(({ id }) => {
    const { doubled, changedStation, stunnedUntil } = sheetOfOfficer(ship, id);
    const recovers = stunnedUntil !== null && stunnedUntil <= round;
    const rested = {
      doubled: false,
      changedStation: false,
      stunnedUntil: recovers ? null : stunnedUntil,
    };
    return doubled || changedStation || recovers ? [[id, rested] as const] : [];
  });
  return changeOfficers(ship, changes);
}
