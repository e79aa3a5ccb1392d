import {
  field,
  type FieldSpec,
  choice,
  type FormContext,
  type Option,
} from '../../../rules/field-spec';
import { attacksOf, exchangesOf, shipNamed, targetField } from '../../../rules/ship-fields';
import { own } from '../../../schema/input-hints';
import { modulesOf, placeName } from '../modules';
import type { Battle, Missile, Ship } from '../sheet';
import { distanceBetween, formatDistance } from '../terms';
import { ballisticsOf } from '../weapons';
import { crewFields, effortField } from './crew';

const folded = 'Defence and stated result';
const RESULT = choice('result', ['hit', 'miss'], { label: 'Stated result', folded });

export const DEFENCE_BLANKS: FieldSpec[] = [
  choice('defend', ['dodge', 'point-defence', 'none'], {
    label: 'The target defends',
    hint: 'ask',
    folded,
  }),
  effortField('dodge'),
  effortField('intercept'),
];

export const PASS_BLANKS = [...DEFENCE_BLANKS, RESULT];

export const missileOptions = (battle: Battle): Option[] =>
  battle.field.missiles.map(({ id, target }: Missile) => ({
    value: id,
    label: `missile ${id}`,
    hint: `after ${shipNamed(battle, target)?.spec.name ?? target}`,
  }));

export const placeOptions = (ship: Ship, places: readonly string[]): Option[] =>
  [...new Set(places)].map((id) => {
    const hp = own(ship.modules, id)?.hp;
    return {
      value: id,
      label: placeName(ship, id),
      hint: hp === undefined ? undefined : `${hp} hp`,
      hintFrom: ship.id,
    };
  });

/** The ids of the missiles that are after this vessel, and then of those after the rest of its side. */
function incomingMissiles(battle: Battle, ship: Ship): string[] {
  return battle.field.missiles
    .filter(({ target }) => shipNamed(battle, target)?.spec.side === ship.spec.side)
    .sort((a, b) => Number(b.target === ship.id) - Number(a.target === ship.id))
    .map(({ id }) => id);
}

/** What a dogfight, a long-range attack and point defence all ask. */
export function attackFields(
  context: FormContext<Battle>,
  { atMissiles = false } = {},
): FieldSpec[] {
  const { battle, order, ship } = context;
  if (!ship) return [];
  const { weapons } = ship.spec;
  const target = shipNamed(battle, order.target);
  const distance = (other: Ship): string | undefined => {
    const km = distanceBetween(ship, other);
    return km === undefined ? undefined : formatDistance(km);
  };
  const missiles = atMissiles ? missileOptions(battle) : [];
  const vessels = targetField(context, distance, atMissiles ? incomingMissiles(battle, ship) : []);
  const options = weapons.map((weapon) => {
    const { damage, range } = ballisticsOf(weapon);
    return { value: weapon.id, label: weapon.name, hint: `${damage} damage, ${range} km` };
  });
  const last = attacksOf(context).find((past) => past.do === order.do);
  const places = target && [
    ...modulesOf(target.spec),
    ...target.spec.locations.map(({ place }) => place),
  ];
  return [
    choice('weapon', options, {
      required: true,
      suggest: [last?.weapon, ...weapons.map(({ id }) => id)],
    }),
    { ...vessels, options: [...missiles, ...(vessels.options ?? [])] },
    ...crewFields(context),
    ...(places
      ? [
          choice('module', placeOptions(target, places), {
            label: 'Aim for',
            folded: 'Called shot',
          }),
        ]
      : []),
    effortField('attack'),
    RESULT,
  ];
}

/** The distance is measured where both vessels have positions, and is otherwise as it last was. */
export function distanceField(context: FormContext<Battle>): FieldSpec {
  const { battle, order, ship } = context;
  const target = shipNamed(battle, order.target);
  const km = ship && target && distanceBetween(ship, target);
  const label = 'Distance in km';
  if (km !== undefined || (!target && ship?.position) || order.result !== undefined)
    return field('number', 'distance', {
      label,
      hint: km === undefined ? undefined : formatDistance(km),
    });
  const last = exchangesOf(context).find(({ distance }) => distance !== undefined);
  return field('number', 'distance', {
    label,
    required: true,
    sample: 0,
    suggest: [last?.distance],
  });
}
