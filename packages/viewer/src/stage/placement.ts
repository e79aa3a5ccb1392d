import {
  bearing,
  type Box,
  boxAround,
  type Line,
  linesCross,
  passesThrough,
  type Circle,
  clamp,
  distance,
  nearestIn,
  ORIGIN,
  overlap,
  polar,
  type Size,
  turnBetween,
} from '../drawing/geometry';

/** Finds room for a label or a callout near its ship, by trying places and keeping the cheapest. */

interface Place {
  readonly box: Box;
  /** The line from the ship, where the box is too far off to belong to it plainly. */
  readonly leader?: Line;
}

export interface Placed<T> extends Place {
  readonly content: T;
  readonly cost: number;
}

export interface Surroundings {
  readonly field: Box;
  readonly ships: readonly Circle[];
  /** What must stay readable. */
  readonly taken: readonly Box[];
  /** Lines, which may be covered if there is no better place. */
  readonly lines: readonly Line[];
}

export interface Wish<T extends Size> {
  /** The same content in different shapes, best first. */
  readonly shapes: readonly [T, ...T[]];
  /** The side of the ship on which it looks best. */
  readonly direction: number;
  /** Whether a place that touches another ship is confusing. In neat ranks it is not. */
  readonly keepApart: boolean;
}

const GAPS = [3, 14, 26, 42, 62, 88, 120, 160, 210];
/** A box further from its ship than this gets a leader line. */
const NEAR = 9;
/** Each cost is in pixels: how much further off the box would rather be. */
const COST = {
  overText: 5000,
  overShip: 300,
  crossing: 70,
  crossingLine: 40,
  nextToAnother: 30,
  reshaped: 7,
};
/** Turns away from the wished-for side. Straight above, below or beside looks tidier than a slant. */
const TURNS = Array.from({ length: 16 }, (_, index) => {
  const turn = turnBetween(0, index * 22.5);
  return { turn, cost: Math.abs(turn) / 25 + (turn % 90 === 0 ? 0 : 4) };
});

/** A place that costs more than this crosses or covers something. */
export const AWKWARD = 60;

export function placeNear<T extends Size>(
  ship: Circle,
  { shapes, direction, keepApart }: Wish<T>,
  around: Surroundings,
): Placed<T> {
  const others = around.ships.filter((other) => other !== ship);
  const hulls = others.map((other) => boxAround(other, other.radius));
  const solid = [...around.taken, ...hulls];

  /** What a place spoils. It stops counting once that reaches `limit`. */
  const harmOf = ({ box, leader }: Place, limit: number): number => {
    let cost = gapBetween(ship, box) < 0 ? COST.overShip : 0;
    cost += covering(box, around.taken, COST.overText) + covering(box, hulls, COST.overShip);
    if (cost >= limit) return cost;
    if (around.lines.some((line) => passesThrough(line, box))) cost += COST.crossing;
    if (leader) {
      cost += COST.crossing * solid.filter((other) => passesThrough(leader, other)).length;
      cost += COST.crossingLine * around.lines.filter((line) => linesCross(leader, line)).length;
    } else if (keepApart && others.some((other) => gapBetween(other, box) < NEAR)) {
      cost += COST.nextToAnother;
    }
    return cost;
  };

  const first = placeAt(ship, shapes[0], direction, 0, around.field);
  let best = { ...first, content: shapes[0], cost: Infinity };
  for (const gap of GAPS) {
    for (const [rank, content] of shapes.entries()) {
      for (const { turn, cost: turning } of TURNS) {
        const least = gap + rank * COST.reshaped + turning;
        if (least >= best.cost) continue;
        const place = placeAt(ship, content, direction + turn, gap, around.field);
        const cost = least + harmOf(place, best.cost - least);
        if (cost < best.cost) best = { ...place, content, cost };
      }
    }
  }
  return best;
}

/** A flat cost for covering any of these, and more for each square pixel. */
function covering(box: Box, others: readonly Box[], flat: number): number {
  const area = others.reduce((total, other) => total + overlap(box, other), 0);
  return area > 0 ? flat + area / 8 : 0;
}

export const gapBetween = (circle: Circle, box: Box): number =>
  distance(circle, nearestIn(box, circle)) - circle.radius;

/** The box that lies `gap` from the ship in this direction, moved into the field if need be. */
function placeAt(
  ship: Circle,
  { width, height }: Size,
  direction: number,
  gap: number,
  field: Box,
): Place {
  const anchor = polar(ship, direction, ship.radius + gap);
  // The anchor slides round the box's edge as the direction turns.
  const lean = polar(ORIGIN, direction, 1.5);
  const x = anchor.x + (width * (clamp(lean.x, -1, 1) - 1)) / 2;
  const y = anchor.y + (height * (clamp(lean.y, -1, 1) - 1)) / 2;
  const box = {
    x: clamp(x, field.x, field.x + field.width - width),
    y: clamp(y, field.y, field.y + field.height - height),
    width,
    height,
  };
  const end = nearestIn(box, ship);
  if (gapBetween(ship, box) <= NEAR) return { box };
  return { box, leader: [polar(ship, bearing(ship, end), ship.radius), end] };
}
