import { distance } from 'fastest-levenshtein';
import { skillNamed } from '../spec/book-skills';
import { unwrapped } from '../stat-block/markup';
import { Attribute } from '../terms';

/** Finds each die code on a character's sheet, with the words that say what it rates. */

export interface Rating {
  readonly words: string;
  /** With a `+` in front if it is so many dice above an attribute. */
  readonly code: string;
  readonly line: number;
  /** What stands on its line before an attribute's name. */
  readonly lead: string;
  /** The attribute that it rates, or `all` for every one. */
  readonly attribute: string | undefined;
  readonly misspelt: string | undefined;
}

const CODE =
  /(?<![\p{L}\d+])(?:(?:\+ ?)?(?:\d{1,2}|[Il]) ?[dD]6?(?: ?\+ ?\d(?![\ddD]))?|\+ ?[12])(?![\p{L}\d])/gu;
const ATTRIBUTES = [...Attribute.options, 'dexterity'];
const ATTRIBUTE = /(\ball (?:stats|attributes)(?: are)?(?: at)?|\p{L}+)[ .:=(-]*$/iu;

/** The parts of a sheet whose codes belong to something else, such as a blaster or a ship. */
const ASIDE =
  /\b(?:equipment|gear|weapons?|special abilities|capsule|background|description|crew skills?|craft|scale|hull) ?:/i;

/** No skill's name is longer than this. */
const REACH = 200;

export function* ratingsIn(text: string): Generator<Rating> {
  let [start, line, aside] = [0, 1, false];
  for (const { 0: code, index } of text.matchAll(CODE)) {
    const between = text.slice(start, index);
    const before = between.slice(-REACH);
    line += between.split('\n').length - 1;
    start = index + code.length;

    const [named = '', word = ''] = ATTRIBUTE.exec(before) ?? [];
    const at = before.length - named.length;
    const attribute = code.startsWith('+') ? undefined : attributeNamed(word.toLowerCase());
    const lead = before.slice(before.lastIndexOf('\n', at) + 1, at);
    const opens = attribute === 'all' || (attribute && /(?:^|[\v.]) ?$/.test(lead));
    aside = !opens && (aside || ASIDE.test(between));
    if (aside) continue;
    const misspelt =
      attribute && attribute !== 'all' && !attribute.startsWith(word.toLowerCase())
        ? word
        : undefined;
    yield {
      words: wordsBefore(before),
      code: code.replaceAll(' ', ''),
      line,
      lead,
      attribute,
      misspelt,
    };
  }
}

function attributeNamed(word: string): string | undefined {
  if (word.startsWith('all ')) return 'all';
  return ATTRIBUTES.find(
    (name) =>
      (word.length >= 3 && word.length <= 4 && name.startsWith(word)) || distance(word, name) <= 1,
  );
}

/** A name may be wrapped onto a second line, but the line above may also be a skill without a code. */
function wordsBefore(before: string): string {
  const [last = '', above = ''] = (
    before.split(/[,;]|\. |\b(?:except|skills|and) ?:? /i).at(-1) ?? ''
  )
    .replace(/[\s.:=(_-]+$/, '')
    .split(/[\n\v]+/)
    .map((part) => unwrapped(part).replace(/^[^\p{L}(]+/u, ''))
    .toReversed();
  const wrapped = `${above} ${last}`.trim();
  const { skill, special } = skillIn(wrapped);
  const goesOn = /^\p{Ll}/u.test(last) || (special && above.endsWith(':'));
  return skill && goesOn ? wrapped : last;
}

/** The skill in a rating's words, and whether they narrow it to a specialisation, as `piloting: X-wing` does. */
export function skillIn(words: string): { skill: string | undefined; special: boolean } {
  const [name = '', narrowed = ''] = words.replace(/^\([as]\) ?/i, '').split(/ ?[:(] ?| - /);
  return { skill: skillNamed(name), special: /\p{L}{2}|\d/u.test(narrowed) };
}
