import type { StatBlockField } from './fields';
import { linesOf } from './markup';

/** A heading for the craft that a ship carries, whose labels are not the ship's own. */
const CARRIES =
  /\b(?:hangars?|bays?|carrie[ds]|complement|(?:support|auxiliary|small|landing) craft|shuttles?|pods?)\b[^:]{0,20}:$/i;

/** The line above a field, which may itself be a label with nothing after it. */
const headingOf = ({ before }: StatBlockField, previous: StatBlockField): string =>
  linesOf(before).findLast(Boolean) ?? `${previous.words}:`;

/** Leaves out what is indented under such a heading or, with no indent, the labels there that the ship has had. */
export function withoutCarriedCraft(fields: readonly StatBlockField[]): StatBlockField[] {
  const had = new Set<string>();
  let carried: { indent: number | undefined; labels: Set<string> } | undefined;
  return fields.filter((field, index) => {
    const { label, indent, before } = field;
    const previous = fields[index - 1];
    const apart = /\n\s*\n\s*$/.test(before);
    if (previous && !apart && CARRIES.test(headingOf(field, previous)))
      carried = { indent: indent > previous.indent ? indent : undefined, labels: new Set() };
    const within =
      carried?.indent === undefined
        ? !apart && had.has(label) && carried?.labels.has(label) === false
        : indent >= carried.indent;
    if (within) carried?.labels.add(label);
    else {
      carried = undefined;
      // A ship's hull comes late, so labels that follow it are its weapons' or the next ship's.
      if (label === 'hull') had.clear();
      else had.add(label);
    }
    return !within;
  });
}
