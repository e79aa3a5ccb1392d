import type { Order } from '../../../events/order';
import { type Autopilot, ByPair } from '../../../rules/autopilot';
import { dueMissiles } from '../flight';
import type { Battle } from '../sheet';
import { DOGFIGHT_KM } from '../terms';
import { answer } from './answers';
import { nextOrder } from './orders';
import { type Distances } from './attacks';

interface PastAttack extends Order {
  readonly ship?: unknown;
  readonly target?: unknown;
  readonly distance?: number;
}

function distancesIn(past: readonly PastAttack[]): Distances {
  const distances: Distances = new ByPair();
  for (const { do: kind, ship, target, distance } of past) {
    const last = kind === 'dogfight' ? 'dogfight' : distance;
    if (typeof ship !== 'string' || typeof target !== 'string' || last === undefined) continue;
    distances.setOnce(ship, target, last);
    distances.setOnce(target, ship, last);
  }
  return distances;
}

export const D10_AUTOPILOT: Autopilot<Battle> = {
  captain({ past }) {
    const distances = distancesIn(past);
    return {
      nextOrder: (battle, ship, lot) => nextOrder({ battle, ship, distances, lot }),
      answer,
    };
  },

  dueOrder(battle) {
    const [missile] = dueMissiles(battle);
    return missile && { do: 'missile', id: missile.id };
  },

  assumptions({ ships }, { past }) {
    const placed = ships.filter(({ position }) => position).length;
    const unplaced = distancesIn(past).isEmpty
      ? 'vessels without positions dogfight'
      : 'vessels without positions keep the distance of their last attack, or else dogfight';
    return [
      ...(placed > 1
        ? [`a move halves the distance, and vessels within ${DOGFIGHT_KM} km can dogfight`]
        : []),
      ...(placed < Math.max(2, ships.length) ? [unplaced] : []),
    ];
  },
};
