import { forgive } from '../../../schema/forgive';
import { quoted } from '../../../base/words';
import { Weapon } from '../spec';
import type { Scale } from '../terms';
import { type GunsByBearing, readArcs } from './arcs';
import type { Fields, WeaponBlock } from './blocks';
import { hasGunner } from './crew';
import type { StatBlockField } from './fields';
import { COUNT, nameIn, numberIn } from './headings';
import { firstLine } from './markup';
import { tidyName } from './names';
import { readScale, scaleOfSkill } from './scale';
import { dieCode, rangeBands, readField, readFieldOr, type Warn, whyNoValue } from './values';
import { asLinked, linkedBy, readAmmo } from './weapon-remarks';

export interface TypedWeapon extends Omit<Weapon, 'id' | 'arcs' | 'gunner'> {
  readonly arcs: GunsByBearing;
  readonly gunner?: boolean;
}

/** A name in the plural, unless it is that of the ammunition. Before any other, a number may mean something else. */
const SEVERAL_GUNS = /(?<!missile|torpedoe?|bomb|rocket|mine|serie|s)s\b/i;

/** A weapon as a battle file has it, or nothing if these rules have no use for it. */
export function readWeapon(
  block: WeaponBlock,
  shipScale: Scale,
  warnOfShip: Warn,
): TypedWeapon | undefined {
  const { line, fields } = block;
  const heading = nameIn(block.heading);
  const { name, guns, withoutRemarks } = readHeading(heading);
  const warn: Warn = (field, what, at) => warnOfShip(`${name}: ${field}`, what, at ?? { line });

  const damage = readField('damage', fields.damage, dieCode, warn);
  if (damage === undefined || damage === '0D') {
    const why = damage ? 'none' : whyNoValue(fields.damage);
    warn('damage', `${why}, so the weapon is left out`, fields.damage);
    return undefined;
  }
  const scale = scaleOf(block.heading.join(' '), fields, shipScale, warn);
  if (!scale) return undefined;
  if (!heading) warn('name', 'not given');
  if (fields.rateOfFire)
    warn('rate of fire', 'these rules have none, so it fires every round', fields.rateOfFire);

  const linked = linkedBy(block);
  // Guns that are all linked have no count to share among their arcs.
  const counted = linked === Infinity && !/\d/.test(firstLine(fields.arc?.text)) ? 1 : guns;
  const arcs = readArcs(fields.arc?.text ?? '', counted, (what) => warn('arcs', what, fields.arc));
  if (counted && counted > 1 && !/\d/.test(firstLine(fields.arc?.text)) && !SEVERAL_GUNS.test(name))
    warn('guns', `the ${counted} in ${quoted(withoutRemarks)} is taken as the number of guns`);
  const fireControl = readFieldOr('0D', 'fireControl', fields.fireControl, dieCode, warn);
  const range = readRange(fields.range ?? fields.space, warn);
  const ammo = readAmmo(block, withoutRemarks, warn);
  return {
    name,
    kind: kindOf(name, heading, fields),
    scale,
    arcs: linked === undefined ? arcs : asLinked(arcs, linked),
    fireControl,
    damage,
    ...(range && { range }),
    ...(ammo !== undefined && { ammo }),
    ...(shipScale === 'starfighter' && { gunner: hasGunner(fields.crew) }),
  };
}

function readHeading(heading: string): {
  name: string;
  guns: number | undefined;
  withoutRemarks: string;
} {
  const after = /[ (][x×] ?(\d{1,6})(?= ?[():]|$)|\((\d{1,6})\)/i.exec(heading);
  const [lead = '', count = after?.[1] ?? after?.[2]] = COUNT.exec(heading) ?? [];
  const rest = heading
    .slice(lead.length)
    .replace(/ ?[([].*|(?:,| -) .*| [x×] ?\d+(?: ?[(:].*)?$/i, '');
  const guns = count === undefined ? undefined : numberIn(count);
  return { name: tidyName(rest) || 'Weapon', guns, withoutRemarks: lead + rest };
}

function kindOf(name: string, heading: string, { damage, skill }: Fields): Weapon['kind'] {
  if (/tractor/i.test(name)) return 'tractor';
  // In "3D or 1D ion", the ion is another setting than the one that is taken.
  const firstSetting = firstLine(damage?.text).replace(/(\dD.*?)(?:\bor\b|\dD).*/i, '$1');
  const effect = `${name} ${/\(ion[a-z ]*\)/i.exec(heading)?.[0] ?? ''} ${firstSetting}`;
  if (/\bion(?:s?\b|i[szc]|cannon)/i.test(effect)) return 'ion';
  const launches = /(?<!anti-?\s?)(?:missile|torpedo)|\btorps?\b|rocket|warhead|\bbombs?\b/i.test(
    name,
  );
  return launches || /^missile/i.test(skill?.text ?? '') ? 'missile' : 'normal';
}

/** A weapon's own scale, or else its ship's. Undefined if it has one that these rules lack. */
function scaleOf(heading: string, fields: Fields, shipScale: Scale, warn: Warn): Scale | undefined {
  const [inHeading] = /\b(?:star )?[a-z]+(?=[ -]scale\b)/i.exec(heading) ?? [];
  const field =
    fields.scale ??
    (inHeading && fields.damage ? { ...fields.damage, text: inHeading } : undefined);
  const scale = readScale(field, warn);
  if (scale === 'other') {
    warn(
      'scale',
      `these rules have no ${quoted(firstLine(field?.text))} scale, so the weapon is left out`,
      field,
    );
    return undefined;
  }
  if (scale) return scale;
  if (fields.scale?.text)
    warn('scale', `${whyNoValue(fields.scale)}, so it is ${shipScale}`, fields.scale);
  else if ((scaleOfSkill(fields.skill) ?? shipScale) !== shipScale) {
    const skill = quoted(firstLine(fields.skill?.text));
    warn(
      'scale',
      `not given, so it is ${shipScale} like the ship, though its skill is ${skill}`,
      fields.skill,
    );
  }
  return shipScale;
}

function readRange(field: StatBlockField | undefined, warn: Warn): string | undefined {
  const range = rangeBands(field?.text ?? '')?.value;
  if (range && forgive(Weapon.shape.range, range).ok) return range;
  warn('range', `${whyNoValue(field)}, so each order to fire must state its range`, field);
  return undefined;
}
