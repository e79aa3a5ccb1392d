import {
  field,
  type FieldSpec,
  choice,
  type FormContext,
  listFields,
  NO,
  type Option,
  YES,
} from '../../../rules/field-spec';
import { type FormValues, valueAt } from '../../../rules/form-values';
import {
  exchangesOf,
  habitsOf,
  shipNamed,
  shipOption,
  targetField,
} from '../../../rules/ship-fields';
import { own } from '../../../schema/input-hints';
import { counted } from '../../../base/words';
import { arcToward, lengthOf, offset, rangeAt } from '../geometry';
import { formatPips } from '../craft';
import { facingArc, gunsReady, mountsOf } from '../guns';
import type { Battle, Ship } from '../sheet';
import type { Weapon } from '../spec';
import { type Arc, ARCS, bearsOn, RANGES } from '../terms';
import { crewFields, pointFields } from './crew';

const required = true;

const REACTION = 'Reaction and stated result';

const weaponNamed = ({ spec }: Ship, id: unknown): Weapon | undefined =>
  spec.weapons.find((weapon) => weapon.id === id);

/** The ship's tractor beams, or all its other weapons. */
const weaponsOf = ({ spec }: Ship, beams: boolean): Weapon[] =>
  spec.weapons.filter(({ kind }) => (kind === 'tractor') === beams);

function weaponOptions(ship: Ship, beams = false): Option[] {
  return weaponsOf(ship, beams).map(({ id, name, damage, kind }) => {
    const ammo = own(ship.ammo, id);
    const left = ammo === undefined ? '' : `, ${ammo} left`;
    return {
      value: id,
      label: name,
      hint: `${damage}${kind === 'normal' ? '' : ` ${kind}`}${left}`,
    };
  });
}

function firingArcs(ship: Ship, id: unknown): Option[] {
  const weapon = weaponNamed(ship, id);
  return ARCS.map((arc) => ({
    value: arc,
    label: arc,
    hint: weapon && counted(gunsReady(ship, weapon, arc), 'gun'),
  }));
}

const firstArc = (ship: Ship, weapon: unknown): Arc | undefined =>
  ARCS.find((arc) => mountsOf(ship, String(weapon)).some(({ bearing }) => bearsOn(bearing, arc)));

export function fireFields(context: FormContext<Battle>): FieldSpec[] {
  const { battle, order, ship } = context;
  if (!ship) return [];
  const target = shipNamed(battle, order.target);
  return [
    ...aimFields(context, ship, false),
    choice('result', ['miss', 'hit'], {
      label: 'Stated result',
      folded: REACTION,
    }),
    ...(typeof order.result === 'string'
      ? []
      : [statedField(weaponNamed(ship, order.weapon), target)]),
    ...geometryFields(context, ship, target),
    GUNS_FIELD,
    ...(ship.kind === 'capital' ? joiningFields(context, ship) : []),
    ...rollFields(context, target),
  ];
}

export function tractorFields(context: FormContext<Battle>): FieldSpec[] {
  const { battle, order, ship } = context;
  if (!ship) return [];
  const target = shipNamed(battle, order.target);
  return [
    ...aimFields(context, ship, true),
    // Shields do nothing against a beam, so the arc struck is not asked for.
    ...geometryFields(context, ship, target).filter(({ path }) => path[0] !== 'arc'),
    GUNS_FIELD,
    ...rollFields(context, target),
  ];
}

const GUNS_FIELD = field('number', 'guns', { hint: 'all that bear', folded: 'Guns' });

/** The weapon and the target. Earlier shots whose guns are ready again are the likeliest to be repeated. */
function aimFields(context: FormContext<Battle>, ship: Ship, beams: boolean): FieldSpec[] {
  const { battle, order } = context;
  const again = habitsOf(context).filter((past) => {
    const weapon = weaponNamed(ship, past.weapon);
    const from = ARCS.find((arc) => arc === past.from);
    const arc = from ?? facingArc(ship, shipNamed(battle, past.target) ?? ship);
    return weapon && gunsReady(ship, weapon, arc) > 0;
  });
  const ids = weaponsOf(ship, beams).map(({ id }) => id);
  const unused = ids.filter((id) => mountsOf(ship, id).every(({ fired }) => fired === 0));
  const distance = (other: Ship): string | undefined => {
    const apart = offset(ship, other);
    return apart && `${lengthOf(apart)} away`;
  };
  return [
    choice('weapon', weaponOptions(ship, beams), {
      required,
      suggest: [...new Set([...again.map(({ weapon }) => weapon), ...unused, ...ids])],
    }),
    targetField(context, distance, [again.find(({ weapon }) => weapon === order.weapon)?.target]),
  ];
}

/** common.stated */
function statedField(weapon: Weapon | undefined, target: Ship | undefined): FieldSpec {
  const stated = (key: string, label: string): FieldSpec =>
    field('number', ['result', key], { label, folded: REACTION });
  if (target?.kind === 'craft') return stated('margin', 'Stated margin over its resistance');
  return weapon?.kind === 'ion'
    ? stated('ion', 'Stated dice of ion')
    : stated('points', 'Stated points');
}

const rollFields = (context: FormContext<Battle>, target: Ship | undefined): FieldSpec[] => [
  choice('evade', [YES, NO], { label: 'The target evades', hint: 'ask', folded: REACTION }),
  ...crewFields(context, ...(context.order.with ? ['coordination'] : []), 'attack'),
  ...pointFields(target, 'evasion'),
];

function shieldHint(target: Ship | undefined, arc: Arc): string | undefined {
  if (!target || target.kind === 'squadron') return undefined;
  const held = target.shields[arc];
  return `shield ${target.kind === 'craft' ? formatPips(held) : held}`;
}

/** Range and arcs: measured where both ships have positions, and otherwise as they last were. */
function geometryFields(
  context: FormContext<Battle>,
  ship: Ship,
  target: Ship | undefined,
): FieldSpec[] {
  const { order } = context;
  const struck = ARCS.map((arc) => ({
    value: arc,
    label: arc,
    hint: shieldHint(target, arc),
    hintFrom: target?.id,
  }));
  const apart = target && offset(ship, target);
  const back = target && offset(target, ship);
  const bands = weaponNamed(ship, order.weapon)?.range;
  const measured = target ? apart !== undefined : ship.position !== null;

  const exchanges = exchangesOf(context);
  // The arc that fired on a ship is the arc that its reply strikes.
  const facing = (id: unknown): unknown =>
    exchanges.map((past: FormValues) => (past.ship === id ? past.from : past.arc)).find(Boolean);
  return [
    choice('range', RANGES, {
      ...(measured && bands !== undefined
        ? { hint: apart && rangeAt(bands, apart) }
        : order.result === undefined && { required, sample: 'short' }),
      suggest: [exchanges.find(({ range }) => range)?.range],
    }),
    choice('from', firingArcs(ship, order.weapon), {
      label: 'Firing arc',
      required: !measured,
      hint: apart && arcToward(ship, apart),
      suggest: [facing(ship.id) ?? firstArc(ship, order.weapon)],
    }),
    choice('arc', struck, {
      label: 'Arc struck',
      ...(measured ? { hint: back && arcToward(target, back) } : { required, sample: 'front' }),
      suggest: [facing(order.target) ?? 'front'],
    }),
  ];
}

/** d6.coordination */
function joiningFields({ battle, order }: FormContext<Battle>, leader: Ship): FieldSpec[] {
  const allies = battle.ships.filter(
    (ship) => ship !== leader && ship.kind === 'capital' && ship.spec.side === leader.spec.side,
  );
  if (allies.length === 0) return [];
  const folded = 'Guns';
  const fieldsOf = (entry: readonly (string | number)[]): FieldSpec[] => {
    const ally = shipNamed(battle, valueAt(order, [...entry, 'ship']));
    const first = choice([...entry, 'ship'], allies.map(shipOption), {
      label: 'Together with',
      folded,
    });
    if (!ally) return [first];
    const weapon = valueAt(order, [...entry, 'weapon']);
    const { name } = ally.spec;
    return [
      first,
      choice([...entry, 'weapon'], weaponOptions(ally), {
        label: `${name}: weapon`,
        required,
        folded,
      }),
      choice([...entry, 'from'], firingArcs(ally, weapon), {
        label: `${name}: firing arc`,
        required: !ally.position || !shipNamed(battle, order.target)?.position,
        suggest: [firstArc(ally, weapon)],
        folded,
      }),
      field('number', [...entry, 'guns'], {
        label: `${name}: guns`,
        hint: 'all that bear',
        folded,
      }),
    ];
  };
  return listFields(['with'], order.with, fieldsOf, { most: Math.min(3, allies.length) });
}
