import type { AnyOrder, Best, ByPair, Lot } from '../../../rules/autopilot';
import type { Strategy } from '../../../rules/strategy';
import { own } from '../../../schema/input-hints';
import { dogfightSkill, gunnerySkill } from '../checks';
import { type Actor, isHelpless, isPilot, pilotOf, vitalsOf } from '../crew';
import { throughArmour } from '../damage';
import { BASE, calledShot, flyingTerms, rangeTerm, totalOf } from '../difficulty';
import { conditionOf } from '../modules';
import type { Battle, Ship } from '../sheet';
import type { Weapon } from '../spec';
import { distanceBetween, DOGFIGHT_KM, isHullPlace, isSystem } from '../terms';
import { type Ballistics, ballisticsOf } from '../weapons';
import { chanceToBeat, chanceToReach, vitalPlacesOf, worthOfHit } from './estimates';

/** How vessels without positions last fought: in a dogfight, or at so many km. */
export type Distances = ByPair<'dogfight' | number>;

/** A vessel whose turn it is, and what its captain knows. */
export interface Turn {
  readonly battle: Battle;
  readonly ship: Ship;
  readonly strategy: Strategy<Battle>;
  readonly distances: Distances;
  /** The one member of the crew whom the autopilot plays, if not all of them. */
  readonly person?: string | undefined;
  readonly lot: Lot;
}

type Kind = 'dogfight' | 'long-range' | 'point-defence';

export interface Attack {
  readonly kind: Kind;
  readonly actor: Actor;
  readonly weapon: Weapon;
  /** A vessel or a missile. */
  readonly target: string;
  readonly module?: string | undefined;
  /** Stated only where the positions do not give it. */
  readonly distance?: number | undefined;
}

export const crewField = (actor: Actor): { crew?: string } =>
  isPilot(actor) ? {} : { crew: actor.member.id };

export function orderFor({ kind, actor, weapon, target, module, distance }: Attack): AnyOrder {
  return {
    do: kind,
    ship: actor.ship.id,
    target,
    weapon: weapon.id,
    ...crewField(actor),
    ...(module !== undefined && { module }),
    ...(distance !== undefined && { distance }),
  };
}

/** About how often a shot from afar, or a missile's two attacks, get past a target that can defend. */
const PAST_DEFENCE = { gun: 0.5, missile: 0.7 };

/** A vessel that is wanted whole is spared once it is helpless, and from any hit that could destroy it. */
export const isSpared = (
  { ship, strategy }: Turn,
  { damage, penetrates }: Ballistics,
  target: Ship,
): boolean =>
  strategy.wantsWhole(ship, target) &&
  (!target.operable ||
    throughArmour(target.spec, damage, penetrates) >= target.hp + target.spec.hp);

/** Where to call a shot. A core can explode, and a vessel that flees needs its drive. */
function placesToHit({ battle, ship, strategy }: Turn, target: Ship): readonly string[] {
  const vital = vitalPlacesOf(target.spec);
  if (!strategy.isAtStake(target)) return vital;
  const places = vital.filter(
    strategy.wantsWhole(ship, target)
      ? isHullPlace
      : (place) => isHullPlace(place) || isSystem(place),
  );
  return own(target.modules, 'ftl') && strategy.stanceOf(target, battle) === 'flee'
    ? [...places, 'ftl']
    : places;
}

/** Offers each way in which one crew member could turn one weapon on a vessel. */
export function offerAttacks(
  best: Best<Attack>,
  turn: Turn,
  actor: Actor,
  weapon: Weapon,
  target: Ship,
  km = distanceBetween(turn.ship, target),
): void {
  const { battle, ship, strategy, distances } = turn;
  const { options } = battle;
  const ballistics = ballisticsOf(weapon);
  if (km !== undefined && km > Math.max(DOGFIGHT_KM, ballistics.range)) return;
  if (isSpared(turn, ballistics, target)) return;
  const helpless = isHelpless(target);
  const threat =
    strategy.worthOf(ship, target) * (weapon.missile && !helpless ? PAST_DEFENCE.missile : 1);
  const effort = Math.min(4, vitalsOf(actor).effort);
  const sensing = conditionOf(ship, 'sensors') !== 'destroyed';
  const last = km ?? distances.get(ship.id, target.id) ?? 'dogfight';
  if (weapon.missile && (!sensing || (km ?? 0) > ballistics.range)) return;

  const places = weapon.missile ? [] : placesToHit(turn, target);

  function offer(kind: Kind, chanceAt: (harder: number) => number, distance?: number): void {
    const offerOn = (worth: number, module?: string): void => {
      if (worth >= best.value)
        best.offer(worth, { kind, actor, weapon, target: target.id, module, distance });
    };
    offerOn(threat * chanceAt(0) * worthOfHit(ballistics, target));
    if (weapon.missile) return;

    // Where a shot lands makes no difference while the shield will take it all.
    const harder = calledShot(ship.spec.size, target.spec.size);
    const called = harder < 0 || target.shield < ballistics.damage;
    const chance = chanceAt(called ? harder : 0);
    for (const place of places)
      offerOn(threat * chance * worthOfHit(ballistics, target, place), called ? place : undefined);
  }

  if (last === 'dogfight' || (km !== undefined && km <= DOGFIGHT_KM)) {
    const tie = options.dogfightTie === 'attacker' ? 1 : 0;
    const lead = dogfightSkill(actor, weapon).pips + ship.speed + effort + tie;
    const defence = pilotOf(target).member.piloting + target.speed;
    offer('dogfight', (harder) =>
      helpless
        ? chanceToReach(options, lead, BASE.value + harder + 1)
        : chanceToBeat(options, lead - defence - harder),
    );
  }
  if (last === 'dogfight' || last > ballistics.range) return;

  const skill = gunnerySkill(actor).pips + effort;
  const undefended = helpless || weapon.missile ? 1 : PAST_DEFENCE.gun;
  const difficulty = BASE.value + totalOf(flyingTerms(target));
  if (weapon.kind === 'point-defence' && target.spec.size === 'small') {
    offer(
      'point-defence',
      (harder) => undefended * chanceToReach(options, skill, difficulty + harder),
    );
  } else if (sensing) {
    const needs = difficulty + rangeTerm(last, ballistics.range).value;
    const stated = km === undefined ? last : undefined;
    offer(
      'long-range',
      (harder) => undefended * chanceToReach(options, skill, needs + harder),
      stated,
    );
  }
}
