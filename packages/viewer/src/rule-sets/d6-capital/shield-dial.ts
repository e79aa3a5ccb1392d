import { d6 } from '@broadside/engine';
import { nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { arcPath, ORIGIN, polar } from '../../drawing/geometry';
import { inPage } from '../../drawing/in-page';
import { drawHull } from '../../drawing/silhouettes';
import { html } from '../../kit/html';
import { CLOCKWISE, shieldShare } from './arcs';
import { silhouetteOf } from './shapes';

type Shielded = d6.CapitalShip | d6.Craft;

/** A ship within its four shields. A capital ship's are in points, and a craft's in dice. */
export function shieldDial(ship: Shielded, was: Shielded, side: number): TemplateResult {
  const amount = (value: number): string =>
    ship.kind === 'craft' && value > 0 ? d6.formatPips(value) : String(value);
  const arcs = CLOCKWISE.map((arc, quarter) => {
    const [now, before] = [ship.shields[arc], was.shields[arc]];
    const { x, y } = polar(ORIGIN, 90 * quarter, 41);
    const left = 39 * shieldShare(ship, arc);
    return {
      ring: svg`
        <path class="track" d=${arcPath(28, 90 * quarter, 39)} />
        ${left > 0 ? svg`<path class="left" d=${arcPath(28, 90 * quarter, left)} />` : nothing}`,
      figure: html`<li
        class=${classMap({ changed: now !== before, down: now === 0, dice: ship.kind === 'craft' })}
        style="left:${50 + x}%;top:${50 + y}%"
        title="${arc} shield"
      >
        <span class="unseen">${arc} shield ${now === before ? '' : `${amount(before)} →`}</span>
        ${amount(now)}
      </li>`,
    };
  });
  return html`<div class="arcs">
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      ${arcs.map(({ ring }) => ring)}${inPage(drawHull(silhouetteOf(ship), side, ship.status, 19))}
    </svg>
    <ul>
      ${arcs.map(({ figure }) => figure)}
    </ul>
  </div>`;
}
