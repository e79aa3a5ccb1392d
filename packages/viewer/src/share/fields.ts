import type { ExportOptions, RuleSet } from '@broadside/engine';
import type { TemplateResult } from 'lit';
import { onValue, options } from '../kit/fields';
import { html } from '../kit/html';
import type { FieldName } from './formats';

/** What has been typed or ticked. It is kept when the format changes. */
export type FormValues = Readonly<Record<Exclude<FieldName, 'restore'>, string>> & {
  readonly restore: readonly string[];
};

export const NO_VALUES: FormValues = {
  from: '',
  to: '',
  round: '',
  side: '',
  base: '',
  at: '',
  restore: [],
};

const LABELS = {
  from: 'From event',
  to: 'To event',
  round: 'Round',
  side: 'For side',
  at: 'Picture of',
  base: 'Address of a viewer',
};

/** The options that these fields give. A field that is empty, or is not among them, gives none. */
export function optionsFrom(values: FormValues, fields: readonly FieldName[]): ExportOptions {
  const text = (name: Exclude<FieldName, 'restore'>): string | undefined =>
    (fields.includes(name) && values[name].trim()) || undefined;
  const number = (name: 'from' | 'to' | 'round' | 'at'): number | undefined =>
    text(name) === undefined ? undefined : Number(text(name));
  return {
    from: number('from'),
    to: number('to'),
    round: number('round'),
    at: number('at'),
    side: text('side'),
    base: text('base'),
    restore: fields.includes('restore') ? values.restore : undefined,
  };
}

export function field(
  name: FieldName,
  values: FormValues,
  battle: { readonly sides: readonly string[]; readonly at: number; readonly rules: RuleSet },
  change: (values: FormValues) => void,
): TemplateResult {
  if (name === 'restore') return restoreBoxes(battle.rules, values, change);
  const onInput = onValue((value) => change({ ...values, [name]: value }));
  if (name === 'side' || name === 'at') {
    const choices: [value: string, name: string][] =
      name === 'side'
        ? [['', 'All'], ...battle.sides.map((side): [string, string] => [side, side])]
        : [
            ['', 'The whole battle'],
            [String(battle.at), `The order at event ${battle.at}, with its dice`],
          ];
    return html`<label
      >${LABELS[name]}
      <select @change=${onInput}>
        ${options(choices, values[name])}
      </select>
    </label>`;
  }
  return html`<label
    >${LABELS[name]}
    <input
      type=${name === 'base' ? 'url' : 'number'}
      min=${name === 'round' ? 1 : 0}
      .value=${values[name]}
      @input=${onInput}
    />
  </label>`;
}

function restoreBoxes(
  { restorable }: RuleSet,
  values: FormValues,
  change: (values: FormValues) => void,
): TemplateResult {
  const toggle = (part: string): void => {
    const restore = Object.keys(restorable).filter(
      (each) => values.restore.includes(each) !== (each === part),
    );
    change({ ...values, restore });
  };
  return html`<fieldset>
    <legend>Mend before the next battle</legend>
    ${Object.entries(restorable).map(
      ([part, label]) =>
        html`<label>
          <input
            type="checkbox"
            .checked=${values.restore.includes(part)}
            @change=${() => toggle(part)}
          />
          ${label}
        </label>`,
    )}
  </fieldset>`;
}
