import { isMapping, type RuleSet, type Ship, spaced } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

/** A tag for a ship that does not start as new. It says `damaged` only where its sheet would. */
export function wearTag(rules: RuleSet, ship: Ship): TemplateResult | typeof nothing {
  const start = 'start' in ship.spec ? ship.spec.start : undefined;
  if (!isMapping(start)) return nothing;
  const faults = Object.entries(start).flatMap(([part, state]) =>
    typeof state === 'string' ? `${spaced(part)} ${state}` : [],
  );
  const words = rules.healthOf(ship) < 1 ? 'damaged' : faults.join(', ') || 'worn';
  return html`<span class="tag">${words}</span>`;
}
