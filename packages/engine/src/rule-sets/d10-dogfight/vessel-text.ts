import { matchKeyword } from '../../base/keywords';
import { LIMITS } from '../../base/limits';
import { reject } from '../../base/result';
import { plainSigns } from '../../schema/scalars';

/** Finds the vessels in the book's Markdown, or in text that was copied from its pages. */

const LABELS = ['size', 'hp', 'moduleHp', 'speed', 'crew', 'armour', 'shields', 'modules'] as const;
export type Label = (typeof LABELS)[number];

export interface Line {
  readonly text: string;
  readonly line: number;
}

export interface VesselText {
  readonly title: Line;
  readonly fields: Partial<Record<Label, Line>>;
  /** The dice at the head of its table, and the table's rows. */
  dice?: string;
  readonly rows: (Line & { readonly results: string })[];
}

const plain = (line: string): string =>
  plainSigns(line.slice(0, LIMITS.text))
    .replace(/<[^<>]{0,300}>|[*_`]{2,}|\{[^{}]{0,80}\}/g, '')
    .replace(/&nbsp;|\s+/g, ' ')
    .trim();

const FIELD = /^(?:[-*+•] ?)?(\p{L}[\p{L} ]{0,30}?) ?(?:\(\w+\))? ?: ?(.*)/u;
const TABLE_HEAD = /^\|? ?(\d{0,2}d\d{1,3}) ?\|? ?(?:module|location)s?\b/i;
const ROW = /^\|? ?(\d[\d ,-]{0,60}?) ?(?:\| ?| )(\p{L}[^|]*?) ?\|?$/u;

export function vesselsIn(source: string): VesselText[] {
  const vessels: VesselText[] = [];
  let title: Line | undefined;
  let open: { text: string } | undefined;
  let inTable = false;
  source.split(/\r\n?|\n/).forEach((written, index) => {
    const here = { text: plain(written), line: index + 1 };
    const { text } = here;
    let vessel = vessels.at(-1);
    const [, words, value = ''] = FIELD.exec(text) ?? [];
    const label = matchKeyword(
      words?.replace(/^shield$/i, 'shields').replace(/^hit points$/i, 'hp') ?? '',
      LABELS,
    );
    const [, results, place] = inTable ? (ROW.exec(text) ?? []) : [];
    const [, dice] = TABLE_HEAD.exec(text) ?? [];
    // A list of modules goes on below for as long as it is not another bullet.
    if (
      open &&
      text &&
      words === undefined &&
      !dice &&
      !/^[-*#|]/.test(text) &&
      open.text.length < LIMITS.text
    ) {
      open.text += ` ${text}`;
      return;
    }
    open = undefined;
    if (label) {
      if (!vessel || vessel.fields[label] || vessel.rows.length > 0) {
        vessel = { title: title ?? { text: '', line: here.line }, fields: {}, rows: [] };
        if (vessels.push(vessel) > LIMITS.finds)
          reject(`at most ${LIMITS.finds} vessels are imported at once`);
      }
      const field = { ...here, text: value };
      vessel.fields[label] = field;
      open = label === 'modules' ? field : undefined;
      title = undefined;
      inTable = false;
    } else if (vessel && dice) {
      vessel.dice = dice;
      inTable = true;
    } else if (results && place) vessel?.rows.push({ ...here, text: place, results });
    else if (
      text.startsWith('#') ||
      (words === undefined && /^[\p{L}\d].{0,58}[^.,]$/u.test(text) && !title?.text.startsWith('#'))
    )
      title = here;
  });
  return vessels;
}
