import { unwrap } from '../../../base/result';
import { formatCode } from '../../../dice/code';
import type { Boarding, Definition } from '../../../rules/reader';
import { forgive } from '../../../schema/forgive';
import { isMapping, type Siblings } from '../../../schema/input-hints';
import { kindOf, type Spec } from '../spec';
import { fittedSkills } from '../spec/book-skills';
import { Officer } from '../spec/officer';
import { Attribute } from '../terms';

/** What the readers of characters share, and how a character goes aboard. */

export const codeOfPips = (pips: number): string =>
  formatCode({ dice: Math.floor(pips / 3), pips: pips % 3 });

/** The attribute that a skill is a number of dice above. */
export function attributeOf(skill: string): string {
  if (/repair|engineering/.test(skill)) return 'technical';
  if (skill === 'command') return 'perception';
  return skill === 'tactics' ? 'knowledge' : 'mechanical';
}

/** Codes are in pips. Skills keep the books' names until the character's ship is known. */
export interface Figures {
  readonly attributes: ReadonlyMap<string, number>;
  readonly skills: ReadonlyMap<string, number>;
  readonly player?: string | undefined;
  readonly characterPoints: number | undefined;
  readonly forcePoints: number | undefined;
}

export function characterOf(name: string, figures: Figures): { name: string } {
  const { attributes, skills, player, characterPoints, forcePoints } = figures;
  const codes = (pips: Figures['skills'], keys: Iterable<string>): object =>
    Object.fromEntries(
      [...keys].filter((key) => pips.get(key)).map((key) => [key, codeOfPips(pips.get(key) ?? 0)]),
    );
  const character = {
    name,
    ...(player && { player }),
    attributes: codes(attributes, Attribute.options),
    skills: codes(skills, skills.keys()),
    ...(characterPoints !== undefined && { characterPoints }),
    ...(forcePoints !== undefined && { forcePoints }),
  };
  unwrap(forgive(Officer, { ...character, id: 'character', skills: {} }));
  return character;
}

export const specialisationLeftOut = (skill: string): string =>
  `this specialisation is left out. If it suits the ship, write its code as ${skill}`;

export const BOARDING: Boarding<Spec> = {
  key: 'officers',
  fit(character: Definition & Siblings, ship: Siblings, warn) {
    const { skills } = character;
    const fitted = fittedSkills(isMapping(skills) ? skills : {}, kindOf(ship), ship);
    for (const { written, skill, fit } of fitted) {
      if (fit === 'other craft')
        warn(`${written} is taken as ${skill}, though this seems to be another class of craft`);
      if (fit === 'other scale') warn(`${written} is left out, since it is for another scale`);
    }
    const kept = fitted.filter(({ fit }) => fit !== 'other scale');
    return { ...character, skills: Object.fromEntries(kept.map((one) => [one.skill, one.code])) };
  },
};
