import { capitalised, d6, type SheetLine } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { inPage } from '../../drawing/in-page';
import { bar, facts, figure, total } from '../../drawing/sheet-parts';
import { drawHull } from '../../drawing/silhouettes';
import { classes } from '../../drawing/svg';
import { html } from '../../kit/html';
import { roster } from './roster';
import { shieldDial } from './shield-dial';

/** More boxes in a band, or fighters in a squadron, would be too many to count. */
const MOST = { boxes: 12, fighters: 24 };

export function sheet(
  ship: d6.Ship,
  was: d6.Ship,
  battle: d6.Battle,
  side: number,
): TemplateResult {
  const conditions = (of: d6.Ship): SheetLine[] => d6.conditionLines(of, battle);
  return html`
    ${ship.kind === 'capital' && was.kind === 'capital' ? capitalShip(ship, was, side) : nothing}
    ${ship.kind === 'craft' && was.kind === 'craft' ? craft(ship, was, side) : nothing}
    ${ship.kind === 'squadron' && was.kind === 'squadron' ? squadron(ship, was, side) : nothing}
    ${roster(ship, was)} ${facts(conditions(ship), conditions(was), 'chips')}
    ${facts(d6.weaponLines(ship), d6.weaponLines(was), 'lines')}
  `;
}

function capitalShip(ship: d6.CapitalShip, was: d6.CapitalShip, side: number): TemplateResult {
  const before = d6.pointsByBand(was);
  const bands = d6.pointsByBand(ship).map((left, band) => {
    const [size = 0, had = 0] = [ship.bands[band], before[band]];
    const name = `${capitalised(d6.DAMAGE_LEVELS[band] ?? '')} band`;
    const countable = Math.max(...ship.bands) <= MOST.boxes;
    return html`<div class="band" role="img" aria-label="${name}: ${left} of ${size} left">
      <span>${name}</span>
      ${countable ? boxes(left, had, size) : html`${bar(left, had, size)}${left}&nbsp;left`}
    </div>`;
  });
  return html`<div class="d6">
    ${shieldDial(ship, was, side)}
    <div>
      ${total('Hull left', figure(ship.hull.points, was.hull.points, ship.hull.max))}${bands}
    </div>
  </div>`;
}

function boxes(left: number, had: number, size: number): TemplateResult {
  const box = (_: unknown, index: number): TemplateResult =>
    html`<i
      class=${classes({ lost: index >= left, changed: index >= left !== index >= had })}
    ></i>`;
  return html`<span class="boxes">${Array.from({ length: size }, box)}</span>`;
}

function craft(ship: d6.Craft, was: d6.Craft, side: number): TemplateResult {
  const steps = d6.CONDITIONS.length - 1;
  const left = ({ condition }: d6.Craft): number => steps - d6.CONDITIONS.indexOf(condition);
  const figures = ({ spec, shieldPool }: d6.Craft): SheetLine[] => [
    ['Hull', spec.hull],
    ['Shields', d6.formatPips(shieldPool)],
    ['Move', String(spec.move)],
  ];
  return html`<div class="d6">
    ${shieldDial(ship, was, side)}
    <div class="craft">
      <p class="condition">
        <b class=${ship.condition === was.condition ? '' : 'changed'}
          >${capitalised(d6.CONDITION_NAMES[ship.condition])}</b
        >
      </p>
      ${boxes(left(ship), left(was), steps)} ${facts(figures(ship), figures(was), 'lines')}
    </div>
  </div>`;
}

function squadron(ship: d6.Squadron, was: d6.Squadron, side: number): TemplateResult {
  const { fighters, hull, spec } = ship;
  const pointsOf = (of: d6.Squadron, fighter: number): number =>
    Math.max(0, Math.min(d6.POINTS_A_FIGHTER, of.hull.points - fighter * d6.POINTS_A_FIGHTER));
  const fighter = (_: unknown, index: number): TemplateResult => {
    const [left, had] = [pointsOf(ship, index), pointsOf(was, index)];
    return html`<span>
      <svg viewBox="-11 -11 22 22">
        ${inPage(drawHull({ shape: 'fighter' }, side, left > 0 ? 'active' : 'destroyed', 10))}
      </svg>
      ${bar(left, had, d6.POINTS_A_FIGHTER)}
    </span>`;
  };
  const figures = (of: d6.Squadron): SheetLine[] => {
    const damaged = d6.damagedFighter(of.hull.points);
    const lines: SheetLine[] = [
      ['Hull', spec.hull],
      ['Shields', spec.shields],
    ];
    return damaged ? [...lines, ['One fighter', damaged]] : lines;
  };
  return html`<div>
      ${total('Fighters left', figure(fighters, was.fighters, spec.count))}
      ${
        spec.count > MOST.fighters
          ? bar(hull.points, was.hull.points, hull.max)
          : html`<div class="fighters" aria-hidden="true">
              ${Array.from({ length: spec.count }, fighter)}
            </div>`
      }
    </div>
    ${facts(figures(ship), figures(was), 'chips')}`;
}
