import { wordsOf } from '../../../base/keywords';
import { linesOf, unwrapped } from './markup';

/** Finds the names of ships and weapons. They have no label, so each ends the text of the field before it. */

const UNITS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const IN_WORDS = `(?:${TENS.join('|')})(?:[- ](?:${UNITS.slice(0, 9).join('|')})\\b)?|${UNITS.toReversed().join('|')}`;
export const NUMBER = String.raw`\d{1,3}(?:,\d{3}){1,2}|\d{1,7}|(?:(?:a|${IN_WORDS}) )?(?:hundred(?: (?:and )?(?:${IN_WORDS}))?|dozen)|(?:a )?pair of|${IN_WORDS}`;

const FACTORS = new Map([
  ['hundred', 100],
  ['dozen', 12],
  ['pair', 2],
]);

export const numberIn = (written: string): number =>
  /^\d/.test(written)
    ? Number(written.replaceAll(',', ''))
    : wordsOf(written).reduce((sum, word) => {
        const factor = FACTORS.get(word);
        if (factor) return (sum || 1) * factor;
        return sum + (TENS.includes(word) ? 10 * TENS.indexOf(word) + 20 : UNITS.indexOf(word) + 1);
      }, 0);

/** What makes the number before it a weapon's size or power, as in `30 mm`. */
const MEASURE = String.raw`(?:[mc]?m|(?:milli|centi)?met(?:er|re)|in\.|inch|cal|calib(?:er|re)|pounder|k?g|[kmgt][wj]|(?:kilo|mega|giga|tera)?(?:watt|ton|joule)|degree|barrel(?:l?ed)?)(?![\p{L}-])`;

/** `12 Turbolasers`, `12x Turbolasers`, `Two 30 mm Cannons`. */
export const COUNT = new RegExp(
  String.raw`^\(?(${NUMBER})\)?(?: ?[x×])? (?!${MEASURE})(?=\p{L}|[\d.]{1,6}[ -]?${MEASURE})`,
  'iu',
);

const WEAPON_WORD =
  /laser|cannon|blaster|missile|torpedo|launcher|tube|batter|tractor|projector|turret|\bguns?\b|\bions?\b|bomb|rocket|driver|beam|mine/i;

/** Lines that say something about a weapon without naming one. */
const REMARKS = [
  // A bracket, the end of one, an unknown label, or a sentence.
  /^[([](?!\d+\) )|^[^()]*\)$|^[^([]*:.|^(?:\S+ ){4}.*\.$/,
  // Ammunition, such as "16 missiles carried". In brackets after a name it is no line of its own.
  /^[^([,]*\b(?:carried|carries|each|apiece|per|total|stored|in (?:the )?magazine|reloads?|shots|rounds|ammo|ammunition)\b/i,
  // A skill whose label has been lost.
  /^(?:(?:capital ship|starship|ss) gunnery|missile weapons|vehicle blasters|blaster artillery)\b/i,
];
const isRemark = (line: string): boolean => REMARKS.some((remark) => remark.test(line));

/** The last short line before a ship's first label that is not the value of an earlier one. */
export function shipTitle(before: string, afterLabel: boolean): string {
  const lines = linesOf(before).slice(afterLabel ? 1 : 0);
  return lines.findLast((line) => /^[^:]{0,79}[^:.]$/.test(line)) ?? '';
}

/** On one line, a weapon's name begins with its count, or follows a die code or a bracket. */
const RUN_ON =
  /(?<=[^\s(] )\d[\d,]{0,8}x? ?\p{Lu}(?![+\s]).*|(?<=(?:\dD(?:\+\d)?|\))[.,;]? )\p{Lu}.*/u;

/** A weapon's name with any remarks below it, as the lines that they were written on. */
export function weaponHeading(before: string, opensWeapons: boolean): string[] {
  const [first = '', ...rest] = linesOf(before.trimEnd());
  // A remark straight after `Weapons:` is about them all.
  const lines = (opensWeapons ? [first.replace(/^\(\D[^()]*\) */, ''), ...rest] : rest).filter(
    Boolean,
  );
  if (lines.length === 0)
    return RUN_ON.exec(first.replace(/\(.*?\)(?=.*\p{Lu})/u, ')'))?.slice(0, 1) ?? [];

  const last = (test: (line: string) => boolean): number =>
    lines.findLastIndex((line) => test(spaced(line)) && !isRemark(line));
  const isName = (line: string): boolean => /^[\p{Lu}\d]/u.test(line) || COUNT.test(line);
  const named = last((line) => isName(line) && WEAPON_WORD.test(line) && !isAmmunition(line));
  // A name that is wrapped, as in "36 Heavy" and "Turbolasers", begins on its counted line.
  const counted = last((line) => COUNT.test(line) && !(named >= 0 && isAmmunition(line)));
  const start = [counted, named, last(isName), last(() => true)].find((index) => index >= 0);
  return start === undefined ? [] : lines.slice(start);
}

/** `6 torpedoes` in lower case, beside a line that names a weapon, is what a weapon carries. */
const isAmmunition = (line: string): boolean =>
  /^\d+ [a-z ]*\b(?:missiles|torpedoes|bombs|rockets|warheads|mines)\b(?! ?[a-z]*(?:launcher|tube|rack))/.test(
    line,
  );

/** Takes off a list's `1)` or `1.`, which is no count, and puts back the space that `2Laser Cannons` has lost. */
const spaced = (line: string): string =>
  line.replace(/^\d{1,2}[.)] ?(?=\p{L}|(?<= )\d)/u, '').replace(/^(\d+x?)(?=\p{Lu}\p{Ll})/u, '$1 ');

/** The lines of a heading that are its name, without the remarks below it. */
export function nameIn([first = '', ...rest]: readonly string[]): string {
  const end = rest.findIndex((line) => isRemark(line) || isAmmunition(line));
  return unwrapped([spaced(first), ...rest.slice(0, end < 0 ? undefined : end)].join(' '));
}
