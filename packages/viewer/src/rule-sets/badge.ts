import type { Ship, Timeline } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { inPage } from '../drawing/in-page';
import { sideNumber } from '../drawing/sides';
import { drawHull } from '../drawing/silhouettes';
import { html } from '../kit/html';
import { viewOf } from '.';

/** A ship's silhouette in its side's colour, to go beside its name. */
export function badge(ship: Ship, timeline: Timeline): TemplateResult {
  const { shape } = viewOf(timeline.rules).appearanceOf(ship);
  const hull = drawHull({ shape, count: 3 }, sideNumber(ship.spec.side, timeline), 'active', 10);
  return html`<svg
    class="badge"
    width="20"
    height="20"
    viewBox="-10 -10 20 20"
    style="flex:none"
    aria-hidden="true"
  >
    ${inPage(hull)}
  </svg>`;
}
