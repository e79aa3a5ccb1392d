import { boarded, type Definition, isMapping, reject } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { type Fleet, type FleetShip, formOf, rulesOf } from './fleet';

/** The fleet with one of the characters who are ashore put aboard a ship. */
export function withAboard(fleet: Fleet, who: Definition, ship: FleetShip): Fleet {
  const rules = rulesOf(fleet);
  const { key } = rules.boarding;
  const { value } = formOf(fleet, ship);
  const { character, warnings } = boarded(rules, who, value);
  const joined = {
    ...ship,
    values: { ...ship.values, [key]: [value[key] ?? [], character].flat() },
    warnings: [...(ship.warnings ?? []), ...warnings],
  };
  return { ...without(fleet, who), ships: fleet.ships.map((one) => (one === ship ? joined : one)) };
}

const without = (fleet: Fleet, who: Definition): Fleet => ({
  ...fleet,
  ashore: fleet.ashore?.filter((other) => other !== who),
});

/** A card for each imported character, which asks for their ship. `change` may be refused. */
export function charactersAshore(
  fleet: Fleet,
  change: (changed: () => Fleet) => void,
): TemplateResult | typeof nothing {
  const card = (who: Definition): TemplateResult => {
    const aboard = (ship: FleetShip): TemplateResult =>
      html`<button @click=${() => change(() => withAboard(fleet, who, ship))}>
        Aboard <bdi>${formOf(fleet, ship).value.name ?? 'the new ship'}</bdi>
      </button>`;
    return html`<li class="card row" aria-label=${who.name ?? who.id}>
      <h3 class="grow"><bdi>${who.name ?? who.id}</bdi></h3>
      ${fleet.ships.length > 0 ? fleet.ships.map(aboard) : 'Add a ship for them to go aboard.'}
      <button class="icon" title="Remove" @click=${() => change(() => without(fleet, who))}>
        ${icon('close')}
      </button>
    </li>`;
  };
  if (!fleet.ashore?.length) return nothing;
  return html`<h2 class="caption">Characters without a ship</h2>
    <ul class="stack">
      ${fleet.ashore.map(card)}
    </ul>`;
}

/** A battle does not start while a character would be left behind. */
export function checkAllAboard({ ashore: [left] = [] }: Fleet): void {
  if (left) reject(`${left.name ?? left.id} is aboard no ship yet: choose one, or remove them`);
}

/** A tag for each of a ship's characters who has been given a name. */
export const namesAboard = (fleet: Fleet, ship: FleetShip): TemplateResult[] =>
  [formOf(fleet, ship).value[rulesOf(fleet).boarding.key]]
    .flat()
    .flatMap((who) => (isMapping(who) && who.name !== who.id ? (who.name ?? []) : []))
    .map((name) => html`<span class="tag">${name}</span>`);
