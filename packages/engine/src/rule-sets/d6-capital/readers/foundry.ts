import { LIMITS } from '../../../base/limits';
import { reject } from '../../../base/result';
import { quoted } from '../../../base/words';
import { type Find, type Reader, readEach, type Warn } from '../../../rules/reader';
import type { Fields, ShipBlock, WeaponBlock } from '../stat-block/blocks';
import type { Label } from '../stat-block/labels';
import { tidyName } from '../stat-block/names';
import { readShip } from '../stat-block/ship';
import { characterOf, codeOfPips } from './character';
import {
  addedTo,
  at,
  documentsIn,
  itemsOf,
  numberAt,
  type Stored,
  textAt,
  typeOf,
} from './foundry-actors';
import { figuresOf } from './foundry-people';

/** Reads the actors of Foundry's OpenD6 system. A starship is put into a stat block's words, and read as one. */

export const FOUNDRY: Reader = {
  reads: 'starships and characters from Foundry’s od6s',
  read(pasted) {
    // A chat puts a fence around pasted JSON.
    const text = pasted.replace(/^```\w* *$/gm, '');
    const isActors = /^\s*[[{]/.test(text) && /"(?:toughness|mec)"\s*:\s*\{/.test(text);
    return isActors ? readEach(documentsIn(text).map(findOf)) : undefined;
  },
};

function findOf({ json, line }: Stored): Find {
  const name = tidyName(textAt(json, 'name')) || 'An unnamed actor';
  const type = typeOf(json);
  if (type === 'starship')
    return {
      kind: 'ship',
      name,
      line,
      read: (warn) => readShip(name, blockOf(json, line, warn), warn),
    };
  const read = (warn: Warn): { name: string } => {
    if (json === undefined) reject('this line is not JSON');
    if (type !== 'character' && type !== 'npc')
      reject(`its type is ${quoted(type)}, and only starships and characters are read`);
    const figures = figuresOf(json, warn);
    for (const [attribute, pips] of figures.attributes) if (!pips) warn(attribute, 'not given');
    return characterOf(name, figures);
  };
  return { kind: 'character', name, line, read };
}

/** Scales are in pips above that of a character. For a weapon, 0 means its ship's. */
const SCALES = new Map([
  [0, ''],
  [6, 'speeder'],
  [12, 'walker'],
  [18, 'starfighter'],
  [36, 'capital'],
  [72, 'Death Star'],
]);

function scaleOf(json: unknown): string {
  const pips = numberAt(json, 'system.scale.score') ?? 0;
  return SCALES.get(pips) ?? String(pips);
}

const code = (pips: number | undefined): string | undefined =>
  pips === undefined ? undefined : pips < 0 ? String(pips) : codeOfPips(Math.round(pips));

function fieldsAt(
  line: number,
  texts: Partial<Record<Label, string | number | undefined>>,
): Fields {
  const given = Object.entries<string | number | undefined>(texts).filter(
    ([, text]) => (text ?? '') !== '',
  );
  return Object.fromEntries(
    given.map(([label, text]) => [
      label,
      { label, words: label, line, text: String(text), before: '' },
    ]),
  );
}

function blockOf(actor: unknown, line: number, warn: Warn): ShipBlock {
  const figure = (field: string, path: string): number | undefined => {
    const [stored, added] = [numberAt(actor, path), addedTo(actor, path)];
    if (added !== 0) warn(field, `${added} is added to it by the effects that are switched on`);
    return stored === undefined ? undefined : stored + added;
  };
  const positive = (path: string): number | undefined => [numberAt(actor, path)].find(Boolean);
  const crew = positive('system.crew.value');
  const weapons = itemsOf(actor, 'starship-weapon');
  if (weapons.length > LIMITS.list) reject(`a ship has at most ${LIMITS.list} weapons`);
  const fields = fieldsAt(line, {
    scale: scaleOf(actor),
    length: positive('system.length.value'),
    skill: textAt(actor, 'system.skill.value'),
    crew,
    crewSkill: at(actor, 'system.embedded_pilot.value') === true ? pilotOf(actor, warn) : '',
    hyperdrive: numberAt(actor, 'system.interstellar_drive.value'),
    maneuverability: code(figure('maneuverability', 'system.maneuverability.score')),
    space: figure('move (Space)', 'system.move.value'),
    hull: code(figure('hull', 'system.toughness.score')),
    shields: code(figure('shields', 'system.shields.value')),
  });
  const armed = weapons.map((weapon) => weaponOf(weapon, line, crew === 1));
  for (const { heading, fields: own } of scaleOf(actor) === 'capital' ? [] : armed)
    if (own.crew) warn(heading.join(), 'it is not a forward gun, so it is taken to have a gunner');
  return { title: '', line, fields, weapons: armed, otherFits: [], all: [] };
}

/** A built-in pilot as a `Crew Skill:` line. What they were never taught is at their Mechanical. */
function pilotOf(actor: unknown, warn: Warn): string {
  const { attributes, skills } = figuresOf(actor, warn);
  const mechanical = attributes.get('mechanical') ?? 0;
  const taught = [...skills.keys()].join().replace(/transports(?! \w)/, 'piloting');
  const untaught = ['piloting', 'gunnery', 'shields', 'sensors', 'astrogation']
    .filter((skill) => mechanical > 0 && !taught.includes(skill))
    .map((skill) => [skill, mechanical] as const);
  return [...skills, ...untaught].map(([skill, pips]) => `${skill} ${codeOfPips(pips)}`).join(', ');
}

function weaponOf(item: unknown, line: number, singleSeat: boolean): WeaponBlock {
  const limits = ['short', 'medium', 'long'].map((band) => numberAt(item, `system.range.${band}`));
  const arc = textAt(item, 'system.arc.value');
  // Foundry gives a crew to the pilot's own guns too.
  const manned =
    !singleSeat &&
    !/^\s*(?:front|forward|$)/i.test(arc) &&
    numberAt(item, 'system.crew.value') !== 0;
  const fields = fieldsAt(line, {
    scale: scaleOf(item),
    arc,
    crew: manned ? 1 : undefined,
    fireControl: code(numberAt(item, 'system.fire_control.score')),
    range: limits.every(Boolean) ? limits.join('/') : undefined,
    damage: code(numberAt(item, 'system.damage.score')),
    ammo: [numberAt(item, 'system.ammo.value')].find(Boolean),
  });
  return { heading: [textAt(item, 'name')], line, fields };
}
