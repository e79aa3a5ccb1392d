import type { Sheet } from './sheet';
import { limitsOf } from './spec';
import { type Arc, type Point, type Range, RANGES } from './terms';

/** d6.geometry. It uses whole numbers and squares throughout, so that every machine agrees. */

/** Which way the nose points at each heading, from 0 in steps of 45 degrees. */
const AHEAD: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 1, y: -1 },
  { x: 0, y: -1 },
  { x: -1, y: -1 },
  { x: -1, y: 0 },
  { x: -1, y: 1 },
];

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const squared = ({ x, y }: Point): number => x * x + y * y;
/** For messages only: rounded up to a tenth, so that what is too far never reads as within reach. */
export const lengthOf = (point: Point): number => Math.ceil(10 * Math.sqrt(squared(point))) / 10;
export const formatPoint = ({ x, y }: Point): string => `(${x}, ${y})`;

/** From one ship to another, if both have a position. */
export function offset({ position: from }: Sheet, { position: to }: Sheet): Point | undefined {
  return from && to ? minus(to, from) : undefined;
}

/** The ship's own arc in which something at this offset lies. */
export function arcToward(ship: Sheet, { x, y }: Point): Arc {
  const inverted = ship.kind === 'capital' && ship.inverted;
  const nose = AHEAD[ship.heading / 45] ?? { x: 0, y: 1 };
  const ahead = x * nose.x + y * nose.y;
  const toTheRight = x * nose.y - y * nose.x;
  if (Math.abs(ahead) >= Math.abs(toTheRight)) return ahead >= 0 ? 'front' : 'rear';
  // d6.axis-roll: upside down, left and right change places.
  return toTheRight > 0 === inverted ? 'left' : 'right';
}

/** The heading that points most nearly along a way. */
export function headingAlong({ x, y }: Point): number {
  const gains = AHEAD.map((nose) => (x * nose.x + y * nose.y) / Math.sqrt(squared(nose)));
  return 45 * gains.indexOf(Math.max(...gains));
}

/** The band in which something at this offset lies; undefined beyond long range. */
export function rangeAt(bands: string, at: Point): Range | undefined {
  const band = limitsOf(bands).findIndex((limit, index) =>
    index === 0 ? squared(at) < limit * limit : squared(at) <= limit * limit,
  );
  return RANGES[band];
}

/** The smaller angle between two headings. */
export function turnBetween(from: number, to: number): number {
  const turn = Math.abs(from - to);
  return Math.min(turn, 360 - turn);
}
