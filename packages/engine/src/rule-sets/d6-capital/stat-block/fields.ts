import { intendedLabel, LABEL, type Label, labelIn } from './labels';
import { plainCharacters, withoutMarkup } from './markup';
import { withTablesAsLines } from './tables';

/** Finds the labels in pasted text. Whatever lies between two labels is the first one's text. */

/** No field needs more of its text than this, at either end. */
const REACH = 1000;

export interface StatBlockField {
  readonly label: Label;
  /** The label as it was written. */
  readonly words: string;
  readonly line: number;
  readonly text: string;
  /** The end of the text before the label, where the name of a ship or a weapon may be. */
  readonly before: string;
  /** How far in its line begins. */
  readonly indent: number;
  /** The label that `words` was taken for, if it is misspelt. */
  readonly intended: string | undefined;
}

export function* fieldsOf(pasted: string): Generator<StatBlockField> {
  const marked = plainCharacters(pasted);
  const indents = marked.split('\n').map((one) => one.search(/[^\s*:#>•-]|$/));
  const plain = withoutMarkup(withTablesAsLines(marked));
  const { text, misspelt } = withLabelsMended(plain);
  let open: Omit<StatBlockField, 'text'> | undefined;
  let line = 1;
  let start = 0;
  let counted = 0;
  const upTo = (end: number): string => text.slice(start, Math.min(end, start + REACH)).trim();
  for (const match of text.matchAll(LABEL)) {
    const { 0: written, index } = match;
    if (open) yield { ...open, text: upTo(index) };
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    const words = written.replace(/[:=]$/, '').trim();
    const typo = misspelt.get(index);
    const before = text.slice(Math.max(start, index - REACH), index);
    open = {
      label: labelIn(match),
      words: typo ?? words,
      intended: typo && words,
      line,
      before,
      indent: indents[line - 1] ?? 0,
    };
    start = index + written.length;
  }
  if (open) yield { ...open, text: upTo(text.length) };
}

/** The text with each misspelt label put right, and what was written, by its place in the new text. */
function withLabelsMended(plain: string): { text: string; misspelt: Map<number, string> } {
  const misspelt = new Map<number, string>();
  let growth = 0;
  const text = plain.replace(
    /(?<=^|[\n\v])[a-z][a-z ]{3,22}[a-z](?= ?:)/gi,
    (words, offset: number) => {
      const label = intendedLabel(words);
      if (label === undefined) return words;
      misspelt.set(offset + growth, words);
      growth += label.length - words.length;
      return label;
    },
  );
  return { text, misspelt };
}
