import { type AnyOrder, Best } from '../../../rules/autopilot';
import { shipIn } from '../../../rules/battle';
import { isCaptured } from '../../../rules/goals/captures';
import { gunnerySkill } from '../checks';
import { actionsLeft, type Actor, isPilot, pilotOf, vitalsOf } from '../crew';
import { isUsable } from '../fitness';
import { missileTypeOf } from '../flight';
import { moduleList } from '../summary';
import type { Ship } from '../sheet';
import type { Weapon } from '../spec';
import { distanceBetween, DOGFIGHT_KM, isSystem } from '../terms';
import { ballisticsOf, canFire, readyIn, weaponIn } from '../weapons';
import { type Attack, crewField, isSpared, offerAttacks, orderFor, type Turn } from './attacks';
import { chanceToBeat, worthOfHit } from './estimates';
import { bestMender, run, slipAway, workDrive } from './getaway';

/** A vessel's turn: its missiles first, since they cost no action, then the best use of each action. */
export function nextOrder(turn: Turn): AnyOrder | undefined {
  const { battle, ship, strategy, person } = turn;
  // Missiles and withdrawing are the vessel's affair, and so its pilot's.
  const commands = person === undefined || person === pilotOf(ship).member.id;
  const due = battle.field.missiles.find((one) => one.ship === ship.id && one.due <= battle.round);
  if (due && commands) return { do: 'missile', id: due.id };
  if (ship.status !== 'active' || isCaptured(battle, ship)) return undefined;
  if (commands && canLaunch(turn)) return { do: 'launch', ship: ship.id };

  const stance = strategy.stanceOf(ship, battle);
  const leaving = stance === 'flee' && person === undefined ? slipAway(turn) : undefined;
  const actors = ship.spec.crew
    .map((member) => ({ ship, member }))
    .filter(
      (actor) =>
        actionsLeft(actor) > 0 &&
        vitalsOf(actor).hp > 0 &&
        (person === undefined || person === actor.member.id),
    );
  if (leaving || actors.length === 0) return leaving;
  if (!ship.operable) return repair(turn, actors);

  const enemies = strategy.enemiesOf(ship, battle);
  return (
    (stance === 'flee' ? (workDrive(turn, actors) ?? run(turn, actors)) : undefined) ??
    (stance === 'attack' ? close(turn, actors, enemies) : undefined) ??
    attack(turn, actors, enemies) ??
    repair(turn, actors)
  );
}

/** The lock is on an enemy that is still in the fight and within the missile's reach. */
function holdsGoodLock(turn: Turn): boolean {
  const { battle, ship } = turn;
  if (!ship.lock) return false;
  const target = shipIn(battle, ship.lock.target);
  const launcher = weaponIn(ship, ship.lock.launcher);
  return (
    target.status === 'active' &&
    target.spec.side !== ship.spec.side &&
    isUsable(ship, launcher) &&
    !isSpared(turn, ballisticsOf(launcher), target) &&
    (distanceBetween(ship, target) ?? 0) <= ballisticsOf(launcher).range
  );
}

function canLaunch(turn: Turn): boolean {
  const { battle, ship } = turn;
  if (!ship.operable || !ship.lock || !holdsGoodLock(turn)) return false;
  return canFire(battle, ship, weaponIn(ship, ship.lock.launcher));
}

function attack(
  turn: Turn,
  actors: readonly Actor[],
  enemies: readonly Ship[],
): AnyOrder | undefined {
  const { battle, ship } = turn;
  const best = new Best<Attack>(turn.lot);
  for (const weapon of ship.spec.weapons) {
    const ready = weapon.missile
      ? isUsable(ship, weapon) && readyIn(ship, weapon) <= battle.round + 1 && !holdsGoodLock(turn)
      : canFire(battle, ship, weapon);
    if (!ready) continue;
    for (const actor of actors) {
      for (const enemy of enemies) offerAttacks(best, turn, actor, weapon, enemy);
      if (weapon.kind === 'point-defence') offerInterceptions(best, turn, actor, weapon);
    }
  }
  return best.choice && orderFor(best.choice);
}

/** About how often a missile's next attack would get past its target's own defence. */
const MISSILE_HITS = 0.6;

function offerInterceptions(
  best: Best<Attack>,
  { battle, ship, strategy }: Turn,
  actor: Actor,
  weapon: Weapon,
): void {
  for (const missile of battle.field.missiles) {
    const victim = shipIn(battle, missile.target);
    if (victim.spec.side !== ship.spec.side) continue;
    const launcher = weaponIn(shipIn(battle, missile.ship), missile.launcher);
    const { speed, piloting } = missileTypeOf(launcher);
    const chance = chanceToBeat(battle.options, gunnerySkill(actor).pips - speed - piloting + 1);
    const saved =
      MISSILE_HITS * strategy.worthOf(ship, victim) * worthOfHit(ballisticsOf(launcher), victim);
    best.offer(chance * saved, { kind: 'point-defence', actor, weapon, target: missile.id });
  }
}

/** The pilot gives up a shot to close in when a dogfight would be worth this many times as much. */
const GAIN_FOR_CLOSING = 2.5;

function close(
  turn: Turn,
  actors: readonly Actor[],
  enemies: readonly Ship[],
): AnyOrder | undefined {
  const { ship, lot } = turn;
  const from = ship.position;
  if (!from || ship.speed <= 0 || !actors.some(isPilot)) return undefined;

  const distant = enemies.filter((enemy) => (distanceBetween(ship, enemy) ?? 0) > DOGFIGHT_KM);
  if (distant.length === 0) return undefined;

  const [here, near] = [new Best<Attack>(lot), new Best<Attack>(lot)];
  for (const weapon of ship.spec.weapons.filter((one) => isUsable(ship, one))) {
    for (const actor of actors) {
      for (const enemy of enemies) offerAttacks(here, turn, actor, weapon, enemy);
      for (const enemy of distant) offerAttacks(near, turn, actor, weapon, enemy, 0);
    }
  }
  const goal = enemies.find(({ id }) => id === near.choice?.target)?.position;
  if (!goal || near.value <= GAIN_FOR_CLOSING * here.value) return undefined;
  const halfway = (a: number, b: number): number => Math.round(5 * (a + b)) / 10 + 0;
  const to = { x: halfway(from.x, goal.x), y: halfway(from.y, goal.y) };
  return { do: 'move', ship: ship.id, to };
}

/** How much each system's repair is worth beside a weapon's, at 3. Other modules do nothing in a fight. */
const REPAIR_WORTH: Readonly<Record<string, number>> = {
  core: 10,
  'shield-generator': 2,
  engine: 2,
  bridge: 1,
  sensors: 0.5,
};

/** Whoever has nothing better to do mends what matters most. */
function repair({ ship, lot }: Turn, actors: readonly Actor[]): AnyOrder | undefined {
  const best = new Best<string>(lot);
  for (const { id, hp, condition } of moduleList(ship)) {
    if (condition === 'destroyed' || hp >= ship.spec.moduleHp) continue;
    const weapon = ship.spec.weapons.some((one) => one.id === id);
    const worth = isSystem(id) ? (REPAIR_WORTH[id] ?? 0) : weapon ? 3 : 0;
    best.offer(condition === 'working' ? worth / 5 : worth, id);
  }
  if (best.choice === undefined) return undefined;
  return { do: 'repair', ship: ship.id, module: best.choice, ...crewField(bestMender(actors)) };
}
