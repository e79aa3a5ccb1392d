import { LIMITS } from '../../../base/limits';
import { reject } from '../../../base/result';
import { withoutCarriedCraft } from './carried';
import type { StatBlockField } from './fields';
import { shipTitle, weaponHeading } from './headings';
import type { Label } from './labels';
import { linesOf } from './markup';

/** Groups fields into ships and their weapons, by which labels they have and which come again. */

export type Fields = Partial<Record<Label, StatBlockField>>;

export interface WeaponBlock {
  /** The lines above it, which name it. */
  readonly heading: readonly string[];
  readonly line: number;
  readonly fields: Fields;
}

export interface ShipBlock {
  /** The unlabelled line above it, which may be its name. */
  readonly title: string;
  readonly line: number;
  readonly fields: Fields;
  readonly weapons: WeaponBlock[];
  /** The labels of further armaments, such as that of a refit, whose weapons are not among `weapons`. */
  readonly otherFits: StatBlockField[];
  /** Every field of the block, in order. */
  readonly all: StatBlockField[];
}

const OF_A_WEAPON: readonly Label[] = [
  'arc',
  'fireControl',
  'range',
  'damage',
  'ammo',
  'rateOfFire',
];
const OF_EITHER: readonly Label[] = ['scale', 'skill', 'crew', 'space'];
const OPENING: readonly Label[] = ['name', 'craft', 'model', 'type'];
const DESCRIBING: readonly Label[] = ['type', 'model', 'credit'];
const IGNORED: readonly Label[] = ['other', 'credit'];
const NEUTRAL: readonly Label[] = [...IGNORED, ...OF_EITHER, 'name', 'type', 'model'];

/** How many fields ahead to look for one that shows whether a ship or a weapon is beginning. */
const LOOK_AHEAD = 12;

export function blocksOf(found: readonly StatBlockField[]): ShipBlock[] {
  const fields = withoutCarriedCraft(found);
  const ships: ShipBlock[] = [];
  let weapon: WeaponBlock | undefined;
  for (const [index, field] of fields.entries()) {
    const { label, line } = field;
    let ship = ships.at(-1);
    if (IGNORED.includes(label)) continue;
    // A weapon may have a `Name:` or a `Type:` too.
    if (ship?.fields.hull && OPENING.includes(label) && weaponFollows(fields, index)) continue;

    const heading = headingAt(fields, index);
    const goesOn = weapon && !weapon.fields[label] && !(weapon.fields.damage && heading.length > 0);
    const armed = weapon ?? ship?.fields.weapons ?? ship?.fields[label];
    const shared =
      OF_EITHER.includes(label) && armed && (goesOn === true || weaponFollows(fields, index));
    if (ship && (shared || OF_A_WEAPON.includes(label))) {
      if (!weapon || !goesOn) {
        cutHeading((weapon ?? ship).fields, fields[index - 1], heading);
        weapon = { heading, line, fields: {} };
        if (ship.otherFits.length === 0) ship.weapons.push(weapon);
        if (ship.weapons.length > LIMITS.list) reject(`a ship has at most ${LIMITS.list} weapons`);
      }
      weapon.fields[label] = field;
    } else {
      if (!ship || opensAnother(ship, fields, index)) {
        const title = titleAt(fields, index);
        if (ship) cutHeading((weapon ?? ship).fields, fields[index - 1], [title]);
        ship = { title, line, fields: {}, weapons: [], otherFits: [], all: [] };
        if (ships.push(ship) > LIMITS.ships)
          reject(`at most ${LIMITS.ships} ships are imported at once`);
      }
      if (label === 'weapons' && ship.weapons.length > 0 && isAnotherFit(field))
        ship.otherFits.push(field);
      // A label with nothing after it, such as `Dimensions:`, is a heading for what follows.
      if (!ship.fields[label] || isBare(ship.fields[label])) ship.fields[label] = field;
      weapon = undefined;
    }
    ship.all.push(field);
  }
  return ships;
}

const isBare = ({ label, text }: StatBlockField): boolean => text === '' && label !== 'weapons';

/** The heading of a weapon that would begin at a field. It stands above the weapon's `Type:` and `Model:`. */
function headingAt(fields: readonly StatBlockField[], index: number): string[] {
  let at = index;
  while (index - at < LOOK_AHEAD && DESCRIBING.includes(fields[at - 1]?.label ?? 'other')) at--;
  const previous = fields[at - 1]?.label;
  return weaponHeading(fields[at]?.before ?? '', previous === 'weapons' || previous === 'name');
}

/** Takes a heading off the end of the field in whose text it stands. */
function cutHeading(
  fields: Fields,
  previous: StatBlockField | undefined,
  [first]: readonly string[],
): void {
  const at = first ? (previous?.text.lastIndexOf(first) ?? -1) : -1;
  if (previous && at > 0 && fields[previous.label] === previous)
    fields[previous.label] = { ...previous, text: previous.text.slice(0, at).trim() };
}

/** A ship's title stands above its first label, or above the credits that come before that. */
function titleAt(fields: readonly StatBlockField[], index: number): string {
  for (let at = index; ; at--) {
    const { label, before = '' } = fields[at] ?? {};
    // The first word of `Original Designer:` is no title.
    const text = label === 'credit' && at > 0 ? linesOf(before).slice(0, -1).join('\n') : before;
    const title = shipTitle(text, at > 0);
    if (title || fields[at - 1]?.label !== 'credit') return title;
  }
}

/** The next label that belongs only to a ship or only to a weapon. */
const nextTelling = (fields: readonly StatBlockField[], index: number): Label | undefined =>
  fields.slice(index, index + LOOK_AHEAD).find(({ label }) => !NEUTRAL.includes(label))?.label;

function weaponFollows(fields: readonly StatBlockField[], index: number): boolean {
  const label = nextTelling(fields, index);
  return label !== undefined && OF_A_WEAPON.includes(label);
}

function opensAnother(ship: ShipBlock, fields: readonly StatBlockField[], index: number): boolean {
  const { label = 'other', words = '', text = '' } = fields[index] ?? {};
  // In prose, "hull:" has no capital letter and no figure after it.
  if (/^[a-z]/.test(words) && !/^\d/.test(text) && /^[A-Z]/.test(ship.fields.hull?.words ?? ''))
    return false;
  const earlier = ship.fields[label];
  if (earlier && !isBare(earlier) && ['craft', 'scale', 'length', 'hull'].includes(label))
    return true;
  if (!OPENING.includes(label) || nextTelling(fields, index) === undefined) return false;
  return 'hull' in ship.fields || followsStub(ship, fields, index);
}

/** Whether a name comes after the figures of a named ship that has no hull, and so is the next one's. */
function followsStub(
  { fields: stub }: ShipBlock,
  fields: readonly StatBlockField[],
  index: number,
): boolean {
  const [previous, field] = [fields[index - 1], fields[index]];
  if (!previous || !field || field.label === 'type' || !(stub.name ?? stub.craft ?? stub.model))
    return false;
  if ([...OPENING, 'credit'].includes(previous.label)) return false;
  const ahead = fields.slice(index, index + LOOK_AHEAD).map(({ label }) => label);
  const hasGap = (one: StatBlockField): boolean => /\n\s*\n/.test(one.before);
  return (
    (hasGap(field) && !hasGap(previous)) ||
    (stub.scale !== undefined &&
      ahead.includes('scale') &&
      !ahead.slice(0, ahead.indexOf('scale')).includes('hull'))
  );
}

const ADDS_WEAPONS = /contin|cont\b|secondary|addition|defen[cs]|anti-/i;
const REPLACES_WEAPONS =
  /\(.*\)$|\b(?:before|after|as|when|prior|post|pre|refit\w*|variant|upgraded?|modified|alternat\w+|optional|later?|mk|mark)\b/i;

/** Whether a second list of weapons replaces the first, unlike `Secondary weapons`, which adds to it. */
function isAnotherFit({ words, before }: StatBlockField): boolean {
  const lines = linesOf(before);
  const said = `${lines.length > 1 ? (lines.at(-1) ?? '') : ''} ${words}`.slice(-100);
  return REPLACES_WEAPONS.test(said) && !ADDS_WEAPONS.test(said);
}
