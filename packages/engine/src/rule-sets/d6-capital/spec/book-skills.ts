import { matchKeyword } from '../../../base/keywords';
import { isList, isMapping, keyIn, type Siblings } from '../../../schema/input-hints';
import { asBoolean, asNumber } from '../../../schema/scalars';
import { type Kind, type Skill, SKILLS } from '../terms';

/** The books have a skill for each class of ship where these rules have one, such as piloting. */

type ShipClass = 'capital' | 'transport' | 'fighter';

/** The words that name a class, with the classes that they cover. The first edition has only `starship`. */
const CLASSES: Readonly<Record<string, readonly ShipClass[]>> = {
  'capital ship': ['capital'],
  'space transports': ['transport'],
  starfighter: ['fighter'],
  starship: ['transport', 'fighter'],
};
const BY_CLASS = ['piloting', 'gunnery', 'shields', 'repair', 'engineering'] as const;

interface BookSkill {
  readonly skill: Skill;
  readonly classes: readonly ShipClass[];
}

const BOOK_SKILLS = new Map<string, BookSkill>([
  ['space transports', { skill: 'piloting', classes: ['transport'] }],
  ...Object.entries(CLASSES).flatMap(([words, classes]) =>
    BY_CLASS.map((skill) => [`${words} ${skill}`, { skill, classes }] as const),
  ),
]);
const NAMES = [...SKILLS, ...BOOK_SKILLS.keys()];

/** The name, here or in the books, of the skill that someone meant, if a ship has a use for it. */
export const skillNamed = (words: string): string | undefined =>
  matchKeyword(words, NAMES) ??
  matchKeyword(words.replace(/\b(transport|shield|sensor)\b/i, '$1s'), NAMES);

/** No fighter in the books is as long as this, in metres, and few freighters are shorter. */
const LEAST_TRANSPORT_LENGTH = 20;

function classOf(kind: Kind, ship: Siblings): ShipClass {
  if (kind !== 'craft') return kind === 'capital' ? 'capital' : 'fighter';
  const length = asNumber(keyIn(ship, 'length'));
  if (typeof length === 'number') return length < LEAST_TRANSPORT_LENGTH ? 'fighter' : 'transport';
  const several = [keyIn(ship, 'weapons')]
    .flat()
    .map((weapon) => isMapping(weapon) && keyIn(weapon, 'gunner'));
  return [keyIn(ship, 'copilot'), ...several].map(asBoolean).includes(true)
    ? 'transport'
    : 'fighter';
}

/** How well a skill suits a ship, from best to worst. */
const FITS = ['own name', 'own class', 'any craft', 'other craft', 'other scale'] as const;

export interface FittedSkill {
  readonly written: string;
  readonly skill: string;
  readonly code: unknown;
  readonly fit: (typeof FITS)[number];
}

/** For each of these rules' skills, the one among `skills` that suits a ship best. */
export function fittedSkills(skills: Siblings, kind: Kind, ship: Siblings): FittedSkill[] {
  const own = classOf(kind, ship);
  const fitOf = ({ classes }: BookSkill): FittedSkill['fit'] => {
    if (classes.includes(own)) return classes.length === 1 ? 'own class' : 'any craft';
    return own === 'capital' || classes.includes('capital') ? 'other scale' : 'other craft';
  };
  const all = Object.entries(skills).map(([written, code]): FittedSkill => {
    const name = skillNamed(written) ?? written;
    const book = BOOK_SKILLS.get(name);
    return { written, code, skill: book?.skill ?? name, fit: book ? fitOf(book) : 'own name' };
  });
  const best = new Map(
    all
      .toSorted((a, b) => FITS.indexOf(b.fit) - FITS.indexOf(a.fit))
      .map((one) => [one.skill, one]),
  );
  return all.filter((one) => one.fit === 'own name' || best.get(one.skill) === one);
}

/** Reads the books' names in the skills of a ship's crew and characters. */
export function withBookSkills(kind: Kind, ship: unknown): unknown {
  if (!isMapping(ship)) return ship;
  const renamed = (skills: unknown): unknown =>
    isMapping(skills)
      ? Object.fromEntries(
          fittedSkills(skills, kind, ship).map(({ written, skill, code, fit }) => [
            fit === 'own name' ? written : skill,
            code,
          ]),
        )
      : skills;
  const character = (one: unknown): unknown => changed(one, 'skills', renamed);
  return changed(changed(ship, 'crew', renamed), 'officers', (officers) =>
    isList(officers) ? officers.map(character) : character(officers),
  );
}

function changed(raw: unknown, key: string, change: (value: unknown) => unknown): unknown {
  if (!isMapping(raw)) return raw;
  const written = matchKeyword(key, Object.keys(raw));
  return written === undefined ? raw : { ...raw, [written]: change(raw[written]) };
}
