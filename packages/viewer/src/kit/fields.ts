import type { TemplateResult } from 'lit';
import { html } from './html';

/** A listener that is handed its field's value. */
export const onValue =
  (take: (value: string) => void) =>
  ({ target }: Event): void => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
      take(target.value);
  };

export const options = (
  values: readonly (readonly [value: string, name: string])[],
  chosen: string,
): TemplateResult[] =>
  values.map(
    ([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`,
  );
