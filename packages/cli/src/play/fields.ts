import {
  asNumber,
  type Field,
  quoted,
  reject,
  sameJson,
  textOf,
  valueFor,
} from '@broadside/engine';
import { colour, print } from '../terminal/output';
import { ranPromptCommand } from './prompt-commands';
import { picked, printList } from './list';
import type { Prompt } from './prompt';

/** One field of a form: what is in it, and asking for it. */

/** Someone has given up the order that they were filling in. */
export class Cancelled extends Error {}

/** A line for a form, or undefined if it was a command such as "state" and the question stands. */
export async function askInForm(
  prompt: Prompt,
  label: string,
  prose = false,
): Promise<string | undefined> {
  const line = await prompt.keyboard.ask(label);
  if (line.toLowerCase() === 'cancel') throw new Cancelled();
  // Someone's own words may well begin with "help" or "state".
  return !(prose && line.includes(' ')) && ranPromptCommand(prompt, line) ? undefined : line;
}

export function filledWith({ value, options }: Field): string | undefined {
  if (value === undefined) return undefined;
  if (value === null) return 'cleared';
  return options.find((option) => sameJson(option.value, value))?.label ?? textOf(value);
}

/** The field's new value, which is undefined if it is to be empty. It rejects a bad answer. */
export async function askFor(prompt: Prompt, field: Field): Promise<unknown> {
  const { label, kind, hint, required } = field;
  const now = filledWith(field);
  const notes = [
    kind === 'point' ? 'x,y' : hint,
    field.clearable && '"none" clears it',
    now === undefined ? !required && 'Enter leaves it empty' : `Enter for ${now}`,
    now !== undefined && !required && '"-" empties it',
  ].filter(Boolean);
  print(notes.length > 0 ? `${label} (${notes.join('; ')})` : label, colour.bold);
  if (kind === 'choice') printList(field.choices());

  const line = await askInForm(prompt, label, kind === 'prose');
  if (line === undefined) return askFor(prompt, field);
  if (line !== '' && line !== '-') return valueOf(field, line);
  const value = line === '' ? field.value : undefined;
  return value === undefined && required
    ? reject('this is needed; "cancel" gives the order up')
    : value;
}

function valueOf(field: Field, line: string): unknown {
  if (field.kind === 'choice') return picked(field.choices(), line).value;
  if (field.kind === 'number' && typeof asNumber(line) !== 'number')
    reject(`expected a number; found ${quoted(line)}`);
  return valueFor(field, line);
}
