import { capitalised, isGone } from '@broadside/engine';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Moment } from '../battle/moment';
import { call, type Cue, isIntercept } from '../rule-sets/look';
import { burstPath, clamp, xy } from './geometry';
import { sideColour } from './hulls';
import type { Scene, Token } from './scene';
import { shieldPath } from './ships';
import { drawIntercept, drawLock, drawMissile, drawShot } from './shots';

/**
 * What a step does, drawn as a still picture. Whatever comes of an event after `since` is `.fresh`,
 * and the styles animate it into that picture.
 */

type Drawing = TemplateResult | typeof nothing;

/** Locks and missiles, which last from step to step. */
export function drawThreats(
  { battle, before, chronicle }: Moment,
  scene: Scene,
  moving: boolean,
): Drawing[] {
  const tinted = (token: Token | undefined, drawing: Drawing, fresh = false): Drawing =>
    token
      ? svg`<g class=${fresh ? 'fresh' : ''} style=${sideColour(token.ship, battle)}>${drawing}</g>`
      : nothing;
  const locks = [...scene.tokens.values()].map((token) => {
    const target = scene.tokens.get(token.piece.lock ?? '');
    return target ? tinted(token, drawLock(token, target)) : nothing;
  });
  const earlier = chronicle.look.missilesOf?.(before) ?? [];
  const missiles = (chronicle.look.missilesOf?.(battle) ?? []).map((missile) => {
    const fresh = moving && !earlier.some(({ id }) => id === missile.id);
    return tinted(scene.tokens.get(missile.from), drawMissile(missile, scene), fresh);
  });
  return [...locks, ...missiles];
}

export function drawCues(moment: Moment, scene: Scene, since: number): unknown[] {
  const { cues, battle, before, chronicle } = moment;
  const outcome = cues.findLast((cue) => cue.kind === 'result');
  return cues.map((cue) => {
    if (cue.kind === 'result' || cue.kind === 'call') return nothing;
    const token = scene.tokens.get(cue.kind === 'shot' ? cue.from : cue.ship);
    if (!token) return nothing;
    let drawing: Drawing;
    if (cue.kind === 'shot') {
      const inFlight = chronicle.look.missilesOf?.(before).find(({ id }) => id === cue.missile);
      drawing =
        inFlight && isIntercept(cue)
          ? drawIntercept(cue, inFlight, outcome?.result, scene)
          : drawShot({ ...cue, missile: inFlight?.id }, outcome?.result, scene);
    } else {
      drawing = svg`<g transform="translate(${xy(token)}) rotate(${token.angle})">${
        cue.kind === 'flare'
          ? svg`<path class="flare halo" d=${shieldPath(token, cue.shield)} /><path class="flare" d=${shieldPath(token, cue.shield)} />`
          : svg`<circle class="shock" r=${token.radius * 1.5} /><path class="blast" d=${burstPath(token.radius * 0.42)} />`
      }</g>`;
    }
    const seq = cue.kind === 'shot' ? Math.max(cue.seq, outcome?.seq ?? 0) : cue.seq;
    return keyed(
      seq,
      svg`<g class=${seq > since ? 'fresh' : ''} style=${sideColour(token.ship, battle)}>${drawing}</g>`,
    );
  });
}

/** What happened to each ship, in a few words above it. */
export function drawCalls(moment: Moment, scene: Scene, since: number): unknown[] {
  return [...scene.tokens.values()].map((token) => {
    const calls = [...moment.cues, ...fate(token, moment)].filter(
      (cue) => cue.kind === 'call' && cue.ship === token.ship.id,
    );
    if (calls.length === 0) return nothing;
    // A call near an edge hangs inwards, so that none is cut off whatever its length.
    const share = clamp(token.x / scene.width, 0, 1);
    const hang = 100 * (share < 0.25 || share > 0.75 ? share : 0.5);
    const top = Math.max(token.y - token.radius - 8, 8 + 18 * calls.length);
    return keyed(
      moment.at,
      html`<div
        class="call ${since < moment.at ? 'fresh' : ''}"
        style="left:${token.x}px;top:${top}px;--hang:${-hang}%"
      >
        ${calls.map((cue) => (cue.kind === 'call' ? html`<span class=${cue.tone ?? ''}>${cue.text}</span>` : nothing))}
      </div>`,
    );
  });
}

/** A change of status, which means the same in every game. */
function fate({ ship }: Token, { before }: Moment): Cue[] {
  const was = before.ships.find(({ id }) => id === ship.id);
  if (!was) return [call(ship.id, 'Arrives', 'good')];
  if (was.status === ship.status) return [];
  if (ship.status === 'active') return [call(ship.id, isGone(was) ? 'Returns' : 'Active', 'good')];
  return [call(ship.id, capitalised(ship.status), ship.status === 'withdrawn' ? undefined : 'bad')];
}
