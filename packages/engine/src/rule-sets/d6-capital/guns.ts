import { memoised } from '../../base/memoised';
import { refuse } from '../../base/result';
import { counted } from '../../base/words';
import { type Code, codeOf } from '../../dice/code';
import { named, shipIn, shipInPlay, targetOf } from '../../rules/battle';
import { own } from '../../schema/input-hints';
import { has } from './features';
import { arcToward, lengthOf, offset, rangeAt } from './geometry';
import { checkNotFrozen } from './readiness';
import type { Battle, Mount, Now, Ship } from './sheet';
import { limitsOf, type Options, type Weapon } from './spec';
import { firingStation, hasDeclaredActionsLeft, useAction } from './stations';
import { type Arc, arcsOf, bearsOn, type Range } from './terms';

/** d6.guns: which guns can fire, and what firing them uses up. */

/** A chart's rows, the fewest guns first. Keys that are whole numbers are always listed in rising order. */
const rowsOf = memoised((chart: Options['gunsChart']) =>
  Object.entries(chart).map(([least, code]) => ({ least: Number(least), code: codeOf(code) })),
);

/** The modifier for guns fired together. A count between two rows of the chart uses the lower. */
export function gunsModifier({ gunsChart }: Options, guns: number): Code {
  let modifier = { dice: 0, pips: 0 };
  for (const { least, code } of rowsOf(gunsChart)) {
    if (least > guns) break;
    modifier = code;
  }
  return modifier;
}

/** The guns of one weapon that fire at one target. */
export interface Battery {
  readonly ship: Ship;
  readonly target: Ship;
  readonly weapon: Weapon;
  readonly from: Arc;
  readonly guns: number;
  /** The guns, the ammunition and the action that firing uses up. */
  readonly spent: Now;
}

interface Aim {
  readonly ship: string;
  readonly weapon: string;
  readonly guns?: number | undefined;
  readonly from?: Arc | undefined;
}

interface AttackOrder {
  readonly do: string;
  readonly target: string;
  readonly force?: boolean | undefined;
}

export const mountsOf = (ship: Ship, weapon: string): readonly Mount[] =>
  own(ship.guns, weapon) ?? [];

/** d6.squadron: each fighter has the listed guns. A forced shot after the last is lost has that one's. */
export const gunsOn = (ship: Ship, { guns }: Mount): number =>
  ship.kind === 'squadron' ? guns * Math.max(1, ship.fighters) : guns;

export const gunsLeft = (ship: Ship, mount: Mount): number =>
  Math.max(0, gunsOn(ship, mount) - mount.fired);

export const isOut = (ship: Ship, { id }: Weapon): boolean =>
  ship.kind === 'craft' && ship.weaponsOut.includes(id);

const isEmpty = (ship: Ship, { id }: Weapon): boolean => own(ship.ammo, id) === 0;

function countGuns(ship: Ship, weapon: Weapon, from: Arc, count: typeof gunsOn): number {
  let guns = 0;
  for (const mount of mountsOf(ship, weapon.id))
    if (bearsOn(mount.bearing, from)) guns += count(ship, mount);
  return guns;
}

/** How many of a weapon's guns can fire from an arc now. d6.actions: a declared action readies them all. */
export function gunsReady(ship: Ship, weapon: Weapon, from: Arc): number {
  if (isOut(ship, weapon) || isEmpty(ship, weapon)) return 0;
  const again = hasDeclaredActionsLeft(ship, firingStation(weapon));
  return countGuns(ship, weapon, from, again ? gunsOn : gunsLeft);
}

/** The arc of one ship that faces another. Without positions it is the front. */
export function facingArc(ship: Ship, other: Ship): Arc {
  const apart = offset(ship, other);
  return apart ? arcToward(ship, apart) : 'front';
}

/** Finds the guns that an order names, or refuses it. */
export function aimGuns(battle: Battle, aim: Aim, order: AttackOrder): Battery {
  const ship = attacker(battle, aim.ship, order.force);
  const target = targetOf(battle, ship, order.target);
  const weapon = named(ship.spec.weapons, aim.weapon, `${ship.spec.name} has no weapon`);
  checkNotFrozen(ship);
  checkUsable(battle, ship, weapon, order);
  const action = useAction(ship, firingStation(weapon), order);

  const from = aim.from ?? facingArc(ship, target);
  const ready = order.force ? countGuns(ship, weapon, from, gunsOn) : gunsReady(ship, weapon, from);
  const guns = aim.guns ?? ready;
  if (ready === 0 || guns > ready) refuse('d6.guns', tooFewGuns(ship, weapon, from, ready, guns));

  const ammo = own(ship.ammo, weapon.id);
  const spent: Now = {
    guns: { [weapon.id]: afterFiring(ship, weapon, from, guns) },
    ...(ammo !== undefined && { ammo: { [weapon.id]: ammo - 1 } }),
    ...action,
  };
  return { ship, target, weapon, from, guns, spent };
}

/** common.force: a ship that was destroyed in this round may still get its shot off. */
function attacker(battle: Battle, id: string, force: boolean | undefined): Ship {
  const ship = shipIn(battle, id);
  return force && ship.status === 'destroyed' && ship.destroyedIn === battle.round
    ? ship
    : shipInPlay(battle, id);
}

const weaponOf = (ship: Ship, { name }: Weapon): string => `the ${name} of ${ship.spec.name}`;

function checkUsable(battle: Battle, ship: Ship, weapon: Weapon, order: AttackOrder): void {
  const beam = weapon.kind === 'tractor';
  if (beam && order.do !== 'tractor') {
    const older = has(battle, 'tractorBeams') ? '' : ', or a check in a log of rules version 1';
    refuse(
      'd6.tractor',
      `a tractor beam is not fired; for the ${weapon.name}, use the order "tractor"${older}`,
    );
  }
  if (!beam && order.do === 'tractor')
    refuse('d6.tractor', `only a tractor beam can hold a ship; fire ${weaponOf(ship, weapon)}`);
  if (isOut(ship, weapon))
    refuse('d6.craft-damage', `damage has put ${weaponOf(ship, weapon)} out of action`);
  if (isEmpty(ship, weapon))
    refuse('d6.ammo', `there is no ammunition left for ${weaponOf(ship, weapon)}`);
}

function tooFewGuns(ship: Ship, weapon: Weapon, from: Arc, ready: number, wanted: number): string {
  const whose = weaponOf(ship, weapon);
  if (ready > 0)
    return `only ${counted(ready, 'gun')} of ${whose} can fire from its ${from} arc, not ${wanted}`;
  if (countGuns(ship, weapon, from, gunsOn) === 0)
    return `no gun of ${whose} bears on its ${from} arc`;
  const advice = ship.kind === 'craft' ? '; to fire again, declare the actions first' : '';
  return `every gun of ${whose} that bears on its ${from} arc has fired this round${advice}`;
}

/** The weapon's mounts once so many guns have fired. Those that bear on the fewest arcs go first. */
function afterFiring(ship: Ship, weapon: Weapon, from: Arc, guns: number): Mount[] {
  const mounts = mountsOf(ship, weapon.id);
  const after = [...mounts];
  const narrowestFirst = mounts
    .filter(({ bearing }) => bearsOn(bearing, from))
    .sort((a, b) => arcsOf(a.bearing).length - arcsOf(b.bearing).length);
  let toFire = guns;
  for (const mount of narrowestFirst) {
    const firing = Math.min(toFire, gunsLeft(ship, mount));
    toFire -= firing;
    const { bearing, fired } = mount;
    after[mounts.indexOf(mount)] = { bearing, guns: mount.guns, fired: fired + firing };
  }
  return after;
}

/** d6.geometry: the range from the ships' positions, for an order that states none. */
export function measuredRange({ ship, target, weapon }: Battery): Range {
  const no = (why: string): never => refuse('d6.geometry', why);
  const toTarget =
    offset(ship, target) ??
    no(
      `"range" is missing, and ${ship.spec.name} and ${target.spec.name} do not both have positions`,
    );
  const bands =
    weapon.range ??
    no(`"range" is missing, and there are no range bands for ${weaponOf(ship, weapon)}`);
  return (
    rangeAt(bands, toTarget) ??
    no(
      `${target.spec.name} is ${lengthOf(toTarget)} away, and the longest range of ${weaponOf(ship, weapon)} is ${limitsOf(bands).at(-1) ?? 0}`,
    )
  );
}
