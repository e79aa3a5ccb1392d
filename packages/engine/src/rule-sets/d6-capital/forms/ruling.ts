import type { Path } from '../../../base/result';
import {
  choice,
  field,
  type FieldSpec,
  type FormContext,
  labelOf,
  listFields,
  NO,
  YES,
} from '../../../rules/field-spec';
import { valueAt } from '../../../rules/form-values';
import { own } from '../../../schema/input-hints';
import { has } from '../features';
import { crewSkill } from '../pools';
import { gunsByBearing } from '../rulings';
import type { Battle, Craft, Ship } from '../sheet';
import { CONDITION_NAMES } from '../sheets';
import { ARCS, CONDITIONS, Hyperdrive, SKILLS, SYSTEMS } from '../terms';
import { aboardRulingFields } from './aboard';

export const HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map((value) => ({
  value,
  label: `${value}°`,
}));

const FLIGHT = 'Flight';
const CREW = 'Crew and power';
const GUNS = 'Guns and ammunition';

/** A value to set, whose hint is what stands now. */
const setting = (path: Path, label: string, now: number | string, folded?: string): FieldSpec =>
  field(typeof now === 'number' ? 'number' : 'text', ['set', ...path], {
    label,
    hint: String(now),
    folded,
  });

/** A value that a ruling can only clear. */
const clearing = (key: string, label: string, option: string): FieldSpec =>
  choice(['set', key], [{ value: null, label: option }], { label, folded: FLIGHT });

/** common.ruling. A ship is offered only the values that its kind has. */
export function rulingFields(context: FormContext<Battle>): FieldSpec[] {
  const { ship, battle } = context;
  if (!ship) return [];
  const capital = ship.kind === 'capital';
  const points = ship.kind === 'craft' ? 'shield, in pips' : 'shield';
  return [
    ship.kind === 'craft'
      ? choice(
          ['set', 'condition'],
          CONDITIONS.map((value) => ({ value, label: CONDITION_NAMES[value] })),
          { hint: CONDITION_NAMES[ship.condition] },
        )
      : setting(['hull'], 'Hull points', ship.hull.points),
    ...(ship.kind === 'squadron'
      ? []
      : ARCS.map((arc) =>
          setting(['shields', arc], `${labelOf(arc)} ${points}`, ship.shields[arc]),
        )),
    setting(['ion'], 'Dice of ion', ship.ion),
    ...(ship.kind === 'craft' ? systemFields(ship, context) : []),
    ...flightFields(ship),
    ...(has(battle, 'hyperspace') ? jumpFields(ship) : []),
    ...(capital
      ? SYSTEMS.map((system) =>
          setting(['power', system], `Power to ${system}`, ship.power[system], CREW),
        )
      : []),
    ...crewFields(ship),
    ...(has(battle, 'characters') ? aboardRulingFields(ship) : []),
    ...gunFields(ship),
  ];
}

function systemFields(ship: Craft, { order }: FormContext<Battle>): FieldSpec[] {
  const folded = 'Damaged systems';
  const path = ['set', 'weaponsOut'];
  const weapons = ship.spec.weapons.map(({ id, name }) => ({ value: id, label: name }));
  const out = valueAt(order, path);
  const allWork = Array.isArray(out) && out.length === 0;
  const mendAll = choice(path, ['all working'], { label: 'Weapons', folded, read: () => [] });
  const putOut = listFields(
    path,
    out,
    (entry) => [choice(entry, weapons, { label: 'Weapon out of action', folded })],
    { most: weapons.length },
  );
  return [
    setting(['shieldPool'], 'Shield pool, in pips', ship.shieldPool, folded),
    setting(['maneuverability'], 'Maneuverability', ship.maneuverability, folded),
    setting(['lostMoves'], 'Moves lost', ship.lostMoves, folded),
    ...(ship.weaponsOut.length > 0 ? [mendAll] : []),
    ...(allWork ? [] : putOut),
    choice(['set', 'frozen'], [NO], { folded }),
    field('number', ['set', 'fuse'], {
      label: 'Rounds until it blows up',
      hint: String(ship.fuse ?? 'none'),
      clearable: true,
      folded,
    }),
  ];
}

function flightFields({ kind }: Ship): FieldSpec[] {
  const folded = FLIGHT;
  const grid = { origin: { x: 0, y: 0 }, decimals: 0 };
  return [
    field('point', ['set', 'position'], { folded, grid, clearable: true }),
    ...(kind === 'capital' ? [field('point', ['set', 'velocity'], { folded })] : []),
    choice(['set', 'heading'], HEADINGS, { folded }),
    clearing('evasion', 'Evasion', 'cleared'),
    ...(kind === 'capital' ? [choice(['set', 'disoriented'], [NO], { folded })] : []),
    choice(['set', 'withdrawn'], [YES, NO], { folded, sample: false }),
  ];
}

const jumpFields = ({ hyperdrive, plotted }: Ship): FieldSpec[] => [
  clearing('heldBy', 'Tractor beam', 'let go'),
  choice(['set', 'hyperdrive'], Hyperdrive.options, { hint: hyperdrive, folded: FLIGHT }),
  field('number', ['set', 'plotted'], {
    label: 'Rounds of a jump plotted',
    hint: String(plotted ?? 'none'),
    clearable: true,
    folded: FLIGHT,
  }),
];

const crewFields = (ship: Ship): FieldSpec[] => [
  ...SKILLS.filter((skill) => skill in ship.crew).map((skill) =>
    setting(['crew', skill], `Crew ${skill}`, crewSkill(ship, skill), CREW),
  ),
  ...ship.spec.officers.map(({ id, name }) =>
    setting(
      ['characterPoints', id],
      `Character Points of ${name}`,
      own(ship.characterPoints, id) ?? 0,
      CREW,
    ),
  ),
];

function gunFields(ship: Ship): FieldSpec[] {
  return ship.spec.weapons.flatMap(({ id, name }) => {
    const ammo = own(ship.ammo, id);
    return [
      ...gunsByBearing(ship, id).map(([bearing, guns]) =>
        setting(['guns', id, bearing], `${name}, ${bearing}`, guns, GUNS),
      ),
      ...(ammo === undefined ? [] : [setting(['ammo', id], `${name}, ammunition`, ammo, GUNS)]),
    ];
  });
}
