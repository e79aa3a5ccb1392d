import { colourOfNumber } from '../drawing/sides';
import { type Drawing, el, ink, path, placedAt } from '../drawing/svg';
import type { Cue } from '../rule-sets/rule-set-view';
import { drawHolds } from './holds';
import { drawMissile, waitingMissiles } from './missiles';
import type { Scene } from './scene';
import { shieldPath } from './ships';
import { drawBurst, drawShot } from './shots';
import { drawGlow, drawRocks, drawSpin } from './surroundings';
import type { Token } from './token';

/**
 * What a step does, drawn as a still picture. Whatever comes of an event after `since` is `.fresh`,
 * and the page's styles animate it into that picture.
 */
export function drawAction(scene: Scene, since: number): Drawing {
  const { cues, before, at, timelineIndex } = scene.moment;
  const after = (seq: number, drawing: Drawing): Drawing =>
    seq > since ? el('g', { class: 'fresh' }, drawing) : drawing;
  const decidedAt = cues.findLast(({ kind }) => kind === 'result')?.seq ?? 0;
  const earlier = timelineIndex.view.missilesOf?.(before) ?? [];
  const missiles = waitingMissiles(scene).map((missile) =>
    after(earlier.some(({ id }) => id === missile.id) ? 0 : at, drawMissile(missile, scene)),
  );
  const shots = scene.shots.map((shot) =>
    after(Math.max(shot.seq, decidedAt), drawShot(shot, scene)),
  );
  const effects = (kind: Cue['kind']): Drawing =>
    cues.map((cue) => {
      const token = 'ship' in cue && cue.kind === kind && scene.tokens.get(cue.ship);
      if (!token) return undefined;
      return after(cue.seq, placedAt(token, drawEffect(cue, token)));
    });
  // A tractor beam passes through shields. A flare lies under its shot, and a blast on top.
  const flares = !scene.shots.some(({ style }) => style === 'tractor') && effects('flare');
  const around = (['rocks', 'glow', 'spin', 'jump'] as const).map(effects);
  const layers = [drawHolds(scene), missiles, around, flares, shots, effects('blast')];
  return el('g', { class: 'action' }, layers);
}

function drawEffect(cue: Extract<Cue, { ship: string }>, token: Token): Drawing {
  if (cue.kind === 'callout') return undefined;
  if (cue.kind === 'flare') return drawFlare(token, cue.shield);
  const draw = {
    blast: drawBlast,
    jump: drawJump,
    rocks: drawRocks,
    glow: drawGlow,
    spin: drawSpin,
  };
  return draw[cue.kind](token);
}

function drawFlare(token: Token, shield: number): Drawing {
  const style = { class: 'flare', stroke: ink('shield'), 'stroke-linecap': 'round' };
  return [
    path(shieldPath(token, shield), { ...style, 'stroke-width': 12, 'stroke-opacity': 0.2 }),
    path(shieldPath(token, shield), { ...style, 'stroke-width': 4 }),
  ];
}

const drawBlast = ({ radius }: Token): Drawing => [
  el('circle', { class: 'shock', r: radius * 1.5, stroke: ink('accent'), opacity: 0 }),
  drawBurst(Math.max(8, radius * 0.36)),
];

/** Streaks ahead of a ship that has jumped away. */
function drawJump({ radius, side }: Token): Drawing {
  const streaks = [-2, -1, 0, 1, 2].map((lane) => {
    const length = (radius + 14) * (2.6 - 0.6 * Math.abs(lane));
    const d = `M${lane * radius * 0.3} ${-radius * 0.4}v${-length}`;
    return path(d, {
      'stroke-width': lane ? 1.2 : 2.5,
      'stroke-opacity': 1 - 0.3 * Math.abs(lane),
    });
  });
  return el(
    'g',
    { class: 'jump', stroke: colourOfNumber(side), 'stroke-linecap': 'round' },
    streaks,
  );
}
