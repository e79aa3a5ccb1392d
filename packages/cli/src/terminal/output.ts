import { formatProblem, type Line, plainData, plainLine, type Problem } from '@broadside/engine';
import picocolors from 'picocolors';

/** All that is printed goes through here, so that no one's text reaches a terminal as a command. */

const coloursFor = (stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> =>
  picocolors.createColors(
    stream.isTTY ? !process.env.NO_COLOR && process.env.TERM !== 'dumb' : false,
  );

export const colour = coloursFor(process.stdout);
const errorColour = coloursFor(process.stderr);

type Paint = (text: string) => string;
const unpainted: Paint = (text) => text;

/** Breaks a line between words to fit the terminal. Output that is piped keeps its lines whole. */
function wrapped(text: string, indent: number): string {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns, 110) - indent - 1 : 0;
  if (width < 30) return text;
  return text.replace(
    new RegExp(`(?=.{${width + 1}})(.{1,${width}}) |(.+)`, 'g'),
    (all, head?: string) => (head === undefined ? all : `${head}\n${' '.repeat(indent)}`),
  );
}

export function print(text = '', paint: Paint = unpainted): void {
  process.stdout.write(`${paint(wrapped(plainLine(text), 0))}\n`);
}

/** A line with a label in the margin, and its text hanging beside that. */
export function printBeside(label: string, text: string, paint: Paint = unpainted): void {
  const margin = plainLine(label);
  process.stdout.write(`${colour.dim(margin)}${paint(wrapped(plainLine(text), margin.length))}\n`);
}

/** A longer label pushes its own text along, and not the whole column. */
const WIDEST_LABEL = 28;

/** Labelled lines, with their texts in one column. */
export function printTable(rows: readonly (readonly [label: string, text: string])[]): void {
  const width = Math.min(WIDEST_LABEL, Math.max(0, ...rows.map(([label]) => label.length)));
  for (const [label, text] of rows) printBeside(`  ${label.padEnd(width)}  `, text);
}

/** Room for the usual labels of a sheet. A weapon's name may take more. */
const SHEET_LABEL = 11;

export function printLines(lines: readonly Line[]): void {
  for (const { role, label = '', text, struck } of lines) {
    const paint: Paint = struck ? (plain) => colour.dim(colour.strikethrough(plain)) : unpainted;
    if (role === 'item' && label.endsWith(':'))
      printBeside(`  ${label.padEnd(SHEET_LABEL)} `, text);
    else if (role === 'item') printBeside(`${label.padStart(5)}  `, text, paint);
    else if (role === 'detail') printBeside(`${label.padStart(11)}  `, text, colour.dim);
    else {
      if (role !== 'title') print();
      print(text, role === 'paragraph' ? unpainted : colour.bold);
    }
  }
}

export function printJson(value: unknown): void {
  process.stdout.write(`${plainData(JSON.stringify(value, null, 2))}\n`);
}

export function printReceipt(receipt: string): void {
  print(`Receipt: ${receipt}`, colour.dim);
}

/** A seat's link may stand where a log's path does, and its token must stay out of what is printed. */
export const withoutToken = (text: string): string =>
  text.replace(/(?:#|%23)seat(?:=|%3D)[\w-]+/gi, '');

const messageLine = (text: string): string => plainLine(withoutToken(text));

/** A notice or a warning, on standard error. */
export function warn(text: string): void {
  process.stderr.write(`${errorColour.yellow(messageLine(text))}\n`);
}

export function warnOf(problems: readonly Problem[], file: string): void {
  for (const problem of problems) warn(formatProblem(problem, file));
}

export function complain(text: string): void {
  process.stderr.write(`${errorColour.red(messageLine(text))}\n`);
}
