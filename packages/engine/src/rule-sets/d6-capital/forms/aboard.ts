import { capitalised } from '../../../base/words';
import {
  choice,
  field,
  type FieldSpec,
  type FormContext,
  NO,
  type Option,
  YES,
} from '../../../rules/field-spec';
import { setting } from '../../../rules/ruling-fields';
import { shipNamed, targetField } from '../../../rules/ship-fields';
import { hurtInWords } from '../aboard';
import { CraftJob, repairDifficulty } from '../craft';
import { has } from '../features';
import { officerAt, sheetOfOfficer, stationsAboard } from '../officers';
import type { Battle, Craft, OfficerSheet, Ship } from '../sheet';
import { speedsOf } from '../speeds';
import { stationName } from '../stations';
import { ARCS, HEALTHS, SCALES, SKILLS } from '../terms';
import { crewFields, officerOptions, pointFields } from './crew';

/** The forms for characters, for hazards and for a craft's repairs. */

type Context = FormContext<Battle>;

const required = true;

/** Each character is offered with where they are and how, or with what `about` says of them. */
function whoField(
  { ship }: Context,
  suggest: readonly unknown[] = [],
  about = (sheet: OfficerSheet): string | undefined =>
    hurtInWords(sheet) ?? (sheet.station === null ? undefined : stationName(ship, sheet.station)),
): FieldSpec {
  const options = officerOptions(ship).map((option) => ({
    ...option,
    hint: ship && about(sheetOfOfficer(ship, String(option.value))),
  }));
  return choice('officer', options, { label: 'Who', required, suggest });
}

export const forcePointFields = (context: Context): FieldSpec[] => [
  whoField(context, [], ({ forcePoints }) => `has ${forcePoints}`),
];

const stationOptions = (ship: Ship): Option[] =>
  stationsAboard(ship.spec).map((value) => ({
    value,
    label: capitalised(stationName(ship, value)),
    hint: officerAt(ship, value)?.name ?? 'free',
  }));

export const stationFields = (context: Context): FieldSpec[] =>
  context.ship
    ? [whoField(context), choice('station', stationOptions(context.ship), { required })]
    : [];

/** The book's damage for each character who has yet to be rolled for. The autopilot may have ended the round since the hit. */
const exposedOn = (ship: Ship, { round }: Battle): Map<unknown, string> =>
  new Map(
    ship.spec.officers.flatMap(({ id }) => {
      const { exposedTo, health } = sheetOfOfficer(ship, id);
      const due = exposedTo && exposedTo.round >= round - 1 && health !== 'killed';
      return due ? [[id, exposedTo.damage]] : [];
    }),
  );

/** d6.wounds */
export const isInjuryDue = (ship: Ship, battle: Battle): boolean =>
  ship.status !== 'withdrawn' && exposedOn(ship, battle).size > 0;

export function injuryFields(context: Context): FieldSpec[] {
  const { ship, order } = context;
  if (!ship) return [];
  const exposed = exposedOn(ship, context.battle);
  return [
    whoField(context, [...exposed.keys()]),
    field('text', 'damage', {
      required,
      suggest: [exposed.get(order.officer)],
      sample: '1D',
      hint: 'such as 3D',
    }),
    ...pointFields(ship, 'strength'),
  ];
}

export const hazardFields = ({ ship }: Context): FieldSpec[] => [
  field('text', 'damage', { required, sample: '1D', hint: 'such as 4D' }),
  choice('arc', ARCS, { label: 'Arc struck', hint: 'none, so shields do not help' }),
  choice('kind', ['normal', 'ion'], { hint: 'normal' }),
  choice('scale', SCALES, { hint: ship?.spec.scale }),
];

export const contestFields = (context: Context): FieldSpec[] => [
  choice('skill', SKILLS, { required }),
  targetField(context, () => undefined),
  choice('against', SKILLS, { label: 'Against its', hint: 'the same skill' }),
  ...crewFields(context, 'check'),
  ...pointFields(shipNamed(context.battle, context.order.target), 'opposed'),
];

/** d6.terrain. With no position, a craft moves only through terrain, and states its speed. */
export function terrainFields({ battle, order }: Context, ship: Craft): FieldSpec[] {
  if (!has(battle, 'hazards')) return [];
  const label = 'Difficulty of the terrain';
  const terrain = ship.position
    ? field('number', 'terrain', { label, hint: 'open space', folded: 'Terrain' })
    : field('number', 'terrain', { label, required, sample: 5, hint: 'such as 15' });
  const rough = order.terrain !== undefined || !ship.position;
  return [
    terrain,
    ...(ship.position ? [] : [choice('speed', speedsOf(ship), { hint: 'cruising' })]),
    ...(rough
      ? [
          choice('clear', [YES], { label: 'Nothing to collide with', folded: 'Terrain' }),
          ...pointFields(ship, 'piloting'),
        ]
      : []),
  ];
}

export function craftRepairFields(context: Context, ship: Craft): FieldSpec[] {
  const jobs = CraftJob.options.map((value) => {
    const difficulty = repairDifficulty(ship, value);
    return {
      value,
      label: value,
      hint: difficulty === undefined ? undefined : `difficulty ${difficulty}`,
    };
  });
  const weapons = ship.spec.weapons.map(({ id, name }) => ({ value: id, label: name }));
  return [
    choice('what', jobs, { required }),
    ...(context.order.what === 'weapon' ? [choice('weapon', weapons, { required })] : []),
    ...crewFields(context, 'repair'),
  ];
}

/** What a ruling can set on each character, and on a craft that has slipped or spun. */
export function aboardRulingFields(ship: Ship): FieldSpec[] {
  const folded = 'Characters';
  const stations = [...stationOptions(ship), { value: null, label: 'none' }];
  const characters = ship.spec.officers.flatMap(({ id, name }) => {
    const sheet = sheetOfOfficer(ship, id);
    const at = (key: string): string[] => ['set', 'officers', id, key];
    return [
      choice(at('health'), HEALTHS, {
        label: `${name}: health`,
        hint: hurtInWords(sheet) ?? 'healthy',
        folded,
      }),
      choice(at('stunned'), [NO], { label: `${name}: stunned`, folded }),
      choice(at('station'), stations, {
        label: `${name}: station`,
        hint: sheet.station ?? 'none',
        folded,
      }),
      setting(['officers', id, 'forcePoints'], `${name}: Force Points`, sheet.forcePoints, {
        folded,
      }),
    ];
  });
  const flight = [
    choice(['set', 'slip'], [{ value: 0, label: 'cleared' }], { folded: 'Flight' }),
    choice(['set', 'spinning'], [NO], { folded: 'Flight' }),
  ];
  return [...(ship.kind === 'craft' ? flight : []), ...characters];
}
