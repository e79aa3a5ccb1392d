import {
  attempt,
  type DiceFrom,
  type FormValues,
  type Result,
  optionsForm,
  sameJson,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { chips, fieldsOf, formStatus, textBox } from '../console/fields';
import { html } from '../kit/html';
import { definitionOf, type Fleet, type FleetShip, goalsFormOf, rulesOf } from './fleet';

type ChangeFleet = (change: Partial<Fleet>) => void;

const DICE: readonly { value: DiceFrom; label: string }[] = [
  { value: 'any', label: 'Either, roll by roll' },
  { value: 'engine', label: 'Only the engine’s' },
  { value: 'typed', label: 'Only the table’s' },
];

const known = new WeakMap<FormValues, readonly string[]>();

/** What could be mended on a ship. It is worked out again only when that ship changes. */
function mendable(fleet: Fleet, ship: FleetShip): readonly string[] {
  const after = (...restore: string[]): Result<FormValues> =>
    attempt(() => definitionOf(fleet, ship, restore));
  const needs = (what: string): boolean => after(what).ok && !sameJson(after(), after(what));
  if (ship.values.start === undefined) return [];
  const list = known.get(ship.values) ?? Object.keys(rulesOf(fleet).restorable).filter(needs);
  known.set(ship.values, list);
  return list;
}

/** What to mend on ships that arrive damaged. It offers only what would change one of them. */
export function restoreChoice(fleet: Fleet, change: ChangeFleet): TemplateResult | typeof nothing {
  const { ships, restore = [] } = fleet;
  const offered = Object.entries(rulesOf(fleet).restorable)
    .filter(([what]) => ships.some((ship) => mendable(fleet, ship).includes(what)))
    .map(([what, label]) => ({ what, label, chosen: restore.includes(what) }));
  if (offered.length === 0) return nothing;
  return html`${chips('Restore', offered, ({ what, chosen }) =>
      change({ restore: chosen ? restore.filter((one) => one !== what) : [...restore, what] }),
    )}
    <p class="muted">
      Ships keep their damage, unless you restore it here. Those who were lost stay lost.
    </p>`;
}

/** What each side is trying to do. */
export function goalsChoice(fleet: Fleet, change: ChangeFleet): TemplateResult | typeof nothing {
  const form = goalsFormOf(fleet);
  if (form.fields.length === 0) return nothing;
  return html`<h2 class="caption">Goals</h2>
    <p class="muted">
      A side with no goal fights to defeat the others or, if it has no weapons, tries to escape.
    </p>
    <div class="stack" role="group" aria-label="Goals">
      ${fieldsOf(form, (goals) => change({ goals }))}${formStatus(form)}
    </div>`;
}

/** The new-battle screen's choice of dice and house rules. */
export function setupOptions(fleet: Fleet, change: ChangeFleet): TemplateResult {
  const form = optionsForm(rulesOf(fleet), fleet.options);
  const dice = DICE.map((way) => ({ ...way, chosen: way.value === (fleet.diceFrom ?? 'any') }));
  return html`<h2 class="caption">Dice and house rules</h2>
    <div class="fields">
      ${chips('Dice', dice, ({ value }) => change({ diceFrom: value }))}
      ${textBox('Seed', fleet.seed, 'none: sealed', (seed) => change({ seed }))}
    </div>
    <p class="muted">
      Sealed engine dice come from a secret that stays in this browser until you reveal it. Anyone
      who knows a seed can foresee the rolls.
    </p>
    ${fieldsOf(form, (options) => change({ options }))} ${formStatus(form)}`;
}
