import type { RuleSet, Ship, Timeline } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { inPage } from '../drawing/in-page';
import { sideNumber } from '../drawing/sides';
import { drawHull } from '../drawing/silhouettes';
import { html } from '../kit/html';
import { viewOf } from '.';

/** A ship's silhouette in its side's colour, to go beside its name. */
export const badge = (ship: Ship, timeline: Timeline): TemplateResult =>
  silhouette(timeline.rules, ship, sideNumber(ship.spec.side, timeline));

/** The same for a ship that is in no battle yet. `side` is its side's number. */
export function silhouette(rules: RuleSet, ship: Ship, side: number, size = 20): TemplateResult {
  const { shape } = viewOf(rules).appearanceOf(ship);
  const hull = drawHull({ shape, count: 3 }, side, 'active', 10);
  return html`<svg
    class="badge"
    width=${size}
    height=${size}
    viewBox="-10 -10 20 20"
    style="flex:none"
    aria-hidden="true"
  >
    ${inPage(hull)}
  </svg>`;
}
