import { type Form, type FormValues, type History, type MenuItem } from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { sentence } from '../kit/action-runner';
import { html } from '../kit/html';
import { fieldsOf, formStatus } from './fields';
import { targetIn } from './order-entry';
import { orderWords } from './order-words';
import { oddsOf, rollsPreview } from './preview';
import type { Role } from './role';

/** An order's form, above a foot that stays in view. The foot's buttons name the form by its id. */
export function orderPanel(
  { summary }: MenuItem,
  form: Form,
  fill: (values: FormValues) => void,
  foot: TemplateResult,
): TemplateResult {
  return html`<div class="order">
    <form
      id="order"
      class="stack"
      aria-label=${summary}
      @keydown=${toFootOnEnter}
      @submit=${(event: Event) => event.preventDefault()}
    >
      ${fieldsOf(withMeasuresFolded(form), fill, (field) => field.key !== 'ship')}
    </form>
    <div class="stack give">${foot}</div>
  </div>`;
}

/** What the map has measured for a shot is said in one line, which opens for a ruling. */
function withMeasuresFolded(form: Form): Form {
  const target = targetIn(form);
  if (!target) return form;
  // Until there is a target, nothing has been measured.
  const measured = form.fields
    .slice(form.fields.indexOf(target))
    .filter(({ kind, folded, required }) => kind === 'choice' && !folded && !required)
    .filter(({ hint }) => hint !== undefined || target.value === undefined);
  const folded = measured
    .map(({ label, hint }) => (hint ? `${label}: ${hint}` : label))
    .join(' · ');
  const rest = form.fields.filter((field) => !measured.includes(field));
  return { ...form, fields: [...measured.map((field) => ({ ...field, folded })), ...rest] };
}

/** Dice cannot be taken back, so where the order would roll some, Enter in a box only leads to its button. */
function toFootOnEnter(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const foot = target.closest('.order')?.querySelector('.give');
  if (foot?.querySelector('[form=order][type=submit]')) return;
  event.preventDefault();
  foot?.querySelector<HTMLElement>('input, .primary')?.focus();
}

export interface OrderFoot extends Pick<Role, 'choosesDice'> {
  readonly history: History;
  readonly item: MenuItem;
  readonly form: Form;
  /** Whether the engine's dice are the main button, as they are if the engine rolled the last order. */
  readonly engineByDefault: boolean;
  give(engineRolls: boolean): void;
}

/** Repeats the values that the form suggested, since a small screen may have scrolled them out of sight. */
const recap = ({ fields }: Form): string =>
  fields
    .filter(({ suggested }) => suggested)
    .map(
      ({ label, value, options }) =>
        `${label}: ${options.find((option) => option.value === value)?.label ?? String(value)}`,
    )
    .join(' · ');

/** What an order would roll, and the buttons that give it. */
export function orderFoot(foot: OrderFoot): TemplateResult {
  const { history, item, form } = foot;
  const { diceFrom } = history.start;
  const odds = oddsOf(history, form);
  const rolls = odds
    ? odds.preview.rolls.length > 0
    : history.rules.orders.get(item.do)?.rolls !== undefined;
  const engine = diceFrom !== 'typed' && foot.choosesDice && (foot.engineByDefault || !rolls);
  const button = (label: string, byEngine: boolean): TemplateResult =>
    html`<button
      form="order"
      type=${rolls ? 'button' : 'submit'}
      class=${byEngine === engine ? 'primary' : ''}
      ?disabled=${!form.ready}
      @click=${() => foot.give(byEngine)}
    >
      ${label}
    </button>`;
  const barred = item.whyNot !== undefined && !form.ready && !form.value.force;

  return html`${barred ? html`<p class="notice bad" role="status">${sentence(item.whyNot)}</p>` : formStatus(form)}
    ${form.ready && rolls ? html`<small class="recap">${recap(form)}</small>` : nothing}
    ${odds && rolls ? rollsPreview(history, item.do, odds) : nothing}
    <div class="row answers">
      ${
        rolls && foot.choosesDice
          ? [
              diceFrom === 'typed' ? nothing : button('Engine rolls', true),
              button(diceFrom === 'engine' ? 'One roll at a time' : 'Throw at the table', false),
            ]
          : button(
              targetIn(form)?.value ? orderWords(history, item, form).title : item.summary,
              engine,
            )
      }
    </div>`;
}
