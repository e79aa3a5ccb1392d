import { type AnyOrder, Best } from '../../../rules/autopilot';
import { pilotRoll } from '../evasion';
import { MOST_TURN, mostThrust } from '../flying';
import { arcToward, headingAlong, minus, plus, squared } from '../geometry';
import { isEmptyStation } from '../officers';
import { canRoll } from '../pools';
import { isImmobile } from '../readiness';
import type { CapitalShip, Craft, Ship, Squadron } from '../sheet';
import { limitsOf, type Weapon } from '../spec';
import { reachAt, reachOf } from '../speeds';
import type { Point } from '../terms';
import { meritsOf } from './bearings';
import { isNoSlower, isPursuer } from './getaway';
import { mayUseOn } from './gunnery';
import { isAtHand, punchOf, threatOf, type Turn } from './situation';

/** On a map: closing to short range on an enemy's weakest arc with the most guns toward it, or running. */

const ORIGIN: Point = { x: 0, y: 0 };
const FAR_NORTH: Point = { x: 0, y: 1e6 };
const COMPASS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(squared);

const lengthOf = (way: Point): number => Math.sqrt(squared(way));

/** The same direction in whole numbers, and no longer than `most`. */
function atMost(way: Point, most: number): Point {
  const share = Math.min(1, most / Math.max(1, lengthOf(way)));
  return { x: Math.trunc(way.x * share) + 0, y: Math.trunc(way.y * share) + 0 };
}

/** A ship's plan for getting at its prey. */
interface Approach {
  readonly from: Point;
  readonly prey: Point;
  readonly preyVelocity: Point;
  /** Where it would like to be. */
  readonly goal: Point;
  /** Where its main weapon's short, medium and long ranges end. */
  readonly short: number;
  readonly medium: number;
  readonly long: number;
}

export function fly(turn: Turn): AnyOrder | undefined {
  const { ship } = turn;
  if (!ship.position || isImmobile(ship) || isEmptyStation(ship, 'pilot')) return undefined;
  if (ship.used.includes('move') || ship.used.includes('full-evasion')) return undefined;
  if (ship.kind !== 'craft' && !canRoll(pilotRoll(turn, 'pilot'))) return undefined;
  if (turn.stance === 'flee') return run(turn, ship.position);
  const approach = approachOf(turn, ship.position);
  if (!approach) return undefined;
  return ship.kind === 'capital' ? thrust(ship, approach) : dash(ship, approach);
}

/** Straight away from the danger. A craft keeps its pilot free to evade, unless all-out would shake everyone off. */
function run({ battle, ship, enemies }: Turn, from: Point): AnyOrder | undefined {
  let danger: Point | undefined;
  for (const enemy of enemies) {
    if (!enemy.position || !isPursuer(enemy)) continue;
    const { x, y } = minus(enemy.position, from);
    const weight = Math.sqrt(threatOf(enemy)) / Math.max(1, x * x + y * y);
    danger = plus(danger ?? ORIGIN, { x: x * weight, y: y * weight });
  }
  if (!danger) return undefined;
  const scale = -1e6 / lengthOf(danger);
  const away = Number.isFinite(scale) ? { x: danger.x * scale, y: danger.y * scale } : FAR_NORTH;
  if (ship.kind === 'capital') {
    const heading = bestHeading(ship, minus(ORIGIN, away), MOST_TURN);
    return { do: 'move', ship: ship.id, thrust: atMost(away, mostThrust(ship)), heading };
  }
  const reach = Math.min(
    reachOf(ship),
    isNoSlower(ship, battle) ? Infinity : reachAt(ship, 'high'),
  );
  const to = plus(from, atMost(away, reach));
  return reach > 0 ? { do: 'move', ship: ship.id, to, heading: headingAlong(away) } : undefined;
}

/** The weapon that it would most like to use on an enemy. */
function mainWeapon(turn: Turn, enemy: Ship): Weapon | undefined {
  const { ship, strategy } = turn;
  const seizing = strategy.wantsWhole(ship, enemy);
  const rank = (weapon: Weapon): number =>
    weapon.kind === 'tractor' ? (seizing ? Infinity : 0) : punchOf(weapon);
  let main: Weapon | undefined;
  for (const weapon of ship.spec.weapons) {
    if (
      isAtHand(ship, weapon) &&
      mayUseOn(turn, weapon, enemy) &&
      (!main || rank(weapon) > rank(main))
    )
      main = weapon;
  }
  return main;
}

function approachOf(turn: Turn, from: Point): Approach | undefined {
  const { ship, strategy } = turn;
  // It prefers prey that is near, worth much and of a size that its main weapon can hit and harm.
  const quarry = new Best<{ enemy: Ship; prey: Point; main: Weapon }>(turn.lot);
  for (const enemy of turn.enemies) {
    const prey = enemy.position;
    const main = prey && mainWeapon(turn, enemy);
    if (!prey || !main) continue;
    const fitting =
      main.kind === 'tractor' ||
      (enemy.kind === 'capital') === (main.scale === 'capital' || main.kind === 'missile');
    const worth = (fitting ? 5 : 1) * Math.sqrt(strategy.worthOf(ship, enemy));
    quarry.offer(worth / (10 + lengthOf(minus(prey, from))), { enemy, prey, main });
  }
  if (!quarry.choice) return undefined;
  const { enemy, prey, main } = quarry.choice;
  const [, short = Infinity, medium = Infinity, long = Infinity] =
    main.range === undefined ? [] : limitsOf(main.range);
  if (turn.stance === 'hold')
    return { from, prey, preyVelocity: ORIGIN, goal: from, short, medium, long };

  const goal =
    short === Infinity
      ? from
      : placeBeside(enemy, prey, from, Math.max(1, 0.7 * short), ship.spec.move);
  const preyVelocity = enemy.kind === 'capital' ? enemy.velocity : ORIGIN;
  return { from, prey, preyVelocity, goal, short, medium, long };
}

/** The place at this distance from the enemy that best trades a weak shield against the way there. */
function placeBeside(enemy: Ship, prey: Point, from: Point, distance: number, move: number): Point {
  const costOf = (place: Point): number => {
    const shield =
      enemy.kind === 'squadron' ? 0 : enemy.shields[arcToward(enemy, minus(place, prey))];
    // A round of travel is worth about a die of shields.
    return shield + (3 * lengthOf(minus(place, from))) / Math.max(1, move);
  };
  const away = minus(from, prey);
  const straightIn = plus(prey, atMost(away, distance));
  let [best, least] = [straightIn, costOf(straightIn)];
  for (const { x, y } of COMPASS) {
    const place = plus(prey, atMost({ x: x * 1e6, y: y * 1e6 }, distance));
    const cost = costOf(place);
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}

/** The heading that brings the most guns to bear, or as far toward it as the ship can turn. */
function bestHeading(ship: Ship, toPrey: Point, mostTurn: number): number {
  const firepower = meritsOf(ship);
  let [most, bestTurn] = [firepower[arcToward(ship, toPrey)], 0];
  // Turning the ship 45 degrees one way is the same as swinging the prey 45 degrees the other way.
  let [ifRight, ifLeft] = [toPrey, toPrey];
  for (let turn = 45; turn <= 180; turn += 45) {
    ifRight = { x: ifRight.x - ifRight.y, y: ifRight.x + ifRight.y };
    ifLeft = { x: ifLeft.x + ifLeft.y, y: ifLeft.y - ifLeft.x };
    const right = firepower[arcToward(ship, ifRight)];
    const left = firepower[arcToward(ship, ifLeft)];
    if (Math.max(right, left) > most)
      [most, bestTurn] = right >= left ? [right, turn] : [left, -turn];
  }
  return (ship.heading + 360 + Math.max(-mostTurn, Math.min(mostTurn, bestTurn))) % 360;
}

/** A capital ship keeps to a speed from which it can still stop at its goal. */
function thrust(
  ship: CapitalShip,
  { from, prey, preyVelocity, goal, short }: Approach,
): AnyOrder | undefined {
  const most = mostThrust(ship);
  const way = minus(goal, from);
  const wanted = plus(preyVelocity, atMost(way, Math.sqrt(most * lengthOf(way))));
  const push = atMost(minus(wanted, ship.velocity), most);
  const to = plus(from, plus(ship.velocity, push));
  const heading = bestHeading(ship, minus(prey, to), MOST_TURN);

  // Holding its course leaves it free to evade fully.
  const settled =
    lengthOf(minus(prey, plus(from, ship.velocity))) <= short && lengthOf(way) <= most;
  if (heading === ship.heading && (settled || squared(push) === 0)) return undefined;
  return { do: 'move', ship: ship.id, thrust: push, heading };
}

/** A small ship flies cautiously, which costs no action, whenever that leaves its prey in fair range. */
function dash(
  ship: Craft | Squadron,
  { from, prey, goal, medium, long }: Approach,
): AnyOrder | undefined {
  const distance = lengthOf(minus(prey, from));
  const [cautious, high] = [reachAt(ship, 'cautious'), reachAt(ship, 'high')];
  const free = ship.kind === 'craft' && distance - cautious <= medium;
  const reach = Math.min(
    reachOf(ship),
    free ? cautious : distance - high <= long ? high : Infinity,
  );
  const to = plus(from, atMost(minus(goal, from), reach));
  const heading = bestHeading(ship, minus(prey, to), 180);
  if (heading === ship.heading && squared(minus(to, from)) === 0) return undefined;
  return { do: 'move', ship: ship.id, to, heading };
}
