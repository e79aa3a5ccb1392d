import type { AnyOrder } from '../../../rules/autopilot';
import { outruns } from '../../../rules/strategy';
import { has } from '../features';
import { beamRoll } from '../fire/break-free';
import { canFight, FITNESS } from '../fitness';
import { mostThrust } from '../flying';
import { squared } from '../geometry';
import { canJump, jumpDifficulty, MOST_SHORT } from '../hyperspace';
import { isEmptyStation } from '../officers';
import { type Actor, skillRoll } from '../pools';
import { isImmobile } from '../readiness';
import type { Battle, Ship } from '../sheet';
import type { Options } from '../spec';
import { reachAt, speedsOf } from '../speeds';
import { copilotStation, mayAct } from '../stations';
import { rangeOf } from './bearings';
import { chanceOfMargin, chanceToMeet } from './chances';
import { forcePointFor } from './crew';
import { isAtHand, type Turn } from './situation';

/** Leaving the battle: by hyperspace, or over the edge of the map. */

/** It waits for a plot that takes no longer than this. Otherwise it risks a hasty jump after one round. */
export const MOST_ROUNDS_PLOTTING = 3;

const isTimeToJump = ({ plotRounds }: Options, { plotted }: Ship): boolean =>
  plotted !== null && plotted >= (plotRounds > MOST_ROUNDS_PLOTTING ? 1 : plotRounds);

/** Whether someone has to be at the navicomputer in this round. */
export const needsNavigator = ({ battle, ship, stance }: Turn): boolean =>
  stance === 'flee' &&
  canJump(ship) &&
  (ship.plotted === null || isTimeToJump(battle.options, ship));

/** A mishap is still an escape. */
function chanceToJump(actor: Actor): number {
  const { battle, ship } = actor;
  const { request } = skillRoll(actor, 'astrogation', 'astrogation', [], copilotStation(ship));
  const needs = jumpDifficulty(battle.options, ship) - MOST_SHORT;
  return ship.hold && request.dice >= 1
    ? chanceOfMargin(request, beamRoll(actor, ship.hold).request, needs)
    : chanceToMeet(request, needs);
}

const LEAST_CHANCE_TO_JUMP = 0.02;

export function jump(turn: Turn): AnyOrder | undefined {
  const { battle, ship } = turn;
  if (!needsNavigator(turn) || !has(battle, 'hyperspace')) return undefined;
  const station = copilotStation(ship);
  if (isEmptyStation(ship, station)) return undefined;
  if (ship.plotted === null) return { do: 'plot', ship: ship.id };
  if (ship.used.includes('jump') || !mayAct(ship, station)) return undefined;
  return (
    forcePointFor(turn, 'astrogation', undefined, chanceToJump) ??
    (chanceToJump(turn) < LEAST_CHANCE_TO_JUMP ? undefined : { do: 'jump', ship: ship.id })
  );
}

/** The farthest that a ship goes in a round. A capital ship's thrust counts as a craft's Move does. */
function topSpeed(ship: Ship): number {
  if (isImmobile(ship) || isEmptyStation(ship, 'pilot')) return 0;
  if (ship.kind === 'capital')
    return Math.max(4 * mostThrust(ship), Math.sqrt(squared(ship.velocity)));
  return reachAt(ship, speedsOf(ship).at(-1) ?? 'cautious');
}

export const isPursuer = (ship: Ship): boolean => canFight(ship) || FITNESS.canSeize(ship);

export const isNoSlower = (ship: Ship, { ships }: Battle): boolean =>
  outruns(
    ship,
    ships.filter((other) => other.spec.side !== ship.spec.side && isPursuer(other)),
    topSpeed,
  );

/** A craft's disabled hyperdrive can be mended. */
export const hasWayOut = (ship: Ship, battle: Battle): boolean =>
  (canJump(ship) && has(battle, 'hyperspace')) ||
  (ship.hyperdrive === 'disabled' && ship.kind === 'craft' && has(battle, 'craftRepair')) ||
  isNoSlower(ship, battle);

export function slipAway(turn: Turn): AnyOrder | undefined {
  const { battle, ship, enemies, stance } = turn;
  if (stance !== 'flee' || !isNoSlower(ship, battle)) return undefined;
  const inRange = enemies.some((enemy) =>
    enemy.spec.weapons.some(
      (weapon) => isAtHand(enemy, weapon) && rangeOf(turn, enemy, weapon, ship),
    ),
  );
  return inRange ? undefined : { do: 'withdraw', ship: ship.id };
}
