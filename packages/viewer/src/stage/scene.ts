import { progressAt, shortName, sidesOf } from '@broadside/engine';
import { bearing, type Box, clamp, type Line, type Point } from '../drawing/geometry';
import { sideNumber } from '../drawing/sides';
import type { Moment } from '../model/moment';
import type { Shot, ShotResult } from '../rule-sets/rule-set-view';
import type { Camera } from './camera';
import { formation, waitingRow } from './formation';
import { type Frame, frameOf, headingOf, type Surface } from './frame';
import { type Label, placeLabels } from './labels';
import { toScale } from './positions';
import { type Actor, CROWD, type Token } from './token';

/** Where everything is on the stage at one moment. It may be larger than the stage, to be scaled down. */
export interface Scene extends Surface {
  readonly moment: Moment;
  readonly frame: Frame;
  /** By ship id. */
  readonly tokens: ReadonlyMap<string, Token>;
  readonly labels: ReadonlyMap<string, Label>;
  /** Present where ships have positions. */
  readonly camera?: Camera;
  /** The shots of this step so far, and how they ended if that is known yet. */
  readonly shots: readonly (Shot & { readonly seq: number })[];
  readonly result: ShotResult | undefined;
  /** In a crowd, names keep still and ships with no part in a shot are dimmed. */
  readonly crowded: boolean;
}

/** In square pixels, what a small ship and its name need. */
const AREA_PER_SHIP = 7500;
/** Names that were scaled down any further could not be read. */
const MOST_ENLARGED = 1.5;
/** The height of a row of ships that have no position, under those that do. */
const WAITING_ROW = 76;

export interface SceneOptions {
  /** A point that must be in view. */
  readonly marker?: Point;
  /** What to show in place of the usual heading. */
  readonly heading?: readonly string[];
  /** The ids of the reader's own ships, whose names say so. */
  readonly own?: readonly string[];
}

/** Lays the ships out. The same arguments always give the same layout. */
export function sceneOf(
  moment: Moment,
  available: Surface,
  { marker, own = [], heading = headingOf(moment) }: SceneOptions = {},
): Scene {
  const actors = actorsOf(moment, own);
  const surface = enlargedFor(actors.length, available);
  const goals = progressAt(moment.timeline, moment.at, moment.timelineIndex.sides);
  const frame = frameOf(heading, actors, goals, surface);
  const shots = shotsOf(moment);
  const outcome = moment.cues.findLast((cue) => cue.kind === 'result');
  const { field } = frame;
  const { textWidth } = surface;

  const { tokens: placed, camera } = actors.some(({ appearance }) => appearance.position)
    ? withPositions(actors, field, moment, surface, marker)
    : { tokens: formation(actors, field, textWidth), camera: undefined };
  const tokens = new Map(placed.map((token) => [token.ship.id, token]));
  if (!camera) turnToFire(tokens, shots, outcome?.arc);

  const crowded = tokens.size > CROWD;
  const holds = actors.map(({ ship, appearance }) => ({
    from: appearance.heldBy ?? '',
    to: ship.id,
  }));
  const linesOfFire = [...shots, ...holds].flatMap((shot): Line[] => {
    const [from, to] = [tokens.get(shot.from), tokens.get(shot.to)];
    return from && to && camera && !crowded
      ? [
          [
            { x: from.x, y: from.y },
            { x: to.x, y: to.y },
          ],
        ]
      : [];
  });
  const labels = placeLabels([...tokens.values()], field, linesOfFire, textWidth);
  const result = outcome?.result;
  return { ...surface, moment, frame, tokens, labels, camera, shots, result, crowded };
}

/** A crowd that cannot fit is laid out on a larger surface, so that all of it is drawn smaller. */
function enlargedFor(ships: number, { width, height, textWidth }: Surface): Surface {
  const factor = clamp(Math.sqrt((ships * AREA_PER_SHIP) / (width * height)), 1, MOST_ENLARGED);
  return { width: Math.round(width * factor), height: Math.round(height * factor), textWidth };
}

export const viewBoxOf = ({ width, height }: Scene): string => `0 0 ${width} ${height}`;

function actorsOf({ battle, timeline, timelineIndex }: Moment, own: readonly string[]): Actor[] {
  const numbers = new Map(sidesOf(battle.ships).map((side) => [side, sideNumber(side, timeline)]));
  return battle.ships.map((ship) => ({
    ship,
    appearance: timelineIndex.view.appearanceOf(ship),
    name: `${shortName(ship, battle)}${own.includes(ship.id) ? ' (you)' : ''}`,
    side: numbers.get(ship.spec.side) ?? 0,
  }));
}

/** A missile's launch and its attack are two events but one shot. */
function shotsOf({ cues }: Moment): Scene['shots'] {
  const shots = cues.filter((cue) => cue.kind === 'shot');
  return shots.filter(
    (shot) => !shot.missile || shot === shots.find(({ missile }) => missile === shot.missile),
  );
}

function withPositions(
  actors: readonly Actor[],
  field: Box,
  moment: Moment,
  { textWidth }: Surface,
  marker: Point | undefined,
): { tokens: Token[]; camera: Camera } {
  const waiting = actors.filter(({ appearance }) => !appearance.position);
  const rows = Math.ceil((waiting.length * 80) / field.width);
  const height = field.height - Math.min(rows * WAITING_ROW, field.height / 2);
  const below = { ...field, y: field.y + height, height: field.height - height };
  const firing = shotsOf(moment).flatMap(({ from, to }) => [from, to]);
  const { tokens, camera } = toScale(
    actors.filter((actor) => !waiting.includes(actor)),
    { ...field, height },
    { moment, marker, firing },
  );
  return { tokens: [...tokens, ...waitingRow(waiting, below, textWidth)], camera };
}

/** Ships with no heading to keep turn, so that the arcs that fire and are struck face each other. */
function turnToFire(tokens: Map<string, Token>, shots: readonly Shot[], struck?: number): void {
  // The leading ship's shot is handled last, so the target ends up turned to it.
  for (const shot of shots.toReversed()) {
    const [from, to] = [tokens.get(shot.from), tokens.get(shot.to)];
    if (!from || !to || shot.missile !== undefined) continue;
    tokens.set(shot.from, { ...from, angle: bearing(from, to) - (shot.arc ?? 0) });
    if (struck !== undefined) tokens.set(shot.to, { ...to, angle: bearing(to, from) - struck });
  }
}
