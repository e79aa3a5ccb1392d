import type { ChoiceValue } from '../../../events/events';
import type { AnyOrder } from '../../../rules/autopilot';
import { shipIn } from '../../../rules/battle';
import type { Question } from '../../../rules/procedure';
import { coverDifficulty, formatPips } from '../craft/shields';
import { evasionRoll, whyNoEvasion } from '../evasion';
import { beamRoll } from '../fire/break-free';
import { isUsable } from '../fitness';
import { MOST_SHORT } from '../hyperspace';
import { isEmptyStation } from '../officers';
import { poolRoll, skillRoll } from '../pools';
import type { Battle, Craft, Ship } from '../sheet';
import { actionsAt, copilotStation, mayAct } from '../stations';
import { type Arc, ARCS, each } from '../terms';
import { averageOf, chanceOfMargin, chanceToMeet } from './chances';
import { type AttackOrder, ownArc, rangeOf } from './bearings';
import { forcePointFor } from './crew';
import { isPursuer } from './getaway';
import { effectOfRound } from './shots';
import { actorOf, hasFired, threatOf, type Turn } from './situation';

/** Evading, breaking free, angling a craft's shields, and what a ship answers when it is asked. */

/** How much enemy fire each of the ship's arcs faces. */
export function threatByArc(turn: Turn): Record<Arc, number> {
  const threats = { front: 0, left: 0, right: 0, rear: 0 };
  for (const enemy of turn.enemies) threats[ownArc(turn, enemy)] += threatOf(enemy);
  return threats;
}

export const mostThreatened = (threats: Record<Arc, number>): Arc =>
  ARCS.reduce((worst, arc) => (threats[arc] > threats[worst] ? arc : worst));

const isYetToFire = (enemy: Ship): boolean => !hasFired(enemy) && isPursuer(enemy);

/** A pilot's Force Point has to be spent before the shots come. */
export function steelPilot(turn: Turn): AnyOrder | undefined {
  const { battle, ship, enemies } = turn;
  if (ship.evasion) return undefined;
  return forcePointFor(turn, 'piloting', undefined, ({ ship: target }) => {
    let harm = 0;
    for (const enemy of enemies.filter(isYetToFire))
      harm += effectOfRound(battle, enemy, target, ownArc(turn, enemy), (weapon) =>
        rangeOf(turn, enemy, weapon, target),
      );
    return -harm;
  });
}

/** A full evasion costs only the move, and a craft's pilot's actions, so it comes when neither was used. */
export function evadeFully(turn: Turn): AnyOrder | undefined {
  const { ship, enemies } = turn;
  if (ship.evasion || ship.used.includes('move') || actionsAt(ship, 'pilot').taken > 0)
    return undefined;
  if (!enemies.some(isYetToFire)) return undefined;
  return whyNoEvasion(evasionRoll(turn)) ? undefined : { do: 'evade', ship: ship.id, full: true };
}

/** A ship that stays held is captured, so even a long shot is worth the risk. */
const LEAST_CHANCE_TO_BREAK_FREE = 0.02;

export function breakFree(turn: Turn): AnyOrder | undefined {
  const { ship } = turn;
  if (!ship.hold || ship.used.includes('break-free') || isEmptyStation(ship, 'pilot'))
    return undefined;
  const { dice, modifier } = poolRoll(turn, 'resistance', ship.hold.resistance).request;
  const strain = { dice: Math.max(1, dice), modifier };
  const chance = chanceOfMargin(strain, beamRoll(turn, ship.hold).request, 1);
  return chance < LEAST_CHANCE_TO_BREAK_FREE ? undefined : { do: 'break-free', ship: ship.id };
}

/** Puts the whole pool on the arc that faces the most fire. */
export function angleShields(turn: Turn<Craft>): AnyOrder | undefined {
  const { ship } = turn;
  const station = copilotStation(ship);
  if (ship.shieldPool === 0 || ship.used.includes('set-shields') || !mayAct(ship, station))
    return undefined;
  if (isEmptyStation(ship, station)) return undefined;
  const arc = mostThreatened(threatByArc(turn));
  if (2 * ship.shields[arc] > ship.shieldPool) return undefined;
  const { request } = skillRoll(turn, 'shields', 'shields', [], station);
  if (chanceToMeet(request, coverDifficulty(1)) < (station === 'pilot' ? 0.5 : 0.1))
    return undefined;
  return { do: 'set-shields', ship: ship.id, arcs: each([arc], () => formatPips(ship.shieldPool)) };
}

type Ranges = Pick<Turn, 'rangeBetween'>;

export function answer(
  ranges: Ranges,
  question: Question,
  battle: Battle,
  order: AttackOrder,
): ChoiceValue {
  if (question.ship === undefined) return question.fallback;
  const ship = shipIn(battle, question.ship);
  if (question.name === 'evade') return shouldEvade(ranges, battle, ship, order);
  return question.name === 'characterPoints' ? pointsToSpend(question, ship) : question.fallback;
}

/** An evasion takes the place of the range's difficulty, even when it is lower. */
function shouldEvade(ranges: Ranges, battle: Battle, ship: Ship, order: AttackOrder): boolean {
  const attacker = shipIn(battle, order.ship ?? '');
  const weapon = attacker.spec.weapons.find(({ id }) => id === order.weapon);
  const range = order.range ?? (weapon && rangeOf(ranges, attacker, weapon, ship)) ?? 'long';
  const gain =
    averageOf(evasionRoll(actorOf(battle, ship)).request) - battle.options.difficulties[range];
  const risk = battle.options.evasion === 'higher' ? -4 : 0;
  return gain > risk + costOfReacting(ship);
}

/** In points of difficulty. Reacting takes a die off a pilot's coming shot, or rules out a full evasion. */
function costOfReacting(ship: Ship): number {
  if (ship.kind !== 'craft') return ship.used.includes('move') ? 0 : 2;
  const hasShot = ship.spec.weapons.some((weapon) => !weapon.gunner && isUsable(ship, weapon));
  return hasShot && actionsAt(ship, 'pilot').taken === 0 ? 3 : 0;
}

/** A craft's evasion is worth improving below this, since one hit can destroy it. */
const SAFE_EVASION = 15;

const WORTH_POINTS = ['attack', 'repair', 'astrogation'];

/** Character Points go on a roll that they could save, or on a craft's poor evasion. */
function pointsToSpend({ roll = '', stakes, options }: Question, ship: Ship): number {
  if (!stakes) return 0;
  const most = options.length - 1;
  const toReach = (needs: number): number => Math.max(0, Math.ceil((needs - stakes.total) / 4));
  if (roll === 'evasion') return ship.kind === 'craft' ? Math.min(toReach(SAFE_EVASION), most) : 0;
  if (stakes.needs === undefined || !WORTH_POINTS.includes(roll)) return 0;
  // A jump that would fail needs only to come near, and there is nothing else to save points for.
  const near = roll === 'astrogation' ? toReach(stakes.needs - MOST_SHORT) : 0;
  if (near > 0) return near <= most + 1 ? most : 0;
  return toReach(stakes.needs) <= most ? toReach(stakes.needs) : 0;
}
