import { type SeatView, type Ship, shortName, type Timeline } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sideStyle } from '../drawing/sides';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { viewOf } from '../rule-sets';
import { badge } from '../rule-sets/badge';

/** Every game's sheet opens with what matters most, such as the hull and the shields. */
const LEADING_LINES = 2;

const factsIn = (line = ''): string[] => line.split(', ');

/** Each fact is said once, and a line breaks between two sooner than within one. */
function joined(facts: readonly (string | false | undefined)[]): TemplateResult[] {
  const said = [...new Set(facts.filter(Boolean))];
  return said.map(
    (fact, index) => html`<span class="fact">${fact}${index < said.length - 1 ? ' ·' : ''}</span> `,
  );
}

/** How a ship is, and under it this seat's own characters. A tap opens the sheet. */
export function condition(
  timeline: Timeline,
  seat: SeatView,
  ship: Ship,
  open: () => void,
): TemplateResult {
  const { rules } = timeline;
  const { battle } = timeline.fold;
  const view = viewOf(rules);
  const lines = rules.sheetLines(ship, battle);
  const health = rules.healthOf(ship);
  const state = joined([
    ship.status !== 'active' && ship.status,
    // A value in words alone, such as `undamaged`, needs no label.
    ...lines
      .slice(0, LEADING_LINES)
      .flatMap(([label, value], index) =>
        factsIn(index === 0 && !/\d/.test(value) ? value : `${label.toLowerCase()} ${value}`),
      ),
  ]);
  const aboard = rules.people?.aboard(ship) ?? [];
  // Whoever has a ship with one person aboard plays that person.
  const people = aboard.filter(
    ({ id }) =>
      aboard.length === 1 ||
      seat.characters.some((own) => own.ship === ship.id && own.person === id),
  );
  return html`<button
    class="condition"
    title="Your sheet"
    style=${sideStyle(ship.spec.side, timeline)}
    @click=${open}
  >
    <span class="gauge ${health < 0.5 ? 'low' : ''}" style="--health:${health}"
      >${badge(ship, timeline)}</span
    >
    <span class="lines">
      <span
        ><b><bdi>${shortName(ship, battle)}</bdi></b> ${state}</span
      >
      ${
        people.length === 0
          ? nothing
          : html`<span>
              ${people.map(
                ({ id, name, hurt }) =>
                  html`<b class=${hurt ? 'hurt' : ''}><bdi>${name}</bdi></b>
                    ${joined([...factsIn(lines.findLast(([label]) => label === name)?.[1]), view.pointsOf?.(ship, id)])} `,
              )}
            </span>`
      }
    </span>
    ${icon('forward')}
  </button>`;
}
