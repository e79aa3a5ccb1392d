import type { Order } from '../../../events/order';
import { type Autopilot, ByPair } from '../../../rules/autopilot';
import { strategist } from '../../../rules/strategy';
import { FITNESS } from '../fitness';
import { dueMissiles } from '../flight';
import type { Battle } from '../sheet';
import { healthOf } from '../summary';
import { DOGFIGHT_KM } from '../terms';
import { answer } from './answers';
import { paceOf, threatOf } from './estimates';
import { hasWayOut } from './getaway';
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

const strategyFor = strategist<Battle>({ fitness: FITNESS, healthOf, threatOf, paceOf, hasWayOut });

export const D10_AUTOPILOT: Autopilot<Battle> = {
  captain({ past, aims, person }) {
    const distances = distancesIn(past);
    return {
      nextOrder: (battle, ship, lot, opening = battle) =>
        nextOrder({ battle, ship, strategy: strategyFor(aims, opening), distances, person, lot }),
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
        ? [
            `a move halves the distance or, in flight, triples it, and vessels within ${DOGFIGHT_KM} km can dogfight`,
          ]
        : []),
      ...(placed < Math.max(2, ships.length) ? [unplaced] : []),
    ];
  },
};
