import { type Point, turnBetween } from '../drawing/geometry';
import { classes, type Drawing, el } from '../drawing/svg';
import { drawAction } from './action';
import { drawBackdrop, drawCourse, drawMarker } from './backdrop';
import { drawCallouts } from './callouts';
import { drawLabel } from './labels';
import type { Scene } from './scene';
import { drawShip } from './ships';
import type { Token } from './token';
import { drawReach, drawSights, type Viewpoint } from './viewpoint';

export interface StageOptions {
  /** The scene that an animation leads in from. */
  readonly from?: Scene;
  readonly picked?: string;
  readonly marker?: Point;
  readonly viewpoint?: Viewpoint;
  /** What to draw between the hulls and the names, in place of the step's shots and their effects. */
  readonly action?: Drawing;
}

/** The whole stage, in layers from the back to the front. A page redraws only those that change. */
export function drawStage(
  scene: Scene,
  { from, picked, marker, viewpoint, action }: StageOptions = {},
): Drawing[] {
  const { moment, camera, shots } = scene;
  const tokens = [...scene.tokens.values()];
  const since = from?.moment.at ?? Infinity;
  const involved = [picked, ...shots.flatMap((shot) => [shot.from, shot.to])];

  // A ship's hull and its label are in different layers, with the shots between, but move as one.
  const asShip = (token: Token, dimmed: number, drawing: Drawing): Drawing => {
    const { id, status } = token.ship;
    const start = from?.tokens.get(id);
    const breaking = status === 'destroyed' && !!start && start.ship.status !== 'destroyed';
    const aside = scene.crowded && shots.length > 0 && !involved.includes(id);
    const attributes = {
      class: classes({ ship: true, picked: id === picked, breaking }),
      'data-ship': id,
      opacity: aside ? dimmed : undefined,
      style: start && glide(start, token),
    };
    return el('g', attributes, drawing);
  };
  const labelOf = (token: Token): Drawing => {
    const label = scene.labels.get(token.ship.id);
    const { timeline, timelineIndex } = moment;
    const health = timelineIndex.sees(token.ship) ? timeline.rules.healthOf(token.ship) : undefined;
    return label && drawLabel(token, label, health);
  };
  return [
    drawBackdrop(scene),
    viewpoint && [drawReach(scene, viewpoint), drawSights(scene, viewpoint)],
    camera && tokens.map((token) => drawCourse(token, camera, moment)),
    ...tokens.map((token) => asShip(token, 0.7, drawShip(token, token.ship.id === picked))),
    action ?? drawAction(scene, since),
    ...tokens.map((token) => asShip(token, 0.85, labelOf(token))),
    !action && drawCallouts(scene, since),
    marker && camera && drawMarker(marker, camera),
    scene.frame.drawing,
  ];
}

/** Tells the page's animation where a ship glides in from. */
const glide = (start: Token, end: Token): string =>
  `--dx:${start.x - end.x}px;--dy:${start.y - end.y}px;--turn:${turnBetween(end.angle, start.angle)}deg`;
