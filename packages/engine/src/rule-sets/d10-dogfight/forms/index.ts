import { field, choice, type Forms } from '../../../rules/field-spec';
import { modulesOf } from '../modules';
import type { Battle } from '../sheet';
import { SKILLS } from '../terms';
import {
  attackFields,
  DEFENCE_BLANKS,
  distanceField,
  missileOptions,
  PASS_BLANKS,
  placeOptions,
} from './attacks';
import { crewFields, effortField } from './crew';
import { GRID, rulingFields } from './ruling';

const required = true;
const usual = { byShip: true, forcible: true };
const attack = { ...usual, attack: true };

export const FORMS: Forms<Battle> = {
  orders: {
    dogfight: {
      ...attack,
      fields: (context) => [...attackFields(context), effortField('defence')],
    },
    'long-range': {
      ...attack,
      fields: (context) => [...attackFields(context), distanceField(context), ...DEFENCE_BLANKS],
    },
    'point-defence': {
      ...attack,
      fields: (context) => [...attackFields(context, { atMissiles: true }), ...DEFENCE_BLANKS],
    },
    launch: { ...attack, fields: () => PASS_BLANKS },
    missile: {
      fields: ({ battle }) => [
        choice('id', missileOptions(battle), {
          label: 'Missile in flight',
          required,
          suggest: battle.field.missiles.map(({ id }) => id),
        }),
        ...PASS_BLANKS,
      ],
    },
    move: {
      ...usual,
      fields: () => [field('point', 'to', { required, grid: GRID, sample: GRID.origin })],
    },
    repair: {
      ...usual,
      fields: (context) => [
        choice(
          'module',
          context.ship ? placeOptions(context.ship, modulesOf(context.ship.spec)) : [],
          { required },
        ),
        ...crewFields(context),
        effortField('repair'),
      ],
    },
    'charge-ftl': { ...usual, rare: true, fields: crewFields },
    jump: { ...usual, rare: true, fields: crewFields },
    check: {
      byShip: true,
      rare: true,
      needsWhy: true,
      fields: (context) => [
        ...crewFields(context),
        choice('skill', SKILLS, { hint: 'none' }),
        field('number', 'difficulty', { hint: 'none' }),
        effortField('check'),
      ],
    },
    initiative: {
      fields: ({ battle }) => battle.ships.map(({ id, spec }) => effortField(id, spec.name)),
    },
    ruling: {
      byShip: true,
      rare: true,
      needsWhy: true,
      instead: ({ battle }) =>
        choice('missile', missileOptions(battle), { label: 'Remove a missile' }),
      fields: rulingFields,
    },
  },
  counting: { signed: ['position'] },
  labels: {
    hp: { label: 'Hit points' },
    moduleHp: { label: 'Hit points of each module' },
    position: { label: 'Position in km', hint: 'such as x: 0, y: 120' },
    'crew.hp': { label: 'Hit points' },
    'weapons.range': { label: 'Range in km' },
    'weapons.reload': { label: 'Rounds to reload' },
    'weapons.penetrates': { label: 'Armour class that it pierces', hint: 'any' },
    checkDie: { label: 'Die for checks', hint: 'later editions throw 2d6' },
    dogfightTie: { label: 'A tied dogfight goes to the' },
  },
  example: {
    side: 'Blue',
    size: 'small',
    hp: 30,
    speed: 4,
    armour: 2,
    shield: 10,
    locations: '2: engine, 3-4: sensors, 5-9: hull, 10: cockpit, 11: shield-generator, 12: core',
    weapons: [
      { kind: 'gun', damage: 8, range: 100, missile: { damage: 20, speed: 9, range: 120 } },
    ],
    crew: [{ name: 'Pilot', piloting: 3, heavyWeapons: 2 }],
  },
};
