import {
  type Field,
  type FormValues,
  type Form,
  formatProblem,
  formFor,
  previewAmendment,
  Refusal,
  unwrap,
} from '@broadside/engine';
import { printChange } from '../terminal/change';
import { printPreview } from '../terminal/preview';
import { colour, complain, print, warn } from '../terminal/output';
import { askFor, askInForm, filledWith } from './fields';
import { picked, printList } from './list';
import { type Prompt, reportingRefusals } from './prompt';

const MORE = { value: 'more', label: 'More fields' };

/** Asks for the fields of one order's form, and lets them be reviewed and changed. */
export class FormPrompt {
  #unfolded = false;

  constructor(
    private readonly prompt: Prompt,
    private given: FormValues,
  ) {}

  get #form(): Form {
    return formFor(this.prompt.timeline, this.given, this.prompt.recording.status?.seat);
  }

  /** The whole order, once someone has said to give it. `confirming` asks about suggested values too. */
  async complete({ confirming }: { readonly confirming: boolean }): Promise<FormValues> {
    const leavesChoice = (field: Field): boolean =>
      field.kind !== 'choice' || field.choices().filter(({ whyNot }) => !whyNot).length > 1;
    await this.#askAll((field) => confirming && field.suggested && leavesChoice(field));

    let order: FormValues | undefined;
    while (!order) {
      await this.#askAll(() => false);
      await reportingRefusals(async () => {
        order = await this.#review();
      });
    }
    return order;
  }

  /** Asks for each field that is missing, and for those others that are `wanted`. */
  async #askAll(wanted: (field: Field) => boolean): Promise<void> {
    for (;;) {
      const { fields, missing } = this.#form;
      const field = fields.find(
        (one) => (missing.includes(one) && !this.#waits(one)) || wanted(one),
      );
      if (!field) return;
      if (missing.includes(field)) checkAnyLegal(field);
      await reportingRefusals(() => this.#ask(field));
    }
  }

  /** The reason for a correction is asked for once the correction has been made. */
  #waits({ key }: Field): boolean {
    return key === 'why' && (this.given.do === 'amend' || this.given.do === 'ruling');
  }

  async #ask(field: Field): Promise<void> {
    this.given = field.with(await askFor(this.prompt, field));
  }

  /** Shows the order, and either changes one field or gives the order back as final. */
  async #review(): Promise<FormValues | undefined> {
    const form = this.#form;
    const shown = form.fields.filter(
      ({ folded, value }) => this.#unfolded || folded === undefined || value !== undefined,
    );
    const entries = [
      ...shown.map((field) => ({ value: field.key, label: field.label, hint: stateOf(field) })),
      ...(shown.length < form.fields.length ? [{ ...MORE, hint: foldedHeadings(form) }] : []),
    ];
    print();
    printList(entries);
    if (form.ready) printWhatFollows(this.prompt, form.value);
    form.warnings.forEach(warn);
    for (const problem of form.problems) complain(formatProblem(problem));
    const go =
      form.problems.length > 0 ? '' : `Enter ${form.ready ? 'gives the order' : 'goes on'}. `;
    print(`${go}A number changes that field, and "cancel" gives up.`, colour.dim);

    const line = await askInForm(this.prompt, String(this.given.do));
    if (line === undefined) return undefined;
    if (line === '') {
      for (const field of form.missing.slice(0, 1)) await this.#ask(field);
      return form.ready ? form.value : undefined;
    }
    const field = shown[entries.indexOf(picked(entries, line))];
    if (field) await this.#ask(field);
    else this.#unfolded = true;
    return undefined;
  }
}

/** A field with no legal choice cannot be filled in, so its order is refused. */
function checkAnyLegal(field: Field): void {
  const reasons = field.choices().map(({ whyNot }) => whyNot);
  if (field.kind !== 'choice' || reasons.includes(undefined)) return;
  const [message = `there is no ${field.label.toLowerCase()} to choose`] = reasons;
  throw new Refusal([{ message }]);
}

function stateOf(field: Field): string {
  const value = filledWith(field);
  if (value === undefined) return field.hint === undefined ? '-' : `- (${field.hint})`;
  return field.suggested ? `${value} (filled in)` : value;
}

const foldedHeadings = ({ fields }: Form): string =>
  [...new Set(fields.flatMap(({ folded }) => folded ?? []))].join(', ').toLowerCase();

/** The pools and the chance to hit, or what an amendment would change. Nothing is drawn. */
function printWhatFollows(prompt: Prompt, order: FormValues): void {
  const history = prompt.timeline;
  print();
  if (order.do !== 'amend' && order.do !== 'reverse') {
    printPreview(history, prompt.preview(order), order);
    return;
  }
  const { change, missing } = unwrap(previewAmendment(history, order));
  print('It would come to this:', colour.bold);
  printChange(change);
  if (missing)
    print(`From there on it depends on dice that are yet to be thrown. ${missing.prompt}`);
  else if (change.pending?.kind === 'choice')
    print(`From there on it depends on a new choice. ${change.pending.prompt}`);
}
