import { reject, unwrap } from '../../../base/result';
import { quoted } from '../../../base/words';
import { withIds } from '../../../rules/reader';
import { forgive } from '../../../schema/forgive';
import { Spec } from '../spec';
import type { Scale, Skill } from '../terms';
import type { Fields, ShipBlock } from './blocks';
import { readCopilot, readCrewSize } from './crew';
import { firstLine } from './markup';
import { readScale, scaleOfSkill } from './scale';
import { readSkills } from './skills';
import {
  dieCode,
  metres,
  NONE,
  readField,
  readFieldOr,
  spaceRating,
  type Warn,
  whyNoValue,
} from './values';
import { readWeapon } from './weapon';

/** The length of the smallest capital ships, which also stands in where theirs is unknown. */
const LEAST_CAPITAL_LENGTH = 100;

/** A ship as a battle file has it, but for its id. It rejects a block that cannot be a ship of these rules. */
export function readShip(name: string, block: ShipBlock, warn: Warn): { name: string } {
  const { fields } = block;
  const scale = scaleOf(fields, warn);
  const capital = scale === 'capital';
  const hull =
    readField('hull', fields.hull, dieCode, warn) ?? reject(`hull: ${whyNoValue(fields.hull)}`);
  const length = capital
    ? readFieldOr(LEAST_CAPITAL_LENGTH, 'length', fields.length, metres(true), warn)
    : readField('length', fields.length, metres(false), warn);
  const shields = readFieldOr('0D', 'shields', fields.shields, dieCode, warn);
  const maneuverability = readFieldOr(
    '0D',
    'maneuverability',
    fields.maneuverability,
    dieCode,
    warn,
  );
  // `Move:` is the speed in an atmosphere if it comes with a figure in km/h.
  const speed = /km|;/i.test(firstLine(fields.speed?.text)) ? undefined : fields.speed;
  const move = readFieldOr(0, 'move (Space)', fields.space ?? speed, spaceRating, warn);
  const hyperdrive = readHyperdrive(fields, capital, warn);
  const crewSize = capital ? readCrewSize(fields.crew, warn) : undefined;

  const needed: Skill[] = ['piloting'];
  if (capital || block.weapons.length > 0) needed.push('gunnery');
  if (capital || shields !== '0D') needed.push('shields');
  const ship = {
    name,
    ...(!capital && { scale }),
    ...(length !== undefined && { length }),
    hull,
    shields,
    maneuverability,
    move,
    ...(!(capital && hyperdrive) && { hyperdrive }),
    ...(crewSize !== undefined && { crewSize }),
    ...(!capital && { copilot: readCopilot(fields.crew, warn) }),
    crew: readSkills(
      fields.crewSkill,
      { scale, flownWith: fields.skill?.text ?? '', needed },
      warn,
    ),
    weapons: withIds(
      block.weapons.flatMap((weapon) => readWeapon(weapon, scale, warn) ?? []),
      'weapon',
    ),
  };
  warnOfWhatIsLeftOut(block, warn);
  unwrap(forgive(Spec, { id: 'ship', ...ship }));
  return ship;
}

function scaleOf(fields: Fields, warn: Warn): Scale {
  const stated = readScale(fields.scale, warn);
  const bySkill = scaleOfSkill(fields.skill);
  if ((stated ?? bySkill) === 'other') {
    const [label, field] = stated ? ['scale', fields.scale] : ['skill', fields.skill];
    reject(
      `its ${label} is ${quoted(firstLine(field?.text))}, and these rules have only capital and starfighter scale`,
    );
  }
  if (stated === 'capital' || stated === 'starfighter') return stated;
  const length = metres(true)(fields.length?.text ?? '')?.value ?? Infinity;
  const small = bySkill ? bySkill === 'starfighter' : length < LEAST_CAPITAL_LENGTH;
  const scale = small ? 'starfighter' : 'capital';
  warn('scale', `${whyNoValue(fields.scale)}, so it is taken to be ${scale}`, fields.scale);
  return scale;
}

const NO_HYPERDRIVE = new RegExp(String.raw`^x? ?(?:${NONE}|not\b)(?![.,]\d)`, 'i');

/** The books leave the line out for a ship that has none. Short notes on a capital ship leave it out anyway. */
function readHyperdrive({ hyperdrive, skill }: Fields, capital: boolean, warn: Warn): boolean {
  const line = firstLine(hyperdrive?.text);
  const none = NO_HYPERDRIVE.test(line);
  if (none && /\d/.test(line.slice(2)))
    warn('hyperdrive', `${quoted(line)} is read as none`, hyperdrive);
  if (line) return !none;
  if (capital && !skill) return true;
  warn('hyperdrive', 'not given, so it has none');
  return false;
}

function warnOfWhatIsLeftOut({ fields, weapons, otherFits, all }: ShipBlock, warn: Warn): void {
  if (fields.backupShields ?? /back-? ?up/i.test(fields.shields?.text ?? ''))
    warn('shields', 'backup shields are not modelled', fields.backupShields ?? fields.shields);
  if (
    weapons.length === 0 &&
    fields.weapons &&
    !/^(?:none|n\/a|unarmed|-|$)/i.test(fields.weapons.text)
  )
    warn('weapons', `${whyNoValue(fields.weapons)}, so the ship has none`, fields.weapons);
  for (const fit of otherFits)
    warn(
      'weapons',
      `only the first armament is taken, and not the one under ${quoted(fit.words)}`,
      fit,
    );
  for (const field of all)
    if (field.intended) warn(field.intended, `its label is written ${quoted(field.words)}`, field);
}
