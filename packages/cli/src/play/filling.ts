import {
  type Field,
  type Filling,
  type Form,
  formatChance,
  formatProblem,
  formFor,
  giveOrder,
  type History,
  previewOrder,
  Refusal,
  unwrap,
} from '@broadside/engine';
import { printChange, printPreview } from '../terminal/change';
import { colour, complain, print, printBeside } from '../terminal/output';
import { askFor, askInForm, Cancelled, valueInWords } from './fields';
import { picked, printList } from './list';
import { type Table, tolerating } from './table';

/** Taking an order from what is known of it to the log, by way of its form. */

/**
 * `line`: it was typed, and is given at once if it is whole. `try`: it is looked over first.
 * `menu`: each field that leaves a choice is asked for, and then it is looked over.
 */
export type Manner = 'line' | 'try' | 'menu';

export async function giveThroughForm(table: Table, begun: Filling, manner: Manner): Promise<void> {
  const { timeline } = table;
  const form = formFor(timeline, begun);
  // An amendment cannot be undone, so what it would change is always shown first.
  const typedWhole = manner === 'line' && form.missing.length === 0 && begun.do !== 'amend';
  const plain = form.fields.every(({ key, folded }) => key === 'ship' || folded !== undefined);
  if (typedWhole || (manner === 'menu' && plain && form.ready)) {
    printFilled(form);
    if (!form.ready) throw new Refusal(form.problems);
    return giveAtOnce(table, form.value);
  }
  try {
    await give(table, await new Sitting(table, begun).complete(manner));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    print('Nothing was recorded.', colour.dim);
  }
}

/** Shows an order's pools and chance, and gives it. */
export function giveAtOnce(table: Table, order: unknown): Promise<void> {
  const { rolls, hit } = unwrap(previewOrder(table.timeline, order, { ask: true }));
  const facts = rolls.map(({ name, pool }) => `${name} ${pool}`);
  if (hit !== undefined) facts.push(`chance to hit ${formatChance(hit)}`);
  if (facts.length > 0) printBeside('  ', facts.join(' · '));
  return give(table, order);
}

const give = (table: Table, order: unknown): Promise<void> =>
  table.record((timeline, recording) => giveOrder(timeline, order, { ...recording, ask: true }));

/** What a line came to, with all that was filled in or measured for it. */
function printFilled({ fields }: Form): void {
  const filled = fields.flatMap((field) => {
    const value = valueInWords(field) ?? (field.folded === undefined ? field.hint : undefined);
    return value === undefined || field.kind === 'prose' ? [] : `${field.label}: ${value}`;
  });
  if (filled.length > 1) printBeside('  ', filled.join(' · '));
}

const MORE = { value: 'more', label: 'More fields' };

/** The filling in of one form. */
class Sitting {
  #unfolded = false;

  constructor(
    private readonly table: Table,
    private given: Filling,
  ) {}

  get #form(): Form {
    return formFor(this.table.timeline, this.given);
  }

  /** The whole order, once someone has said that it is to be given. */
  async complete(manner: Manner): Promise<Filling> {
    const leavesChoice = (field: Field): boolean =>
      field.kind !== 'choice' || field.choices().filter(({ whyNot }) => !whyNot).length > 1;
    await this.#askAll((field) => manner === 'menu' && field.suggested && leavesChoice(field));

    let order: Filling | undefined;
    while (!order) {
      await this.#askAll(() => false);
      await tolerating(async () => {
        order = await this.#lookOver();
      });
    }
    return order;
  }

  /** Asks for each field that is missing, and for those others that are `wanted`. */
  async #askAll(wanted: (field: Field) => boolean): Promise<void> {
    for (;;) {
      const { fields, missing } = this.#form;
      const field = fields.find((one) => (missing.includes(one) && !this.#waits(one)) || wanted(one));
      if (!field) return;
      if (missing.includes(field)) checkAnyLegal(field);
      await tolerating(() => this.#ask(field));
    }
  }

  /** An amendment's reason is asked for once the correction has been made. */
  #waits({ key }: Field): boolean {
    return key === 'why' && this.given.do === 'amend';
  }

  async #ask(field: Field): Promise<void> {
    this.given = field.with(await askFor(this.table, field));
  }

  /** Shows the order, and either changes one field or gives the order back as final. */
  async #lookOver(): Promise<Filling | undefined> {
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
    if (form.ready) printOutlook(this.table.timeline, form.value);
    for (const problem of form.problems) complain(formatProblem(problem));
    const go = form.problems.length > 0 ? '' : `Enter ${form.ready ? 'gives the order' : 'goes on'}. `;
    print(`${go}A number changes that field, and "cancel" gives up.`, colour.dim);

    const line = await askInForm(this.table, String(this.given.do));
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
  const value = valueInWords(field);
  if (value === undefined) return field.hint === undefined ? '-' : `- (${field.hint})`;
  return field.suggested ? `${value} (filled in)` : value;
}

const foldedHeadings = ({ fields }: Form): string =>
  [...new Set(fields.flatMap(({ folded }) => folded ?? []))].join(', ').toLowerCase();

/** The pools and the chance to hit, or what an amendment would change. Nothing is drawn. */
function printOutlook(history: History, order: Filling): void {
  print();
  if (order.do !== 'amend')
    return printPreview(history, unwrap(previewOrder(history, order, { ask: true })));
  const trial = unwrap(giveOrder(history, order, { withoutDrawing: true }));
  print('It would come to this:', colour.bold);
  printChange(trial);
  if (trial.pending) print('From there on it depends on dice that the engine has yet to draw.');
}
