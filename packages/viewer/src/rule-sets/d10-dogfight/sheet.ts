import { capitalised, d10, type SheetLine } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { bar, facts, figure, total } from '../../drawing/sheet-parts';
import { html } from '../../kit/html';

export function sheet(ship: d10.Ship, was: d10.Ship, battle: d10.Battle): TemplateResult {
  const conditions = (of: d10.Ship): SheetLine[] => {
    const { armour, armourClass } = of.spec;
    const plating: SheetLine = [
      'Armour',
      `${armour}${armourClass > 0 ? `, class ${armourClass}` : ''}`,
    ];
    const incoming = battle.field.missiles
      .filter(({ target }) => target === of.id)
      .map(({ id, due }): SheetLine => ['Incoming', `missile ${id}, due in round ${due}`]);
    return [
      ['Speed', String(of.speed)],
      ...(armour + armourClass > 0 ? [plating] : []),
      ...d10.conditionLines(of, battle),
      ...incoming,
    ];
  };
  const lines = (of: d10.Ship): SheetLine[] => [
    ...d10.weaponLines(of, battle),
    ...d10.crewLines(of),
  ];
  return html`
    <div class="gauges">
      ${gauge('Hit points', ship.hp, was.hp, ship.spec.hp, 'side')}
      ${ship.spec.shield > 0 ? gauge('Shield', ship.shield, was.shield, ship.shieldMax, 'shield') : nothing}
    </div>
    ${modules(ship, was)} ${facts(conditions(ship), conditions(was), 'chips')}
    ${facts(lines(ship), lines(was), 'lines')}
  `;
}

function gauge(
  name: string,
  now: number,
  was: number,
  max: number,
  colour: string,
): TemplateResult {
  return html`<div style="--fill:var(--${colour})">
    ${total(name, figure(now, was, max))} ${bar(now, was, max)}
  </div>`;
}

function modules(ship: d10.Ship, was: d10.Ship): TemplateResult {
  const before = d10.moduleList(was);
  return html`<ul class="modules">
    ${d10.moduleList(ship).map(({ id, hp, condition }, index) => {
      const had = before[index]?.hp ?? hp;
      const state = id === 'bridge' && condition === 'out' ? 'breached' : condition;
      return html`<li class=${condition} data-module=${id}>
        <span
          >${capitalised(d10.placeName(ship, id))}
          ${state === 'working' ? nothing : html`<em>${state}</em>`}</span
        >
        ${figure(hp, had)}${bar(hp, had, ship.spec.moduleHp)}
      </li>`;
    })}
  </ul>`;
}
