import { type DiceFrom, type Form, optionsForm, sameJson } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { chips, fieldsOf, formStatus, textBox } from '../console/fields';
import { html } from '../kit/html';
import { type Fleet, rulesOf, withRestored } from './fleet';

type ChangeFleet = (change: Partial<Fleet>) => void;

const DICE: readonly { value: DiceFrom; label: string }[] = [
  { value: 'any', label: 'Either, roll by roll' },
  { value: 'engine', label: 'Only the engine’s' },
  { value: 'typed', label: 'Only the table’s' },
];

/** What to mend on the survivors of an earlier battle. It offers only what would change one of them. */
export function restoreChoice(fleet: Fleet, change: ChangeFleet): TemplateResult | typeof nothing {
  const { ships, restore = [] } = fleet;
  const rules = rulesOf(fleet);
  const matters = (what: string): boolean =>
    ships.some(({ survivor }) =>
      [[], restore.filter((other) => other !== what)].some(
        (others) =>
          survivor &&
          !sameJson(
            rules.carriedOver(survivor, others),
            rules.carriedOver(survivor, [...others, what]),
          ),
      ),
    );
  const offered = Object.entries(rules.restorable)
    .filter(([what]) => matters(what))
    .map(([what, label]) => ({ what, label, chosen: restore.includes(what) }));
  if (offered.length === 0) return nothing;
  return html`${chips('Restore', offered, ({ what, chosen }) =>
      change(
        withRestored(fleet, chosen ? restore.filter((one) => one !== what) : [...restore, what]),
      ),
    )}
    <p class="muted">
      Survivors keep their damage, unless you restore it here. Those who were lost stay lost.
    </p>`;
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
    ${pipChoice(form, change)}
    <details>
      <summary>Options of the rules</summary>
      ${fieldsOf(
        form,
        (options) => change({ options }),
        ({ key }) => key !== 'carryPips',
      )}
    </details>
    ${formStatus(form)}`;
}

/** This option stands outside the fold, because a pool such as 8D+6 looks like a mistake to many tables. */
function pipChoice({ fields }: Form, change: ChangeFleet): TemplateResult | typeof nothing {
  const field = fields.find(({ key }) => key === 'carryPips');
  if (!field) return nothing;
  const ways = [
    { value: false, label: 'Keep pips apart', hint: '4D+2 and 1D+2 make 5D+4' },
    { value: true, label: 'Three pips make a die', hint: '4D+2 and 1D+2 make 6D+1' },
  ].map((way) => ({ ...way, chosen: way.value === (field.value === true) }));
  return chips('Adding dice', ways, ({ value }) => change({ options: field.with(value) }));
}
