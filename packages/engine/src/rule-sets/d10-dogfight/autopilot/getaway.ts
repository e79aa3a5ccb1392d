import type { AnyOrder } from '../../../rules/autopilot';
import { outruns } from '../../../rules/strategy';
import { own } from '../../../schema/input-hints';
import { type Actor, isHelpless, isPilot } from '../crew';
import { isArmed, isUsable } from '../fitness';
import { conditionOf, isDown } from '../modules';
import type { Battle, Ship } from '../sheet';
import { distanceBetween, DOGFIGHT_KM, RUNNING_GAIN } from '../terms';
import { ballisticsOf } from '../weapons';
import { crewField, type Turn } from './attacks';

/** Leaving the battle: by the FTL drive, or over the edge of the map. */

/** In km. It keeps a long chase within the figures that an order can hold. */
const FARTHEST_RUN = 10_000;

const pursuersOf = ({ spec }: Ship, { ships }: Battle): Ship[] =>
  ships.filter((other) => other.spec.side !== spec.side && isArmed(other));

const isNoSlower = (ship: Ship, battle: Battle): boolean =>
  outruns(ship, pursuersOf(ship, battle), (one) => (isHelpless(one) ? 0 : one.speed));

/** A drive that is out can be repaired. */
const hasDrive = (ship: Ship): boolean =>
  own(ship.modules, 'ftl') !== undefined && conditionOf(ship, 'ftl') !== 'destroyed';

export const hasWayOut = (ship: Ship, battle: Battle): boolean =>
  hasDrive(ship) || isNoSlower(ship, battle);

const reachOf = (ship: Ship): number =>
  Math.max(
    DOGFIGHT_KM,
    ...ship.spec.weapons.filter((one) => isUsable(ship, one)).map((one) => ballisticsOf(one).range),
  );

export function slipAway({ battle, ship }: Turn): AnyOrder | undefined {
  const clear =
    isNoSlower(ship, battle) &&
    !battle.field.missiles.some(({ target }) => target === ship.id) &&
    pursuersOf(ship, battle).every((one) => (distanceBetween(ship, one) ?? 0) > reachOf(one));
  return clear ? { do: 'withdraw', ship: ship.id } : undefined;
}

/** Mends the drive, charges it or jumps. Charging is left to whoever would be missed least at a gun. */
export function workDrive({ battle, ship }: Turn, actors: readonly Actor[]): AnyOrder | undefined {
  if (!hasDrive(ship)) return undefined;
  if (isDown(ship, 'ftl'))
    return { do: 'repair', ship: ship.id, module: 'ftl', ...crewField(bestMender(actors)) };
  if (ship.chargingSince === battle.round) return undefined;
  const skill = ({ member }: Actor): number => Math.max(member.piloting, member.heavyWeapons);
  const hand = actors.reduce((a, b) => (skill(b) < skill(a) ? b : a));
  return {
    do: ship.chargingSince === null ? 'charge-ftl' : 'jump',
    ship: ship.id,
    ...crewField(hand),
  };
}

export const bestMender = (actors: readonly Actor[]): Actor =>
  actors.reduce((a, b) => (b.member.repair > a.member.repair ? b : a));

/** Straight away from the nearest pursuer, if there is any shaking them off. */
export function run({ battle, ship }: Turn, actors: readonly Actor[]): AnyOrder | undefined {
  const from = ship.position;
  if (!from || !actors.some(isPilot) || !isNoSlower(ship, battle)) return undefined;
  const kmTo = (other: Ship): number => distanceBetween(ship, other) ?? 0;
  const [nearest] = pursuersOf(ship, battle).sort((a, b) => kmTo(a) - kmTo(b));
  if (!nearest?.position || kmTo(nearest) > FARTHEST_RUN) return undefined;
  const km = kmTo(nearest);
  const away =
    km > 0
      ? { x: (from.x - nearest.position.x) / km, y: (from.y - nearest.position.y) / km }
      : { x: 0, y: 1 };
  const step = (RUNNING_GAIN - 1) * Math.max(1, km);
  const along = (start: number, way: number): number =>
    Math.round(10 * (start + step * way)) / 10 + 0;
  return { do: 'move', ship: ship.id, to: { x: along(from.x, away.x), y: along(from.y, away.y) } };
}
