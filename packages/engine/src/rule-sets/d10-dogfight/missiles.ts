import { headline, type Headline } from '../../rules/headline';
import { Voice } from '../../rules/voice';
import { Figure, Id } from '../../schema/values';
import { refuse } from '../../base/result';
import { shipIn, shipInPlay } from '../../rules/battle';
import type { OrderWith, Plan, PossibleRoll } from '../../rules/order-kind';
import { conclude, type Procedure, sequence } from '../../rules/procedure';
import { ownShip, player } from '../../schema/rights';
import { ATTACK_ROLES, StatedResult } from './attack';
import { type Check, effortOn, rollCheck } from './checks';
import { attackingShip, pilotOf, isHelpless } from './crew';
import { locationRoll, type Shot, strike } from './damage';
import {
  againstDefence,
  type DefenceOptions,
  defenceOptionsOf,
  defenceRolls,
  defend,
  Defend,
} from './defence';
import { alter } from './derive';
import {
  dueMissiles,
  endFlight,
  missileCheck,
  MissileEnded,
  missileIn,
  MissileLaunched,
  MissileTurned,
  missileTypeOf,
  uTurn,
} from './flight';
import { defended, hitHeadline } from './headlines';
import { type Battle, type Missile, order, outcome } from './sheet';
import { distanceBetween } from './terms';
import { checkCanFire, checkReach, fire, weaponIn } from './weapons';

/** d10.missile and d10.u-turn: a missile's first attack, and its later ones. */

const MISSILE_FIELDS = {
  defend: Defend,
  effort: effortOn('dodge', 'intercept'),
  result: StatedResult,
};
const MISSILE_ROLLS = {
  rolls: () => ['attack', 'dodge', 'intercept', 'location'],
  roles: ATTACK_ROLES,
};

export const MissileAttacked = outcome({
  type: 'missile-attacked',
  /** `ship` launched it. `total` is absent where the result was stated. */
  fields: { ship: Id, target: Id, missile: Id, total: Figure.optional() },
  tell: ({ total }, say) => (total === undefined ? '' : `Attack ${say.roll('attack', total)}.`),
});

const nextMissileId = ({ field }: Battle): string => `m${field.launches + 1}`;

export const Launch = order({
  do: 'launch',
  summary: 'Launch a missile at the locked target',
  givenBy: 'player',
  fields: { ship: ownShip(Id), ...MISSILE_FIELDS },
  ...MISSILE_ROLLS,
  check(battle, order, { asked }) {
    const ship = attackingShip(battle, order);
    const lock = ship.lock ?? refuse('d10.missile', `${ship.spec.name} has no lock`);
    const launcher = weaponIn(ship, lock.launcher);
    const target = shipInPlay(battle, lock.target);
    checkCanFire({ battle, order }, ship, launcher);
    if (order.result === undefined)
      checkReach('d10.missile', launcher, target, distanceBetween(ship, target));

    const id = nextMissileId(battle);
    const flight = { attacksLeft: missileTypeOf(launcher).attacks, due: battle.round, ...lock };
    const pass = missileAttackPlan(battle, order, { id, ship: ship.id, ...flight }, asked);
    return {
      rolls: pass.rolls,
      play: () =>
        sequence(
          fire(battle, ship, launcher, target.id),
          alter('d10.missile', MissileLaunched, ship, { lock: null }, { missile: id, ...flight }),
          pass.play(),
        ),
    };
  },
  warnings: (battle, order, { asked }) =>
    asked ? [] : warnOfNoDefence(battle, order, shipIn(battle, order.ship).lock?.target),
  tell({ ship }, say) {
    const target = say.ship(ship)?.lock?.target;
    const at = target === undefined ? '' : ` at ${say.name(target)}`;
    return `${say.name(ship)} launches missile ${nextMissileId(say.before)}${at}.`;
  },
  headline: ({ ship }, say) => passHeadline(true, say, `${say.short(ship)} launches a missile`),
});

export const MissileAttack = order({
  do: 'missile',
  summary: 'Play a missile that is due',
  givenBy: 'player',
  fields: { id: player(Id).optional(), ...MISSILE_FIELDS },
  ...MISSILE_ROLLS,
  actors(battle, { id }) {
    const { ship, member } = pilotOf(shipIn(battle, dueMissile(battle, id).ship));
    return [{ ship: ship.id, person: member.id }];
  },
  check: (battle, order, { asked }) =>
    missileAttackPlan(battle, order, dueMissile(battle, order.id), asked),
  warnings: (battle, order, { asked }) =>
    asked ? [] : warnOfNoDefence(battle, order, dueMissile(battle, order.id).target),
  tell({ id }, say) {
    const missile = dueMissiles(say.before).find((due) => id === undefined || due.id === id);
    if (!missile) return 'A missile comes round again.';
    return `Missile ${missile.id}, from ${say.name(missile.ship)}, comes round at ${say.name(missile.target)} again.`;
  },
  headline: (_order, say) => passHeadline(false, say, 'A missile comes back'),
});

/** The missile of this id, or else the oldest that is due. It refuses one that is not due. */
function dueMissile(battle: Battle, id: string | undefined): Missile {
  const missile =
    id === undefined
      ? (dueMissiles(battle)[0] ?? refuse('d10.u-turn', 'no missile is due in this round'))
      : missileIn(battle, id);
  if (missile.due > battle.round)
    refuse('d10.u-turn', `missile ${missile.id} is not due until round ${missile.due}`);
  return missile;
}

/** A missile hits unless it is stopped, so leaving `defend` out decides the attack. */
function warnOfNoDefence(
  { ships }: Battle,
  { defend, result }: OrderWith<typeof MISSILE_FIELDS>,
  targetId: string | undefined,
): string[] {
  const target = ships.find(({ id }) => id === targetId);
  if (defend !== undefined || result !== undefined || !target || isHelpless(target)) return [];
  return [
    `${target.spec.name} had no say in its defence, so the missile hits; give "defend" as dodge, point-defence or none`,
  ];
}

/** One attack by a missile. */
function missileAttackPlan(
  battle: Battle,
  order: OrderWith<typeof MISSILE_FIELDS>,
  missile: Missile,
  asked: boolean,
): Required<Plan> {
  const ship = shipIn(battle, missile.ship);
  const target = shipInPlay(battle, missile.target);
  const shot: Shot = { ship, target, weapon: weaponIn(ship, missile.launcher) };
  const attack = missileCheck({ battle, order }, 'attack', missile);
  const defences = defenceOptionsOf({ battle, order }, shot, order.defend);
  const contest = (): PossibleRoll[] =>
    order.result === undefined
      ? [againstDefence(attack.request, defences), ...defenceRolls(defences, asked)]
      : [];
  return {
    rolls: () => (order.result === 'miss' ? [] : [...contest(), locationRoll(shot)]),
    play: () => pass(battle, missile, attack, defences, order.result),
  };
}

/** common.stated: a missile that is said to miss was dodged. */
function* pass(
  battle: Battle,
  missile: Missile,
  attack: Check,
  defences: DefenceOptions,
  result: 'hit' | 'miss' | undefined,
): Procedure {
  const { id, ship, target } = missile;
  const total = result ? undefined : yield* rollCheck(attack);
  const attacked = { ship, target, missile: id, total };
  yield* conclude(result ? 'common.stated' : 'd10.missile', MissileAttacked, attacked);
  const defence = total === undefined ? undefined : yield* defend(defences, total);
  if (result === 'miss' || defence === 'dodge') yield* uTurn(battle, missile);
  else if (defence) yield* endFlight('d10.intercept', missile, 'shot-down');
  else yield* sequence(endFlight('d10.missile', missile, 'hit'), strike(defences.shot));
}

/** One pass of a missile at its target, on the round of its launch or a later one. */
function passHeadline(launched: boolean, say: Voice<Battle>, unknown: string): Headline {
  const flight = say.outcome(MissileLaunched) ?? say.outcome(MissileAttacked);
  if (!flight) return headline(unknown);
  const [ship, target] = [say.short(flight.ship), say.short(flight.target)];
  const fate = say.outcomes(MissileEnded).find(({ missile }) => missile === flight.missile)?.fate;
  if (fate === 'hit') return hitHeadline(`A missile from ${ship} hits ${target}`, say);
  const text = launched
    ? `${ship} launches a missile at ${target}`
    : `A missile from ${ship} comes back at ${target}`;
  if (fate === 'shot-down') return headline(text, 'miss', 'shot down');
  const next = say.outcome(MissileTurned) ? 'it turns back' : fate && 'out of fuel';
  return next ? headline(text, 'miss', defended(say) ?? 'missed', next) : headline(text);
}
