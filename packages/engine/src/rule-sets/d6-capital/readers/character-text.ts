import { nearestKeyword } from '../../../base/keywords';
import { LIMITS } from '../../../base/limits';
import { reject } from '../../../base/result';
import { listed, quoted } from '../../../base/words';
import type { Find, Warn } from '../../../rules/reader';
import { pipsOf } from '../spec';
import { dieCode } from '../stat-block/values';
import { tidyName } from '../stat-block/names';
import { Attribute, SKILLS } from '../terms';
import { attributeOf, characterOf, codeOfPips, specialisationLeftOut } from './character';
import { type Rating, ratingsIn, skillIn } from './ratings';

/** Reads D6 characters as the books print them, and as players type them. */

/** A character, with the line that their sheet ends on. */
export interface FoundCharacter extends Find {
  readonly lastLine: number;
}

const SHIP_LABEL = /(?:^|\v)(?:craft|model|scale|hull|fire arc|fire control) ?:/i;

export function charactersIn(text: string): FoundCharacter[] {
  const lines = text.split('\n');
  const groups: Rating[][] = [];
  let seen = new Set<string>();
  for (const rating of ratingsIn(text)) {
    const { attribute } = rating;
    if (attribute && (groups.length === 0 || seen.has(attribute) || attribute === 'all')) {
      if (groups.push([]) > LIMITS.finds) reject(`at most ${LIMITS.finds} are imported at once`);
      seen = new Set();
    }
    if (attribute) seen.add(attribute);
    groups.at(-1)?.push(rating);
  }
  // One attribute by itself is a remark, such as that on the strength of a tractor beam.
  const sheets = groups.filter(
    (group) => group[0]?.attribute === 'all' || group.filter((one) => one.attribute).length > 1,
  );
  const heads = sheets.map((ratings, index) =>
    headOf(lines, sheets[index - 1]?.findLast((one) => one.attribute)?.line ?? 0, ratings[0]),
  );
  return heads.map(({ name, line }, index) => {
    const end = heads[index + 1]?.line ?? lines.length + 1;
    const ratings = sheets[index]?.filter((one) => one.line < end || one.line === line) ?? [];
    const own = lines.slice(line - 1, Math.max(line, end - 1)).join('\n');
    let lastLine = ratings.at(-1)?.line ?? line;
    while (lastLine < end - 1 && lines[lastLine]?.trim() && !SHIP_LABEL.test(lines[lastLine] ?? ''))
      lastLine++;
    return {
      kind: 'character',
      name: name || 'Unnamed character',
      line,
      lastLine,
      read: (warn) => read(name, ratings, own, warn),
    };
  });
}

const NAME_LABEL = /^(?:character(?: name)?|name) ?[:=] ?([^:]*?)(?: \S+:.*)?$/i;
const PLAYER_LABEL =
  /\bplayer(?: name)? ?: ?(\p{L}[^:\n\v]{0,39}?)(?:(?: character| force)? \S+:|$|\v)/imu;
const TYPE_LABEL = /\b(?:type|template) ?:.*/i;
const HEADING = /^(?:attributes|stats|statistics|skills|character sheet)\b/i;
const isName = (line: string): boolean =>
  /^[^:]{0,59}[^:,]$/.test(line) &&
  /\p{L}/u.test(line) &&
  !/\dD\b|(?:\S+ ){5}.*\.$/.test(line) &&
  !HEADING.test(line);

/** A character's name, and the line where they begin. It is above their first attribute, and below line `after`. */
function headOf(
  lines: readonly string[],
  after: number,
  first: Rating | undefined,
): { name: string; line: number } {
  const { line: last = 1, lead = '' } = first ?? {};
  const nearby = [...lines.slice(after, last - 1), lead]
    .flatMap((text, index, all) =>
      text.split('\v').map((part) => ({ text: part.trim(), line: last - all.length + 1 + index })),
    )
    .filter(({ text }) => text)
    .slice(-30);
  const above = nearby.slice(nearby.findLastIndex(({ text }) => SHIP_LABEL.test(text)) + 1);
  const labelled = above.findLast(({ text }) => NAME_LABEL.test(text));
  const typed = above.findLastIndex(({ text }) => TYPE_LABEL.test(text));
  const titled = above
    .slice(0, typed < 0 ? undefined : typed + 1)
    .map(({ text, line }) => ({
      text: text
        .replace(TYPE_LABEL, '')
        .replace(/[:,] ?$/, line === last ? '' : '$&')
        .trim(),
      line,
    }))
    .findLast(({ text }) => isName(text));
  const { text = '', line = last } = labelled ?? titled ?? above[typed] ?? {};
  const name = NAME_LABEL.exec(text)?.[1] ?? text.replace(/^.*?: ?/, '').replace(/[ .-]+$/, '');
  return { name: tidyName(name), line };
}

function read(
  name: string,
  ratings: readonly Rating[],
  text: string,
  warn: Warn,
): { name: string } {
  if (!name) warn('name', 'not given');
  const pipsIn = (rating: Rating): number => {
    const { value = '0D', guessed = false } = dieCode(rating.code) ?? {};
    if (guessed) warn(rating.words, `${quoted(rating.code)} is read as ${value}`, rating);
    return pipsOf(value);
  };
  const attributes = new Map<string, number>();
  for (const rating of ratings) {
    const { attribute, misspelt } = rating;
    if (misspelt) warn(attribute ?? '', `it is written ${quoted(misspelt)}`, rating);
    for (const key of attribute === 'all' ? Attribute.options : attribute ? [attribute] : [])
      attributes.set(key, pipsIn(rating));
  }
  const missing = Attribute.options.filter((key) => !attributes.has(key));
  if (missing.length > 0) warn(listed(missing), 'not given');

  const skills = new Map<string, number>();
  for (const rating of ratings.filter(({ attribute }) => !attribute)) {
    const { words, code } = rating;
    const { skill, special } = skillIn(words);
    if (!skill) {
      const near = nearestKeyword(words.split(' ').at(-1) ?? '', SKILLS);
      if (
        near &&
        !/ (?:droid|computer|weapons?|armou?r|blaster|vehicle|repulsorlift|walker)\b/i.test(
          ` ${words}`,
        ) &&
        !words.toLowerCase().endsWith(near)
      )
        warn(words, `this is left out; if it means ${near}, mend its spelling`, rating);
      continue;
    }
    const attribute = attributeOf(skill);
    const base = attributes.get(attribute);
    const above = code.startsWith('+');
    const pips = pipsIn(rating) + (above ? (base ?? 0) : 0);
    if (special) warn(`${words} ${code}`, specialisationLeftOut(skill), rating);
    else if (above && base === undefined)
      warn(skill, `${code} is left out, since there is no ${attribute} to add it to`, rating);
    else if (skills.has(skill)) warn(skill, 'it is given twice, and the first is taken', rating);
    else {
      if (base !== undefined && pips < base)
        warn(
          skill,
          `${code} is less than ${attribute} ${codeOfPips(base)}; if it adds to that, write +${code}`,
          rating,
        );
      skills.set(skill, pips);
    }
  }
  const figures = { attributes, skills, player: PLAYER_LABEL.exec(text)?.[1]?.trim() };
  return characterOf(name || 'Unnamed character', { ...figures, ...pointsIn(text, warn) });
}

function pointsIn(
  text: string,
  warn: Warn,
): Record<'characterPoints' | 'forcePoints', number | undefined> {
  const [, first, ...pair] =
    /\b([cf])p ?\/ ?[cf]p ?[:=]? ?(\d{1,4}) ?\/ ?(\d{1,4})/i.exec(text) ?? [];
  const [characterPoints, forcePoints] = ['Character', 'Force'].map((kind, index) => {
    if (first) return Number(pair[first.toLowerCase() === 'c' ? index : 1 - index]);
    const label = String.raw`\b(?:${kind}\s{0,2}(?:points?|pts\.?)|${kind.charAt(0)}Ps?\b) ?`;
    const [, stated, other] =
      new RegExp(
        String.raw`${label}(?:[:=]? ?(\d{1,4})\b(?! ?(?:-|to) ?\d)|[:=] ?([^\n\v]+))`,
        'i',
      ).exec(text) ?? [];
    if (other && !/^none/i.test(other))
      warn(`${kind} Points`, `cannot read ${quoted(other)}, so there are none`);
    return stated === undefined ? undefined : Number(stated);
  });
  return { characterPoints, forcePoints };
}
