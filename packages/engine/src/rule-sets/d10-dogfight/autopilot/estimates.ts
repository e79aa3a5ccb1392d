import {
  atLeast,
  beats,
  type Distribution,
  distributionOf,
  exactly,
} from '../../../dice/distribution';
import { sum } from '../../../dice/pool';
import { memoised } from '../../../base/memoised';
import { own } from '../../../schema/input-hints';
import { CHECK_DICE } from '../checks';
import { throughArmour } from '../damage';
import { isArmed } from '../fitness';
import { diceOf } from '../locations';
import { sheetOf } from '../setting';
import type { Ship } from '../sheet';
import type { Options, Spec } from '../spec';
import { isHullPlace } from '../terms';
import { type Ballistics, ballisticsOf } from '../weapons';

/** What the autopilot reckons a roll's chance, a hit and a vessel to be worth. */

const plain = (dice: { dice: number; sides: number }, modifier = 0): Distribution =>
  distributionOf({ ...dice, modifier, style: 'plain' });

/** No lead beyond this changes a chance, with either check die. */
const SPAN = 15;

const chanceTables = memoised(({ checkDie }: Options) => {
  const die = CHECK_DICE[checkDie];
  const leads = Array.from({ length: 2 * SPAN + 1 }, (_, index) => index - SPAN);
  return {
    reach: leads.map((lead) => atLeast(plain(die, lead), 0)),
    beat: leads.map((lead) => beats(plain(die, lead), plain(die))),
  };
});

const lookUp = (table: readonly number[], lead: number): number =>
  table[SPAN + Math.max(-SPAN, Math.min(SPAN, lead))] ?? 0;

/** The chance that the check die and a modifier come to at least `needs`. */
export const chanceToReach = (options: Options, modifier: number, needs: number): number =>
  lookUp(chanceTables(options).reach, modifier - needs);

/** The chance that a check beats another whose modifier is `lead` lower. */
export const chanceToBeat = (options: Options, lead: number): number =>
  lookUp(chanceTables(options).beat, lead);

const firepowerOf = memoised(({ weapons, crew }: Spec) => {
  const perRound = weapons.map((weapon) => ballisticsOf(weapon).damage / (1 + weapon.reload));
  const actions = sum(crew.map((member) => member.actions));
  return 1 + sum(perRound.sort((a, b) => b - a).slice(0, actions));
});

/** What it is worth to put a vessel out of the fight. One that is already out might be repaired. */
export const threatOf = memoised((ship: Ship): number => {
  if (ship.status !== 'active') return 0;
  return isArmed(ship) ? firepowerOf(ship.spec) : 0.1;
});

/** The chance that a hit which is not called lands on the hull. */
const hullShareOf = memoised(({ locations, locationDice }: Spec) => {
  const totals = plain(diceOf(locationDice));
  const rows = locations.filter(({ place }) => isHullPlace(place));
  return sum(
    rows.flatMap(({ from, to }) =>
      Array.from({ length: to - from + 1 }, (_, step) => exactly(totals, from + step)),
    ),
  );
});

/** The places where enough hits put a vessel out of the fight. */
export const vitalPlacesOf = memoised(({ locations, modules, weapons }: Spec) => {
  const places = [...locations.map(({ place }) => place), ...modules];
  const onlyWeapon = weapons.length === 1 ? weapons[0]?.id : undefined;
  return [
    places.find(isHullPlace),
    places.find((place) => place === 'core'),
    places.find((place) => place === 'bridge'),
    onlyWeapon,
  ].filter((place) => place !== undefined);
});

/** A core or a weapon that is only just out is soon repaired, so it takes this much more to count. */
const REPAIR_ALLOWANCE = 2;

function hitPointsAt(target: Ship, place: string): number {
  const module = own(target.modules, place);
  if (!module || module.condition === 'destroyed') return target.hp;
  if (place === 'bridge') return module.hp + target.spec.moduleHp;
  // Further hits on a module that is already out do not put the vessel out any sooner.
  return module.hp > 0 ? module.hp + REPAIR_ALLOWANCE : Infinity;
}

/** The share of the work of putting a vessel out that one hit does, at that place or wherever it lands. */
export function worthOfHit(
  { damage, penetrates }: Ballistics,
  target: Ship,
  place?: string,
): number {
  const { spec, shield, hp } = target;
  const through = throughArmour(spec, damage, penetrates);
  // It can still drain the shield for a heavier weapon.
  if (through === 0) return (0.2 * Math.min(damage, shield)) / (shield + Math.max(1, hp));

  const hits =
    place === undefined
      ? // Hits on modules are not all wasted, since some cripple the vessel or explode.
        Math.ceil(hp / through) / Math.min(1, hullShareOf(spec) + 0.2)
      : Math.ceil(hitPointsAt(target, place) / through);
  return 1 / (shield / damage + Math.max(1, hits));
}

/** About how often an attack lands, in a fight whose distances are not known. */
const USUAL_CHANCE = 0.5;

/** The share of a whole vessel that another takes in a round. */
export function paceOf({ weapons, crew }: Spec, spec: Spec): number {
  const target = { ...sheetOf({ ...spec, start: undefined }), id: spec.id, spec };
  const shares = weapons.map((weapon) => {
    const worths = [undefined, ...vitalPlacesOf(spec)].map((place) =>
      worthOfHit(ballisticsOf(weapon), target, place),
    );
    return Math.max(...worths) / (1 + weapon.reload);
  });
  const actions = sum(crew.map((member) => member.actions));
  return USUAL_CHANCE * sum(shares.sort((a, b) => b - a).slice(0, actions));
}
