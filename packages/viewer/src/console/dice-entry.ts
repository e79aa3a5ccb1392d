import type { Pool } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { html } from '../kit/html';
import { Remembered } from '../storage/remembered';

/** What was thrown at the table, as it was typed. The engine tells run-together faces apart. */
export interface TypedDice {
  readonly faces?: string[] | undefined;
  readonly total?: string | undefined;
}

/** Dice with more sides than this get no keys, only the box. */
const MOST_KEYS = 20;

/** A throw that is half typed, which must outlast a reload since the dice may be picked up by then. */
const draft = new Remembered<{ asked: string; faces: string; total: string }>(
  'sessionStorage',
  'throw',
);

interface Asking {
  /** Tells this request for dice from any other. */
  readonly asked: string;
  readonly totalWillDo?: boolean;
}

/** A key for each face, a box for the faces and, if a total will do, a box for that. */
export function diceEntry(
  { sides, dice, style }: Pool,
  record: (typed: TypedDice) => void,
  { asked, totalWillDo = true }: Asking,
): TemplateResult {
  const box = (form: HTMLFormElement | null, name: string): HTMLInputElement | null =>
    form?.querySelector(`input[name=${name}]`) ?? null;
  const typedIn = (form: HTMLFormElement | null): { faces: string; total: string } => ({
    faces: box(form, 'faces')?.value ?? '',
    total: box(form, 'total')?.value ?? '',
  });
  const keep = (form: HTMLFormElement | null): void => draft.set({ asked, ...typedIn(form) });
  const kept = (name: 'faces' | 'total'): unknown =>
    guard([], () => (draft.get()?.asked === asked ? draft.get()?.[name] : ''));
  const submit = (event: SubmitEvent & { target: HTMLFormElement }): void => {
    event.preventDefault();
    const { faces, total } = typedIn(event.target);
    draft.set(undefined);
    record({ faces: faces.trim() ? [faces.trim()] : undefined, total: total.trim() || undefined });
  };
  const oneTap = dice === 1 && style === 'plain';
  const key = (face: number): TemplateResult => {
    const press = ({ target }: { target: HTMLButtonElement }): void => {
      const faces = box(target.form, 'faces');
      if (oneTap) record({ faces: [String(face)] });
      else if (faces) faces.value += `${face} `;
      keep(target.form);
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
  return html`<form
    class="stack"
    @submit=${submit}
    @input=${({ target }: { target: HTMLInputElement }) => keep(target.form)}
  >
    <div class="row keys">
      ${Array.from({ length: sides > MOST_KEYS ? 0 : sides }, (_, index) => key(index + 1))}
    </div>
    <div class="row throw">
      <label class="grow"
        >Faces${style === 'wild' ? ', wild die last' : ''}<input
          name="faces"
          .value=${kept('faces')}
          inputmode="numeric"
          autocomplete="off"
      /></label>
      ${
        totalWillDo
          ? html`<label title="With every modifier added"
              >or the total<input
                name="total"
                .value=${kept('total')}
                inputmode="numeric"
                autocomplete="off"
            /></label>`
          : nothing
      }
      <button class="primary">Record</button>
    </div>
  </form>`;
}
