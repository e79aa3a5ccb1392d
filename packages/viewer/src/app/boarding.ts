import {
  boarded,
  type Definition,
  reject,
  takesCharacters,
  withCharacter,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { type Fleet, type FleetShip, formOf, rulesOf } from './fleet';

/** The fleet with one of the characters who are ashore put aboard a ship. */
function withAboard(fleet: Fleet, who: Definition, ship: FleetShip): Fleet {
  const rules = rulesOf(fleet);
  const { value } = formOf(fleet, ship);
  const { character, warnings } = boarded(rules, who, value);
  const joined = {
    ...ship,
    values: withCharacter(rules, value, { name: character.id, ...character }),
    warnings: [...(ship.warnings ?? []), ...warnings],
  };
  return { ...without(fleet, who), ships: fleet.ships.map((one) => (one === ship ? joined : one)) };
}

const without = (fleet: Fleet, who: Definition): Fleet => ({
  ...fleet,
  ashore: fleet.ashore?.toSpliced(fleet.ashore.indexOf(who), 1),
});

/** A card for each imported character, which asks for their ship. `change` may be refused. */
export function charactersAshore(
  fleet: Fleet,
  change: (changed: () => Fleet) => void,
): TemplateResult | typeof nothing {
  const ships = fleet.ships.filter((ship) => {
    const { ready, value } = formOf(fleet, ship);
    return ready && takesCharacters(rulesOf(fleet), value);
  });
  const card = (who: Definition): TemplateResult => {
    const aboard = (ship: FleetShip): TemplateResult =>
      html`<button @click=${() => change(() => withAboard(fleet, who, ship))}>
        Aboard <bdi>${formOf(fleet, ship).value.name}</bdi>
      </button>`;
    return html`<li class="card row" aria-label=${who.name ?? who.id}>
      <h3 class="grow"><bdi>${who.name ?? who.id}</bdi></h3>
      ${ships.length > 0 ? ships.map(aboard) : 'Add a ship for them to go aboard.'}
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
