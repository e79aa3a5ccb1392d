import { distance } from 'fastest-levenshtein';
import { quoted } from '../../../base/words';
import { type Arc, ARCS } from '../terms';
import { linesOf } from './markup';

/** Turns the text of a fire arc into numbers and the few words that matter. */

export type ArcWord = Arc | 'turret' | 'above' | 'sides' | 'each' | 'batteries';
export type ArcToken = ArcWord | number;

const SPELLINGS: Record<ArcWord, string> = {
  front: 'front fore forward forwards fwd bow nose ahead',
  left: 'left port portside',
  right: 'right starboard stbd',
  rear: 'rear back aft stern backward backwards rearward tail',
  turret: 'turret turrets turreted all any omni',
  above: 'dorsal ventral top bottom',
  sides: 'side sides broadside broadsides lateral flank flanks',
  each: 'each per',
  batteries: 'battery batteries',
};
const MEANINGS = new Map(
  Object.entries(SPELLINGS).flatMap(([word, all]) =>
    all.split(' ').map((one) => [one, word as ArcWord]),
  ),
);

/** Words that may stand among arcs and change nothing. */
const FILLER =
  /^(?:a|an|and|or|on|in|to|at|the|of|x|with|only|both|plus|fixed|facing|firing|fire|linked|mounted|mounts?|arcs?|guns?|cannons?|lasers?|launchers?|tubes?|banks?|degrees?|partial|full|separately)$/;

/** The arcs that are long enough to be told from a slip, and the ordinary words that are a letter from one. */
const LONG_ARCS = ['front', 'left', 'right', 'rear', 'back', 'turret', 'forward', 'starboard'];
const NOT_SLIPS = /^(?:[elfnmst]ight|lift|loft|[nyhgb]ear|[rpl]ack)$/;

function intendedArc(word: string): string | undefined {
  const letters = (text: string): string => Array.from(text).sort().join('');
  const isSlip = (arc: string): boolean =>
    distance(word, arc) === 1 || letters(word) === letters(arc);
  return NOT_SLIPS.test(word) || word.length > 12 ? undefined : LONG_ARCS.find(isSlip);
}

const wordsIn = (text: string): string[] => text.match(/\d+(?:d\b)?|[a-z]+/g) ?? [];
const isArcWord = (word: string): boolean =>
  /^\d+$/.test(word) || MEANINGS.has(word) || FILLER.test(word) || intendedArc(word) !== undefined;

/** A field's first line, and the lines below it for as long as they hold nothing but arcs. */
export function arcText(written: string): string {
  const [first = '', ...rest] = linesOf(written.toLowerCase()).filter(Boolean);
  const isOpen = first.lastIndexOf('(') > first.lastIndexOf(')');
  const end = rest.findIndex(
    (line, index) => !(isOpen && index === 0) && !wordsIn(line).every(isArcWord),
  );
  return [first, ...rest.slice(0, end < 0 ? undefined : end)].join(' ');
}

const EXCEPT = /\b(?:but(?: not)?|except(?: for)?|excluding|save|other than|not)\b([^()]*)/;

/** Spells out the arcs that `all but rear` leaves. */
export function withoutExceptions(text: string): string {
  const [, barred = ''] = EXCEPT.exec(text) ?? [];
  const meanings = (part: string): (ArcWord | undefined)[] =>
    wordsIn(part.replace(/\b360\b/, 'all')).map((word) => MEANINGS.get(word));
  const [before, but] = [text.slice(0, text.search(EXCEPT)), meanings(barred)];
  const left = ARCS.filter(
    (arc) => !but.includes(arc) && !(but.includes('sides') && (arc === 'left' || arc === 'right')),
  );
  if (left.length === ARCS.length || !wordsIn(barred).every(isArcWord)) return text;
  // The exception is to the last group, as in "2 front, 4 in any but rear".
  const groups = before.replace(/[\s,(]+$/, '').split(',');
  const last = groups.pop() ?? '';
  if (meanings(last).some((word) => word && word !== 'turret')) return before;
  return [...groups, `${/^\s*(?!360)\d+/.exec(last)?.[0] ?? ''} ${left.join('/')}`].join();
}

export function arcTokens(text: string, warn: (what: string) => void): ArcToken[] {
  const withoutRemarks = text
    .replace(/\b360\b/g, 'all')
    .replace(/\([^()]*\)?|\[[^[\]]*\]/g, (remark) => {
      // An arc in a remark, as in "Turret (may be fixed to the front)", is not where the guns bear.
      if (wordsIn(remark).every(isArcWord)) return remark;
      warn(`the remark ${quoted(remark)} is not read as an arc`);
      return ' ';
    });
  const unknown: string[] = [];
  const tokens = wordsIn(withoutRemarks).flatMap((word): ArcToken[] => {
    if (/^\d+$/.test(word)) return [Number(word)];
    const meaning = MEANINGS.get(word);
    if (meaning || FILLER.test(word)) return meaning ? [meaning] : [];
    const meant = intendedArc(word);
    if (meant) warn(`${quoted(word)} is read as ${meant}`);
    else unknown.push(word);
    const mended = MEANINGS.get(meant ?? '');
    return mended ? [mended] : [];
  });
  if (unknown.length > 0 && tokens.some((token) => typeof token === 'string'))
    warn(`${quoted(unknown.join(' '))} is no arc, so it is left out`);
  return tokens;
}
