import { quoted } from '../../../base/words';
import type { Warn } from '../../../rules/reader';
import { skillNamed } from '../spec/book-skills';
import { Attribute } from '../terms';
import { attributeOf, codeOfPips, type Figures, specialisationLeftOut } from './character';
import { at, itemsOf, numberAt, textAt } from './foundry-actors';

/** A stored `score` may be out of date, so a code is worked out from its parts. */
const pipsAt = (json: unknown, path: string): number =>
  Math.max(
    0,
    Math.round((numberAt(json, `${path}.base`) ?? 0) + (numberAt(json, `${path}.mod`) ?? 0)),
  );

/** The figures of an od6s character, or of a ship's built-in pilot. */
export function figuresOf(actor: unknown, warn: Warn): Figures {
  const pathOf = (name: string): string =>
    `system.attributes.${name.trim().slice(0, 3).toLowerCase()}`;
  const attribute = (name: string): number => pipsAt(actor, pathOf(name));
  function total(item: unknown, skill: string): number {
    const [named, usual] = [textAt(item, 'system.attribute'), attributeOf(skill)];
    const isKnown = at(actor, pathOf(named)) !== undefined;
    if (named && !isKnown)
      warn(skill, `there is no attribute ${quoted(named)}, so it adds to ${usual}`);
    return attribute(isKnown ? named : usual) + pipsAt(item, 'system');
  }

  for (const item of itemsOf(actor, 'specialization')) {
    const name = textAt(item, 'name');
    const skill =
      skillNamed(textAt(item, 'system.skill')) ?? skillNamed(name.replace(/[:(].*/, ''));
    if (skill) warn(`${name} ${codeOfPips(total(item, skill))}`, specialisationLeftOut(skill));
  }
  const skills = itemsOf(actor, 'skill').flatMap((item) => {
    const skill = skillNamed(textAt(item, 'name').replace(/\(a\)/i, ''));
    // A sheet lists skills that were never raised, and their attribute stands in for those anyway.
    return skill && pipsAt(item, 'system') > 0 ? [[skill, total(item, skill)] as const] : [];
  });
  return {
    attributes: new Map(Attribute.options.map((name) => [name, attribute(name)])),
    skills: new Map(skills),
    characterPoints: numberAt(actor, 'system.characterpoints.value'),
    forcePoints: numberAt(actor, 'system.fatepoints.value'),
  };
}
