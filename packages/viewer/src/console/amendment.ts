import {
  changesBetween,
  type Form,
  type FormValues,
  type AmendmentPreview,
  textOf,
  type Timeline,
  type MissingDice,
  previewAmendment,
  unwrap,
} from '@broadside/engine';
import { nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { problemNotice, sentence } from '../kit/action-runner';
import { html } from '../kit/html';
import { lineOf } from '../model/telling';
import { diceEntry, type TypedDice } from './dice-entry';
import { formStatus } from './fields';

export interface AmendmentPanel {
  readonly history: Timeline;
  readonly form: Form;
  /** The dice typed so far for rolls that the amendment makes new or larger. */
  readonly more: readonly FormValues[];
  /** Replaces those dice with what a function returns, or shows why it refuses. */
  changeMore(next: () => readonly FormValues[]): void;
  give(order: FormValues): void;
}

/** The foot of Amend's form: what would change, the dice that are still needed, and the button. */
export function amendmentFoot(panel: AmendmentPanel): TemplateResult {
  const { history, form, more } = panel;
  const order = { ...form.value, ...(more.length > 0 && { more }) };
  // The preview is shown before the reason has been typed, so it makes do with any.
  const trial = { why: 'to see', ...order };
  const correcting = form.value.drop === true || Object.keys(form.value.set ?? {}).length > 0;
  const preview = correcting ? previewAmendment(history, trial) : undefined;
  const missing = preview?.ok ? preview.value.missing : null;
  const { diceFrom } = history.start;
  const asking = missing !== null && diceFrom !== 'engine';

  const record = ({ seq, roll }: MissingDice, { faces, total }: TypedDice): void =>
    panel.changeMore(() => {
      const next = [...more, { seq, roll, faces, total }];
      unwrap(previewAmendment(history, { ...trial, more: next }));
      return next;
    });
  const give = (event: Event): void => {
    event.preventDefault();
    panel.give(order);
  };
  const question = (dice: MissingDice): TemplateResult =>
    html`<div class="stack question" role="group" aria-label="Dice for the amendment">
      <p><b>${sentence(dice.prompt)}</b></p>
      ${diceEntry(dice.pool, (typed) => record(dice, typed), { asked: `${history.receipt} ${dice.prompt}`, totalWillDo: dice.whole })}
    </div>`;

  return html`${preview?.ok && !asking ? consequences(history, preview.value) : nothing}
    ${preview?.ok === false && form.ready ? problemNotice(preview.problems) : nothing}
    ${asking ? keyed(more, question(missing)) : nothing}
    <p class="muted" ?hidden=${more.length === 0}>
      Dice typed for this:
      ${more.map(({ roll, faces, total }) => `${String(roll)} ${textOf(faces ?? total)}`).join('; ')}.
      <button class="link" @click=${() => panel.changeMore(() => [])}>Type them again</button>
    </p>
    ${formStatus(form)}
    <div class="row answers" ?hidden=${missing !== null && diceFrom === 'typed'}>
      <button
        form="order"
        type=${missing ? 'button' : 'submit'}
        class=${missing && diceFrom === 'any' ? '' : 'primary'}
        ?disabled=${!form.ready}
        @click=${give}
      >
        ${missing ? 'Correct it, and the engine rolls the new dice' : 'Correct an earlier order'}
      </button>
    </div>`;
}

/** No dice are drawn for a preview, so that nobody sees rolls that are still to come. */
function consequences(
  history: Timeline,
  { change, skipped, missing }: AmendmentPreview,
): TemplateResult {
  const { pending, warnings, after } = change;
  const open = missing
    ? 'That depends on dice that the engine has yet to roll.'
    : pending && `That depends on a new choice, which will be asked next. ${pending.prompt}`;
  const changes = open
    ? [open]
    : changesBetween(history.rules, history.fold.battle, after.fold.battle);
  return html`<div
    class="notice consequences"
    tabindex="0"
    role="group"
    aria-label="This would change"
  >
    <h3 class="caption">This would change</h3>
    ${warnings.map((warning) => html`<p><b>${sentence(warning)}</b></p>`)}
    ${skipped.map(
      ({ seq, reason }) =>
        html`<p>
          <b>Order ${seq} would be skipped</b> (${lineOf(history, seq).text}): ${reason}.
        </p>`,
    )}
    ${changes.length > 0 ? changes.map((line) => html`<p>${line}</p>`) : 'Nothing on any sheet.'}
  </div>`;
}
