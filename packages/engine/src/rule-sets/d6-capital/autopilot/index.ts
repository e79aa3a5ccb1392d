import type { AnyOrder, Autopilot } from '../../../rules/autopilot';
import { isFrozen } from '../readiness';
import type { Battle, CapitalShip, Craft } from '../sheet';
import { angleShields, answer, breakFree, evadeFully } from './defence';
import { movePower, setPriorities, tendShields } from './engineering';
import { fireBattery, fireFromCraft, MOST_SALVOS } from './gunnery';
import { fly } from './helm';
import { bearingsFrom, PLAIN_ORDER, type Turn } from './situation';
import { RANGES } from '../terms';

/** Each kind of ship goes down its list, and gives the first order that is still worth giving. */
function nextOrder(turn: Turn): AnyOrder | undefined {
  const { ship } = turn;
  const freeing = breakFree(turn);
  if (freeing || isFrozen(ship)) return freeing;
  switch (ship.kind) {
    case 'capital': {
      const bridge = turn as Turn<CapitalShip>;
      return (
        setPriorities(bridge) ??
        fly(turn) ??
        movePower(bridge) ??
        fireBattery(turn) ??
        tendShields(bridge) ??
        evadeFully(turn)
      );
    }
    case 'craft': {
      const cockpit = turn as Turn<Craft>;
      return fly(turn) ?? fireFromCraft(cockpit) ?? evadeFully(turn) ?? angleShields(cockpit);
    }
    case 'squadron':
      return fly(turn) ?? fireBattery(turn) ?? evadeFully(turn);
  }
}

export const D6_AUTOPILOT: Autopilot<Battle> = {
  ranges: RANGES,

  captain(briefing) {
    const bearings = bearingsFrom(briefing);
    return {
      nextOrder(battle, ship, lot) {
        if (ship.status !== 'active') return undefined;
        const { side } = ship.spec;
        const enemies = battle.ships.filter(
          ({ spec, status }) => status === 'active' && spec.side !== side,
        );
        if (enemies.length === 0) return undefined;
        return nextOrder({ battle, ship, order: PLAIN_ORDER, enemies, bearings, lot });
      },
      answer: (question, battle, order) => answer(bearings, question, battle, order),
    };
  },

  assumptions({ ships }, briefing) {
    const placed = ships.filter(({ position }) => position).length;
    const { usualRange, arcs } = bearingsFrom(briefing);
    const usual = `at ${usualRange} range, front to front`;
    const unplaced = arcs.isEmpty
      ? `ships without positions stay ${usual}`
      : `ships without positions keep the range and arcs last used between them, or else stay ${usual}`;
    return [
      ...(placed > 1 ? ['ships with positions close to short range'] : []),
      ...(placed < Math.max(2, ships.length) ? [unplaced] : []),
      `a battery splits into at most ${MOST_SALVOS} salvos`,
    ];
  },
};
