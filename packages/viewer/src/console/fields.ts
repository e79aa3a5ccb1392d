import { type Field, type FormValues, type Form, isolated } from '@broadside/engine';
import { noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { sentence, warningNotice } from '../kit/action-runner';
import { onValue } from '../kit/fields';
import { html } from '../kit/html';
import { icon } from '../kit/theme';
import { whenOpen } from './when-open';

/** Renders any of the engine's forms as controls. Nothing here knows what a field means. */

export interface Chip {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly chosen?: boolean;
  readonly whyNot?: string | undefined;
}

/** A row of choices. One that is not legal can still be pointed at, and then says why. */
export function chips<C extends Chip>(
  label: string,
  options: readonly C[],
  pick: (option: C) => unknown,
  hint?: string,
): TemplateResult {
  // What holds if nothing is chosen is marked on its chip, or else said after the last.
  const usual = options.find((option) => option.label === hint?.replace('-', ' '));
  const chip = (option: C): TemplateResult => {
    const why = option.whyNot === undefined ? undefined : sentence(option.whyNot);
    const barred = why !== undefined && !option.chosen;
    return html`<button
        type="button"
        class="chip ${option === usual ? 'usual' : ''}"
        aria-pressed=${option.chosen ?? nothing}
        aria-disabled=${barred}
        title=${why ?? nothing}
        @click=${({ currentTarget }: { currentTarget: HTMLElement }) => (barred ? currentTarget.focus() : pick(option))}
      >
        ${option.label}${option.hint ? html` <small>${option.hint}</small>` : nothing}</button
      >${barred ? html`<p class="why">${why}</p>` : nothing}`;
  };
  return html`<div class="field whole" role="group" aria-label=${label} data-label=${label}>
    <span>${label}</span>
    <div class="row">
      ${options.map(chip)}${hint ? html`<small class=${usual ? 'unseen' : ''}>${hint}</small>` : nothing}
    </div>
  </div>`;
}

interface TextBoxOptions {
  /** The placeholder is the value, until something is typed over it. */
  readonly suggested?: boolean;
  readonly wide?: boolean;
  /** A button to stand after the box. */
  readonly after?: TemplateResult | undefined;
}

export function textBox(
  label: string,
  value: string | undefined,
  hint: string | undefined,
  typed: (text: string) => void,
  { suggested, wide, after }: TextBoxOptions = {},
): TemplateResult {
  return html`<div class="field ${wide ? 'whole' : ''}" data-label=${label}>
    <label>
      <span>${label}</span>
      <input
        class=${suggested ? 'suggested' : ''}
        autocomplete="off"
        placeholder=${(suggested ? value : hint) ?? ''}
        .value=${live(suggested ? '' : (value ?? ''))}
        @input=${onValue(typed)}
      />
    </label>
    ${after}
  </div>`;
}

function control(field: Field, fill: (values: FormValues) => void): unknown {
  const { kind, label, value, hint, suggested } = field;
  if (kind === 'choice') {
    const usual = value === undefined ? hint : undefined;
    return chips(
      label,
      field.choices(),
      (option) => fill(field.with(option.chosen && !field.required ? undefined : option.value)),
      usual,
    );
  }
  if (kind !== 'point') {
    const wide =
      kind === 'prose' ||
      'entry' in field ||
      Math.max(String(value).length, hint?.length ?? 0) > 22;
    const typed = (text: string): void => fill(field.with(text));
    const { remove } = field;
    const after =
      remove &&
      html`<button
        type="button"
        class="quiet icon"
        aria-label="Remove ${label}"
        @click=${() => fill(remove())}
      >
        ${icon('close')}
      </button>`;
    return textBox(label, value as string | undefined, hint, typed, { suggested, wide, after });
  }
  return pointControl(field, fill);
}

/** An axis that has not been typed in is 0. It shows as a placeholder, so that typing starts afresh. */
function pointControl(field: Field, fill: (values: FormValues) => void): TemplateResult {
  const { label, value, hint, grid } = field;
  const point = { x: 0, y: 0, ...(value as Partial<Record<'x' | 'y', string | number>> | null) };
  const axisBox = (axis: 'x' | 'y'): TemplateResult =>
    textBox(`${label} ${axis}`, String(point[axis] || ''), value ? '0' : hint, (text) => {
      const next = { ...point, [axis]: text || 0 };
      fill(field.with(next.x || next.y ? next : undefined));
    });
  const clear = html`<button
    type="button"
    class="chip"
    aria-pressed=${value === null}
    @click=${() => fill(field.with(value === null ? undefined : null))}
  >
    No ${label.toLowerCase()}
  </button>`;
  return html`${axisBox('x')}${axisBox('y')}${field.clearable ? clear : nothing}
  ${grid ? html`<small class="whole">Or point at the place on the stage.</small>` : nothing}`;
}

/** The usual fields, then the rest under their headings. A heading is open while something under it is in use. */
export function fieldsOf(
  form: Form,
  fill: (values: FormValues) => void,
  shows: (field: Field) => boolean = () => true,
): TemplateResult {
  const shown = form.fields.filter(shows);
  const under = (heading: string | undefined): Field[] =>
    shown.filter(({ folded }) => folded === heading);
  const group = (fields: readonly Field[]): TemplateResult =>
    html`<div class="fields">
      ${repeat(
        fields,
        ({ key }) => key,
        (field) => control(field, fill),
      )}
    </div>`;
  const headings = [...new Set(shown.flatMap(({ folded }) => folded ?? []))];
  return html`${group(under(undefined))}
    <div class="row folds">
      ${repeat(headings, String, (heading) => {
        const fields = under(heading);
        const used = fields.some(({ value, suggested }) => value !== undefined && !suggested);
        return html`<details .open=${used || noChange}>
          <summary>${heading}</summary>
          ${whenOpen(() => group(fields))}
        </details>`;
      })}
    </div>`;
}

/** What a form still lacks, why it would be refused, or what may be a slip. */
export function formStatus({ missing, problems, warnings }: Form): TemplateResult {
  const link = ({ label }: Field, index: number): TemplateResult => {
    // On a small screen the field may be out of sight, or under the form's foot.
    const show = ({ target }: { target: HTMLElement }): void => {
      const field = target
        .closest('.order, .card')
        ?.querySelector(`[data-label="${CSS.escape(isolated(label))}"]`);
      field?.scrollIntoView({ block: 'center' });
      field?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
    };
    return html`${index > 0 ? ', ' : ''}<button type="button" class="link" @click=${show}>
        ${label.toLowerCase()}
      </button>`;
  };
  return html`<div role="status">
    ${missing.length > 0 ? html`<p class="muted">Still to give: ${missing.map(link)}.</p>` : nothing}
    ${problems.map(({ message }) => html`<p class="notice bad">${sentence(message)}</p>`)}
    ${warningNotice(warnings)}
  </div>`;
}
