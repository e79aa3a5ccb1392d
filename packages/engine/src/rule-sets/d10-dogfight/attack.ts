import * as z from 'zod';
import { didYouMean } from '../../base/keywords';
import { Figure, Id, type Infer, list } from '../../schema/values';
import { refuse } from '../../base/result';
import { targetOf } from '../../rules/battle';
import type { OrderWith, PossibleRoll } from '../../rules/order-kind';
import { conclude, type Procedure } from '../../rules/procedure';
import { shipNamed } from '../../rules/ship-fields';
import type { Voice } from '../../rules/voice';
import { player, statedResult } from '../../schema/rights';
import type { RollContext } from './checks';
import { type Actor, ACTOR_FIELDS, attackingShip, readyActor, whoActs } from './crew';
import { locationRoll, type Shot, strike } from './damage';
import { Term, termsInWords } from './difficulty';
import { checkCanLock, takeLock } from './lock';
import { modulesOf, placeName } from './modules';
import { type Battle, outcome } from './sheet';
import { distanceBetween, formatDistance, Place } from './terms';
import { checkCanFire, weaponIn } from './weapons';

/** What dogfights, long-range attacks and point defence have in common. */

/** common.stated */
export const StatedResult = statedResult(z.enum(['hit', 'miss'])).optional();

export const ATTACK_FIELDS = {
  ...ACTOR_FIELDS,
  target: player(Id),
  weapon: player(Id),
  module: player(Place).optional(),
  result: StatedResult,
};
export type AttackOrder = OrderWith<typeof ATTACK_FIELDS>;

/** In km, if the map has both the vessels of an attack. */
export function distanceOnMap(battle: Battle, order: AttackOrder): number | undefined {
  const [ship, target] = [shipNamed(battle, order.ship), shipNamed(battle, order.target)];
  return ship && target && distanceBetween(ship, target);
}

export const ATTACK_ROLES = { attack: 'hit', location: 'table' } as const;

/** A shot, with the crew member who fires it. */
export interface Attack extends Shot, Actor {}

/** Looks up the vessels, weapon and crew member that an attack names, or refuses it. */
export function attackOf(context: RollContext, order: AttackOrder): Attack {
  const ship = attackingShip(context.battle, order);
  const target = targetOf(context.battle, ship, order.target);
  const weapon = weaponIn(ship, order.weapon);
  const { member } = readyActor(ship, order);
  const aim = { ship, member, target, weapon, called: order.module };
  if (weapon.missile) checkCanLock(ship, weapon);
  else checkCanFire(context, ship, weapon);
  checkCalled(aim);
  return aim;
}

/** d10.called-shot */
function checkCalled({ weapon, target: { spec }, called }: Shot): void {
  if (called === undefined) return;
  if (weapon.missile) refuse('d10.called-shot', 'a launcher cannot call its shot');
  const places = [...modulesOf(spec), ...spec.locations.map(({ place }) => place)];
  if (!places.includes(called))
    refuse(
      'd10.called-shot',
      `${spec.name} has no "${called}" to hit${didYouMean(called, places)}`,
    );
}

/** The roll that a hit may still call for. */
export const rollsOnHit = (aim: Attack): PossibleRoll[] =>
  aim.weapon.missile || aim.called !== undefined ? [] : [locationRoll(aim)];

/** An attack that has got through: a launcher takes its lock, and anything else does damage. */
export const applyHit = (aim: Attack): Procedure =>
  aim.weapon.missile ? takeLock(aim.ship, aim.weapon, aim.target) : strike(aim);

/** An attack's roll. `terms` add up to `difficulty`. */
export const AttackRoll = z.strictObject({
  total: Figure,
  difficulty: Figure,
  terms: list(Term),
  /** In km, at long range. */
  distance: z.number().min(0).optional(),
});
export type AttackRoll = Infer<typeof AttackRoll>;

const AttackKind = z.enum(['dogfight', 'long-range', 'point-defence']);
export type AttackKind = Infer<typeof AttackKind>;

export const AttackResolved = outcome({
  type: 'attack-resolved',
  fields: {
    ship: Id,
    target: Id,
    weapon: Id,
    manner: AttackKind,
    /** The attack is a launcher's try for a lock, so nothing flies. */
    forLock: z.boolean(),
    /** Outside a dogfight, a defence may still undo a hit. */
    hit: z.boolean(),
    /** Absent where the result was stated. */
    roll: AttackRoll.optional(),
  },
  tell({ target, manner, forLock, hit, roll }, say) {
    if (!roll) return hit ? (forLock ? '' : 'It hits.') : forLock ? 'No lock.' : 'It misses.';
    const against = attackInWords(say, roll, say.sees(target));
    if (hit) return `${against}, ${forLock ? 'a success' : 'a hit'}.`;
    const tie = say.sees(target) && roll.total === roll.difficulty ? 'a tie, so ' : '';
    const failure = manner === 'dogfight' ? 'no clear shot' : 'a miss';
    return `${against}, ${tie}${forLock ? 'no lock' : failure}.`;
  },
});

/**
 * `Attack d10+3: 10 against DC 12 at 90 km (base 5, range +6, speed -2, piloting +3)`.
 * A DC that is not `inFull` is left out, since it tells how well the target flies.
 */
export function attackInWords(say: Voice<Battle>, roll: AttackRoll, inFull: boolean): string {
  const { total, difficulty, terms, distance } = roll;
  const [first] = terms;
  const opening =
    first?.term === 'missile' ? `It jinks, ${say.roll('missile', first.value)}. ` : '';
  const away = distance === undefined ? '' : ` at ${formatDistance(distance)}`;
  if (!inFull) return `Attack ${say.roll('attack', total)}${away}`;
  const sum = terms.length > 1 ? ` (${termsInWords(terms)})` : '';
  return `${opening}Attack ${say.roll('attack', total)} against DC ${difficulty}${away}${sum}`;
}

export function resolveAttack(
  aim: Attack,
  manner: AttackKind,
  hit: boolean,
  roll?: AttackRoll,
): Procedure {
  const { ship, target, weapon } = aim;
  return conclude(roll ? `d10.${manner}` : 'common.stated', AttackResolved, {
    ship: ship.id,
    target: target.id,
    weapon: weapon.id,
    manner,
    forLock: weapon.missile !== undefined,
    hit,
    roll,
  });
}

/** An attack that is stated needs no roll but that for its location. */
export const statedRolls = (aim: Attack, { result }: AttackOrder): PossibleRoll[] =>
  result === 'hit' ? rollsOnHit(aim) : [];

/** The parts of an attack's opening sentence. */
export function attackWords(
  { ship, crew, target, weapon, module }: AttackOrder,
  say: Voice<Battle>,
): { who: string; gun: string; aimedAt: string; forLock: boolean } {
  const vessel = say.ship(ship);
  return {
    who: whoActs({ ship, crew }, say),
    gun: `the ${placeName(vessel, weapon)}`,
    aimedAt: module === undefined ? '' : `, aiming for the ${placeName(say.ship(target), module)}`,
    forLock: vessel?.spec.weapons.some(({ id, missile }) => id === weapon && missile) ?? false,
  };
}
