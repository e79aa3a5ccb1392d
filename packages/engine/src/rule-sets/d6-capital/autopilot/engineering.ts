import { sameJson } from '../../../base/hash';
import type { AnyOrder } from '../../../rules/autopilot';
import { powerDifficulty } from '../engineering/power';
import { SHIFT_DIFFICULTY, shieldLimit } from '../engineering/shift-shields';
import { pilotRoll } from '../evasion';
import { canFight } from '../fitness';
import { commandEffect, commandLevel, skillRoll } from '../pools';
import { LEAST_POWER, MOST_POWER } from '../power-limits';
import { leftToMend, repairRoll } from '../repair';
import type { CapitalShip, Job } from '../sheet';
import { type Arc, ARCS } from '../terms';
import { averageOf, chanceToMeet } from './chances';
import { mostThreatened, threatByArc } from './defence';
import type { Turn } from './situation';

/** What a capital ship does besides flying and firing. */

type Bridge = Turn<CapitalShip>;

/** A roll that is less likely than this is not worth the table's time. */
const LONG_SHOT = 0.15;

const PRIORITIES = ['gunnery', 'pilot', 'gunnery', 'engineering', 'shields', 'pilot'];

export function setPriorities({ battle, ship }: Bridge): AnyOrder | undefined {
  if (!battle.options.departments || ship.used.includes('command')) return undefined;
  return sameJson(ship.priorities, PRIORITIES)
    ? undefined
    : { do: 'command', ship: ship.id, priorities: PRIORITIES };
}

/** What is left to fly and evade with, however much the guns could use. */
const LEAST_KEPT = { pilotDice: 2, thrust: 2 };

/** Moves power from the engines to the weapons, unless it is in a chase. */
export function movePower(turn: Bridge): AnyOrder | undefined {
  const { ship } = turn;
  const { weapons, engines } = ship.power;
  const room = Math.min(MOST_POWER.weapons - weapons, engines - LEAST_POWER);
  if (room < 1 || ship.used.includes('power') || !canFight(ship)) return undefined;
  if (commandLevel(turn, 'engineering') === 0 || isInChase(turn)) return undefined;

  const spare = Math.min(
    room,
    pilotRoll(turn, 'pilot').request.dice - LEAST_KEPT.pilotDice,
    ship.position ? ship.spec.move + engines - LEAST_KEPT.thrust : room,
  );
  if (spare < 1) return undefined;
  const { request } = skillRoll(turn, 'power', 'engineering', commandEffect(turn, 'engineering'));
  const chanceFor = (dice: number): number => chanceToMeet(request, powerDifficulty(dice));
  const dice = spare > 1 && 2 * chanceFor(2) > chanceFor(1) ? 2 : 1;
  if (chanceFor(dice) < LONG_SHOT) return undefined;
  return { do: 'power', ship: ship.id, from: 'engines', to: 'weapons', dice };
}

const isInChase = ({ battle, ship, enemies, strategy, stance }: Turn): boolean =>
  stance === 'flee' ||
  (ship.position !== null && enemies.every((one) => strategy.stanceOf(one, battle) === 'flee'));

/** Strengthens the arc that faces the most fire, by shifting points to it and then by repair. */
export function tendShields(turn: Bridge): AnyOrder | undefined {
  const { ship } = turn;
  const mayShift = !ship.used.includes('shift-shields');
  const mayRepair = ship.repairs < ship.spec.repairTeams;
  if (!mayShift && !mayRepair) return undefined;
  const threats = threatByArc(turn);
  const exposed = mostThreatened(threats);
  return (
    (mayShift ? turn.ifMine(shiftShields(turn, exposed, threats)) : undefined) ??
    (mayRepair ? repair(turn, exposed) : undefined)
  );
}

function shiftShields(turn: Bridge, to: Arc, threats: Record<Arc, number>): AnyOrder | undefined {
  const { ship } = turn;
  const { shields } = ship;
  let from: Arc | undefined;
  for (const arc of ARCS)
    if (threats[arc] === 0 && (!from || shields[arc] > shields[from])) from = arc;
  const points = from ? Math.min(shields[from], shieldLimit(ship, to) - shields[to]) : 0;
  if (points < 2) return undefined;
  const { request } = skillRoll(turn, 'shields', 'shields', commandEffect(turn, 'shields'));
  if (chanceToMeet(request, SHIFT_DIFFICULTY) < LONG_SHOT) return undefined;
  return { do: 'shift-shields', ship: ship.id, from, to, points };
}

/** A job is taken on only if about this many rolls would mend a point. */
const MOST_ROLLS_A_POINT = 4;

function repair(turn: Bridge, exposed: Arc): AnyOrder | undefined {
  const { battle, ship } = turn;
  const jobs: Job[] = ship.ion > 1 ? ['ion', exposed, 'hull'] : [exposed, 'ion', 'hull'];
  let roll;
  for (const job of jobs) {
    if (leftToMend(ship, job) === 0) continue;
    roll ??= repairRoll(turn).request;
    const what = job === 'ion' || job === 'hull' ? job : 'shields';
    const work = battle.options.repairCosts[what] - ship.progress[job];
    if (roll.dice < 1 || work > MOST_ROLLS_A_POINT * averageOf(roll)) continue;
    return what === 'shields'
      ? { do: 'repair', ship: ship.id, what, arc: job }
      : { do: 'repair', ship: ship.id, what };
  }
  return undefined;
}
