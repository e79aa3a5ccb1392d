import { type Battle, capitalised, isGone, type Ship } from '@broadside/engine';
import { countUpTo } from '../battle/chronicle';
import type { Moment } from '../battle/moment';
import type { Piece, Point } from '../rule-sets/look';
import { Camera } from './camera';
import { type Berth, formUp, LABEL, ranks } from './formation';
import { bearing, type Box, clamp, distance, overlap, polar, type Size } from './geometry';

/** A ship on the stage. */
export interface Token extends Point {
  readonly ship: Ship;
  readonly piece: Piece;
  readonly angle: number;
  /** Of its shields. */
  readonly radius: number;
  /** Where it truly is, if it has a position. A crowd may push the token aside. */
  readonly spot?: Point;
  readonly label?: Label | undefined;
}

export interface Label extends Box {
  readonly text: string;
}

export interface Scene extends Size {
  readonly tokens: ReadonlyMap<string, Token>;
  /** Present where ships have positions. */
  readonly camera?: Camera;
}

/** The width of an average letter of a label. */
const LETTER = 6.5;

/** Lays the ships out. It is a function of its arguments alone. */
export function sceneOf(moment: Moment, size: Size, marker?: Point): Scene {
  const { battle, chronicle } = moment;
  const pieces = battle.ships.map((ship) => ({ ship, piece: chronicle.look.pieceOf(ship) }));
  const placed = pieces.filter(({ piece }) => piece.position);
  const others = pieces.filter(({ piece }) => !piece.position);
  if (placed.length === 0) {
    const berths = formUp(battle.ships, size);
    return {
      ...size,
      tokens: byId(others.flatMap((each) => berthed(each, berths.get(each.ship.id)))),
    };
  }

  // Ships without a position wait in a row along the foot of the chart.
  const dock = others.length > 0 ? 76 : 0;
  const row = ranks(
    others.length,
    { x: 0, y: size.height - dock, width: size.width, height: dock },
    0,
  );
  const chart = { x: 0, y: 0, width: size.width, height: size.height - dock };
  const reach = clamp(Math.sqrt((chart.width * chart.height) / placed.length) / 7.5, 9, 32);
  const camera = cameraFor(moment, chart, reach, marker);
  const tokens = placed.map(({ ship, piece }): Token => {
    const spot = camera.toStage(piece.position ?? chart);
    const angle = piece.heading ?? towardsEnemy(ship, spot, placed, camera);
    return { ship, piece, spot, ...spot, angle, radius: radiusOf(piece, reach) };
  });
  const docked = others.flatMap((each, index) => berthed(each, row[index]));
  const all = [...labelled(spread(tokens, chart), chart, moment.step.ships), ...docked];
  return { ...size, camera, tokens: byId(all) };
}

type Entry = Pick<Token, 'ship' | 'piece'>;

const byId = (tokens: Token[]): Map<string, Token> =>
  new Map(tokens.map((token) => [token.ship.id, token]));

const radiusOf = ({ bulk }: Piece, reach: number): number =>
  reach * (reach < 18 ? 0.85 + 0.15 * bulk : 0.66 + 0.34 * bulk);

function berthed({ ship, piece }: Entry, berth: Berth | undefined): Token[] {
  if (!berth) return [];
  const { x, y, angle } = berth;
  const radius = radiusOf(piece, berth.reach);
  const text = nameWithin(ship, berth.width);
  const width = text.length * LETTER;
  const label = { text, width, height: LABEL, x: x - width / 2, y: y + radius + 4 };
  return [{ ship, piece, x, y, angle, radius, label }];
}

/** A ship's name if it fits, or else its id, which is usually the telling part of the name. */
function nameWithin({ id, spec }: Ship, width: number): string {
  const most = Math.max(2, Math.floor((width - 4) / LETTER));
  const fitting = [spec.name, capitalised(id)].find((text) => text.length <= most);
  return fitting ?? `${spec.name.slice(0, most - 1).toWellFormed()}…`;
}

/** It holds still for a round, taking in where the ships begin and end it. */
function cameraFor(moment: Moment, chart: Box, reach: number, marker?: Point): Camera {
  const { chronicle, timeline, step } = moment;
  const turn = countUpTo(chronicle.turns, step.index - 1);
  const bounds = [chronicle.turns[turn - 1] ?? 0, chronicle.turns[turn] ?? Infinity];
  const battles = bounds.map((index) => timeline.foldAt(chronicle.step(index).end).battle);
  const positions = ({ ships }: Battle): Point[] =>
    ships.flatMap((ship) => chronicle.look.pieceOf(ship).position ?? []);
  const points = [moment.battle, moment.before, ...battles].flatMap(positions);
  const [side, top] = [reach + Math.min(70, chart.width / 9), reach + 40];
  const frame = {
    x: side,
    y: top,
    width: Math.max(1, chart.width - 2 * side),
    height: Math.max(1, chart.height - 2 * top),
  };
  const camera = new Camera(points, frame);
  const inView = !marker || overlap({ ...camera.toStage(marker), width: 0, height: 0 }, chart);
  return inView ? camera : new Camera([...points, marker], frame);
}

function towardsEnemy(ship: Ship, spot: Point, all: readonly Entry[], camera: Camera): number {
  const [nearest] = all
    .filter((other) => other.ship.spec.side !== ship.spec.side && !isGone(other.ship))
    .flatMap(({ piece }) => (piece.position ? camera.toStage(piece.position) : []))
    .sort((a, b) => distance(spot, a) - distance(spot, b));
  return nearest ? bearing(spot, nearest) : 0;
}

/** Pushes apart the tokens that would cover each other. */
function spread(tokens: readonly Token[], chart: Box): Token[] {
  const moved = tokens.map((token) => ({ ...token }));
  for (let pass = 0, crowded = true; crowded && pass < 40; pass++) {
    crowded = false;
    for (const [index, a] of moved.entries()) {
      for (const b of moved.slice(0, index)) {
        const lack = a.radius + b.radius + 5 - distance(a, b);
        if (lack < 0.5) continue;
        const away = distance(a, b) > 0 ? bearing(b, a) : 90 + 137 * (index - 1);
        Object.assign(a, polar(a, away, lack / 2));
        Object.assign(b, polar(b, away, -lack / 2));
        crowded = true;
      }
      a.x = clamp(a.x, a.radius, chart.width - a.radius);
      a.y = clamp(a.y, a.radius, chart.height - a.radius);
    }
  }
  return moved;
}

/** Puts each name where it covers nothing, if there is such a place. This step's ships go first. */
function labelled(tokens: readonly Token[], chart: Box, first: readonly string[]): Token[] {
  const taken = tokens.map(({ x, y, radius }): Box => {
    return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  });
  const free = (box: Box): boolean =>
    box.x >= 2 &&
    box.x + box.width <= chart.width - 2 &&
    box.y >= 30 &&
    box.y + box.height <= chart.height &&
    !taken.some((other) => overlap(box, other));
  const rank = ({ ship }: Token): number => Number(!first.includes(ship.id));

  const labels = new Map<Token, Label | undefined>();
  for (const token of tokens.toSorted((a, b) => rank(a) - rank(b))) {
    const label = [180, 84].flatMap((room) => placesAround(token, room)).find(free);
    if (label) taken.push(label);
    labels.set(token, label);
  }
  return tokens.map((token) => ({ ...token, label: labels.get(token) }));
}

function placesAround({ ship, x, y, radius }: Token, room: number): Label[] {
  const text = nameWithin(ship, room);
  const [width, height] = [Math.max(30, text.length * LETTER), LABEL - 4];
  return [
    { x: x - width / 2, y: y + radius + 4 },
    { x: x + radius + 6, y: y - height / 2 },
    { x: x - radius - 6 - width, y: y - height / 2 },
    { x: x - width / 2, y: y - radius - 4 - height },
  ].map((corner) => ({ ...corner, text, width, height }));
}
