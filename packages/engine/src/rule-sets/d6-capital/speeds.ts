import { refuse } from '../../base/result';
import { counted } from '../../base/words';
import { formatPoint, lengthOf, minus, squared } from './geometry';
import type { Craft, Squadron } from './sheet';
import { actionsAt } from './stations';
import { type Point, type Speed, SPEEDS } from './terms';

/** d6.craft-move: how far a craft or a squadron goes at each speed, and which speeds it has. */

const TIMES_MOVE: Record<Speed, number> = { cautious: 0.5, cruising: 1, high: 2, 'all-out': 4 };

export const reachAt = ({ spec }: Craft | Squadron, speed: Speed): number =>
  Math.ceil(spec.move * TIMES_MOVE[speed]);

/** Each Move that a craft loses rules out its fastest speed. A squadron never flies all-out. */
export const speedsOf = (ship: Craft | Squadron): Speed[] =>
  SPEEDS.slice(0, Math.max(0, SPEEDS.length - (ship.kind === 'craft' ? ship.lostMoves : 1)));

/** The farthest that the ship can move now. All-out is only for a pilot who has yet to act. */
export function reachOf(ship: Craft | Squadron): number {
  const acted = actionsAt(ship, 'pilot').taken > 0;
  const fastest = speedsOf(ship).findLast((speed) => speed !== 'all-out' || !acted);
  return fastest ? reachAt(ship, fastest) : 0;
}

/** A craft or a squadron flies straight to a point, and the distance gives its speed. */
export function speedTo(ship: Craft | Squadron, from: Point, to = from): Speed {
  const way = minus(to, from);
  const speeds = speedsOf(ship);
  const speed = speeds.find((one) => squared(way) <= reachAt(ship, one) * reachAt(ship, one));
  if (!speed) {
    const lost = ship.kind === 'craft' ? ship.lostMoves : 0;
    const cause = lost > 0 ? `has lost ${counted(lost, 'Move')} and ` : '';
    return refuse(
      'd6.craft-move',
      `${ship.spec.name} ${cause}moves at most ${reachAt(ship, speeds.at(-1) ?? 'cautious')}, and ${formatPoint(to)} is ${lengthOf(way)} away`,
    );
  }
  return speed;
}

export function statedSpeed(ship: Craft | Squadron, speed: Speed = 'cruising'): Speed {
  const speeds = speedsOf(ship);
  if (speeds.includes(speed)) return speed;
  return refuse(
    'd6.craft-move',
    `${ship.spec.name} has lost Moves, and flies at ${speeds.at(-1) ?? 'cautious'} speed at most`,
  );
}
