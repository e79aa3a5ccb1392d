import { type Field, type FormValues, type Form, formFor, reject } from '@broadside/engine';
import { chancesInWords } from '../terminal/preview';
import { colour, print, printBeside, warn } from '../terminal/output';
import { Cancelled, filledWith } from './fields';
import { FormPrompt } from './form-prompt';
import { withMissingDice } from './missing-dice';
import type { Prompt } from './prompt';

/** Takes an order from what is known of it to the log, by way of its form. */

/**
 * `line`: it was typed, and is given at once if it is whole. `try`: it is reviewed first.
 * `menu`: each field that leaves a choice is asked for, and then it is reviewed.
 */
export type EntryMode = 'line' | 'try' | 'menu';

export async function giveThroughForm(
  prompt: Prompt,
  begun: FormValues,
  mode: EntryMode,
): Promise<void> {
  const form = formFor(prompt.timeline, begun, prompt.recording.status?.seat);
  // An amendment may change many orders, so what it would do is always shown first.
  const typedWhole = mode === 'line' && form.missing.length === 0 && begun.do !== 'amend';
  const plain = form.fields.every(({ key, folded }) => key === 'ship' || folded !== undefined);
  if (typedWhole || (mode === 'menu' && plain && form.ready)) {
    // The odds of an order that the host would refuse are not worth showing.
    const forbidden = form.problems.find(({ code }) => code === 'forbidden');
    if (forbidden) reject(forbidden.message);
    printFilled(form);
    form.warnings.forEach(warn);
    return giveAtOnce(prompt, form.value);
  }
  await unlessCancelled(async () => {
    const order = await new FormPrompt(prompt, begun).complete({ confirming: mode === 'menu' });
    await give(prompt, order);
  });
}

/** Shows an order's pools and chances, and gives it. */
export function giveAtOnce(prompt: Prompt, order: unknown): Promise<void> {
  const preview = prompt.preview(order);
  const pools = preview.rolls.map(({ name, pool }) => `${name} ${pool}`).join(' · ');
  for (const line of [pools, ...chancesInWords(preview)].filter(Boolean)) printBeside('  ', line);
  return unlessCancelled(() => give(prompt, order));
}

async function give(prompt: Prompt, order: unknown): Promise<void> {
  const whole = await withMissingDice(prompt.timeline, order, prompt.keyboard);
  await prompt.record({ kind: 'order', order: whole, ask: true });
}

async function unlessCancelled(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    print('Nothing was recorded.', colour.dim);
  }
}

/** What a line came to, with all that was filled in or measured for it. */
function printFilled({ fields, value: order }: Form): void {
  // In an attack, the hint of an empty field is what was measured for it.
  const measured = ({ folded, hint }: Field): string | undefined =>
    'target' in order && folded === undefined ? hint : undefined;
  const filled = fields.flatMap((field) => {
    const value = filledWith(field) ?? measured(field);
    return value === undefined || field.kind === 'prose' ? [] : `${field.label}: ${value}`;
  });
  if (filled.length > 1) printBeside('  ', filled.join(' · '));
}
