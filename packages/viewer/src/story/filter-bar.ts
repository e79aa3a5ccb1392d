import { capitalised, shortName, spaced } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { html } from '../kit/html';
import type { TimelineIndex } from '../model/timeline-index';
import { onValue, options } from '../kit/fields';
import type { Filter } from './filter';

const ANY = { ship: 'Any ship', person: 'Anyone', kind: 'Any kind' };

export function filterBar(
  { timeline, people, kinds }: TimelineIndex,
  filter: Filter,
  change: (filter: Filter) => void,
): TemplateResult {
  const { battle } = timeline.fold;
  const choice = (key: keyof typeof ANY, values: [string, string][]): TemplateResult =>
    html`<select
      aria-label="Filter by ${key}"
      ?hidden=${values.length === 0}
      @change=${onValue((value) => change({ ...filter, [key]: value }))}
    >
      ${options([['', ANY[key]], ...values], filter[key])}
    </select>`;
  return html`
    <input
      type="search"
      aria-label="Search the story"
      placeholder="Search words or an event number"
      .value=${filter.text}
      @input=${onValue((text) => change({ ...filter, text }))}
    />
    ${choice(
      'ship',
      battle.ships.map((ship) => [ship.id, shortName(ship, battle)]),
    )}
    ${choice(
      'person',
      [...people].map((person) => [person, person]),
    )}
    ${choice(
      'kind',
      [...kinds].sort().map((kind) => [kind, capitalised(spaced(kind))]),
    )}
  `;
}
