import { nothing, svg, type TemplateResult } from 'lit';
import type { Missile, Point, Shot } from '../rule-sets/look';
import { arcPath, bearing, burstPath, clamp, distance, ORIGIN, polar, xy } from './geometry';
import type { Scene, Token } from './scene';

export type Result = 'hit' | 'miss' | 'stopped' | undefined;

const DART = 'M3 0L-8-4-5.5 0-8 4z';

/** A shot, as far as it has got: aimed, landed, gone wide, or stopped short. */
export function drawShot(
  shot: Shot,
  result: Result,
  scene: Scene,
): TemplateResult | typeof nothing {
  const [from, to] = [scene.tokens.get(shot.from), scene.tokens.get(shot.to)];
  if (!from || !to) return nothing;
  const wedge = scene.camera && shot.arc !== undefined ? firingArc(from, shot.arc, to) : nothing;
  const [start, end] = course(shot, result, from, to, scene);
  const path = pathOf(shot, start, end);
  const tip = svg`<path class="dart" d=${DART} style="offset-path:path('${path}')" />`;
  return svg`<g class="shot ${shot.style} ${result ?? 'aimed'}">
    ${wedge}
    <path class="glow" d=${path} pathLength="1" />
    <path class="trace" d=${path} />
    ${shot.style === 'lock' ? nothing : svg`<path class="bolt" d=${path} pathLength="1" />`}
    ${shot.style === 'lock' || result === 'stopped' ? nothing : tip}
    ${
      result === 'stopped' || (result === 'hit' && shot.style !== 'lock')
        ? svg`<g transform="translate(${xy(end)})"><path class="spark" d=${burstPath(clamp(to.radius * 0.4, 7, 13))} /></g>`
        : nothing
    }
  </g>`;
}

function course(shot: Shot, result: Result, from: Token, to: Token, scene: Scene): [Point, Point] {
  const loiter =
    shot.missile === undefined ? undefined : loiterPoint(shot.missile, from, to, scene);
  const source = (shot.style === 'missile' ? loiter : undefined) ?? from;
  const angle = bearing(source, to);
  const start = source === from ? polar(from, angle, from.radius + 3) : source;
  if (result === 'stopped') {
    return [start, polar(to, angle + 180, to.radius + Math.min(34, distance(start, to) / 4))];
  }
  if (result !== 'miss') return [start, polar(to, angle + 180, to.radius + (result ? 2 : 12))];
  // Wide on the upper side, since the name is below.
  const wide = polar(to, angle + (angle > 0 ? -90 : 90), to.radius + 9);
  return [start, within(polar(wide, bearing(start, wide), to.radius + 10), scene)];
}

/** A shot at a missile, which is where it loiters. */
export function drawIntercept(
  shot: Shot,
  missile: Missile,
  result: Result,
  scene: Scene,
): TemplateResult | typeof nothing {
  const [from, to] = [scene.tokens.get(missile.from), scene.tokens.get(missile.target)];
  if (!from || !to) return nothing;
  const mark = { ...to, ...loiterPoint(missile.id, from, to, scene), radius: 3 };
  const tokens = new Map(scene.tokens).set(shot.to, mark);
  return drawShot({ ...shot, missile: undefined }, result, { ...scene, tokens });
}

function pathOf({ style }: Shot, start: Point, end: Point): string {
  const [angle, length] = [bearing(start, end), distance(start, end)];
  if (style === 'missile') {
    return `M${xy(start)}Q${xy(polar(start, angle - 14, length * 0.55))} ${xy(end)}`;
  }
  const kinks = style === 'ion' ? Math.floor(length / 13) : 0;
  const jags = Array.from({ length: Math.max(0, kinks - 2) }, (_, index) => {
    const along = polar(start, angle, (length * (index + 1)) / kinks);
    return polar(along, angle + 90, [4, -2, 2, -5, 1, -3][index % 6] ?? 0);
  });
  return `M${[start, ...jags, end].map(xy).join('L')}`;
}

function firingArc(from: Token, arc: number, to: Token): TemplateResult {
  const path = `${arcPath(distance(from, to), from.angle + arc, 45)}L${xy(ORIGIN)}z`;
  return svg`<path class="wedge" transform="translate(${xy(from)})" d=${path} />`;
}

const within = ({ x, y }: Point, { width, height }: Scene): Point => ({
  x: clamp(x, 16, width - 16),
  y: clamp(y, 16, height - 16),
});

/** A dodged missile waits beyond its target. Each has its own place, so that several can be told apart. */
function loiterPoint(id: string, from: Token, to: Token, scene: Scene): Point {
  const angle = bearing(from, to);
  const lane = (Number(id.replace(/\D/g, '')) || 0) % 3;
  const aside = (angle > 0 ? -1 : 1) * (8 + 24 * lane);
  return within(polar(to, angle + aside, to.radius + 34), scene);
}

/** A missile in flight, coming about for another pass. */
export function drawMissile(missile: Missile, scene: Scene): TemplateResult | typeof nothing {
  const [from, to] = [scene.tokens.get(missile.from), scene.tokens.get(missile.target)];
  if (!from || !to) return nothing;
  const end = loiterPoint(missile.id, from, to, scene);
  const outward = bearing(to, end);
  const start = polar(end, outward + (bearing(from, to) > 0 ? -90 : 90), 20);
  const bend = [start, end].map((point) => xy(polar(point, outward, 26))).join(' ');
  const path = `M${xy(start)}C${bend} ${xy(end)}`;
  const name = polar(end, outward + (bearing(from, to) > 0 ? 70 : -70), 16);
  return svg`<g class="shot missile loitering">
    <path class="trace" d=${path} />
    <path class="dart" d=${DART} style="offset-path:path('${path}')" />
    <text class="remark" x=${name.x} y=${name.y + 4}>${missile.id}</text>
  </g>`;
}

/** Brackets round a ship that something has a lock on, and a line back to what has it. */
export function drawLock(from: Token, to: Token): TemplateResult {
  const angle = bearing(from, to);
  const line = [polar(from, angle, from.radius + 4), polar(to, angle, -to.radius - 8)];
  const brackets = [45, 135, 225, 315].map((corner) => arcPath(to.radius + 7, corner, 12));
  return svg`<path class="tether" d="M${line.map(xy).join('L')}" />
    <path class="brackets" transform="translate(${xy(to)})" d=${brackets.join('')} />`;
}
