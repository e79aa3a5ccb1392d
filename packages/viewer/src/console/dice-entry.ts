import type { Pool } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../kit/html';

/** What was thrown at the table, as it was typed. The engine tells run-together faces apart. */
export interface TypedDice {
  readonly faces?: string[] | undefined;
  readonly total?: string | undefined;
}

/** Dice with more sides than this get no keys, only the box. */
const MOST_KEYS = 20;

/** A key for each face, a box for the faces and, if a total will do, a box for that. */
export function diceEntry(
  { sides, dice, style }: Pool,
  record: (typed: TypedDice) => void,
  { totalWillDo = true } = {},
): TemplateResult {
  const box = (form: HTMLFormElement | null, name: string): HTMLInputElement | null =>
    form?.querySelector(`input[name=${name}]`) ?? null;
  const submit = (event: SubmitEvent & { target: HTMLFormElement }): void => {
    event.preventDefault();
    const [faces = '', total = ''] = ['faces', 'total'].map((name) =>
      box(event.target, name)?.value.trim(),
    );
    record({ faces: faces ? [faces] : undefined, total: total || undefined });
  };
  const oneTap = dice === 1 && style === 'plain';
  const key = (face: number): TemplateResult => {
    const press = ({ target }: { target: HTMLButtonElement }): void => {
      const faces = box(target.form, 'faces');
      if (oneTap) record({ faces: [String(face)] });
      else if (faces) faces.value += `${face} `;
    };
    return html`<button
      type="button"
      aria-label="Face ${face}"
      ?data-repeats=${!oneTap}
      @click=${press}
    >
      ${face}
    </button>`;
  };
  return html`<form class="stack" @submit=${submit}>
    <div class="row keys">
      ${Array.from({ length: sides > MOST_KEYS ? 0 : sides }, (_, index) => key(index + 1))}
    </div>
    <div class="row throw">
      <label class="grow"
        >Faces${style === 'wild' ? ', wild die last' : ''}<input
          name="faces"
          inputmode="numeric"
          autocomplete="off"
      /></label>
      ${
        totalWillDo
          ? html`<label title="With every modifier added"
              >or the total<input name="total" inputmode="numeric" autocomplete="off"
            /></label>`
          : nothing
      }
      <button class="primary">Record</button>
    </div>
  </form>`;
}
