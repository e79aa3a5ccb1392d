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
import { setting } from '../../../rules/ruling-fields';
import { own } from '../../../schema/input-hints';
import { pipsOnArcs } from '../craft';
import { has } from '../features';
import { mountsOf } from '../guns';
import { crewSkill } from '../pools';
import { LEAST_POWER, MOST_POWER } from '../power-limits';
import type { Battle, CapitalShip, Craft, Ship } from '../sheet';
import { CONDITION_NAMES } from '../sheets';
import { ARCS, CONDITIONS, Hyperdrive, MOVES_TO_DESTROY, SKILLS, SYSTEMS } from '../terms';
import { aboardRulingFields } from './aboard';

export const HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map((value) => ({
  value,
  label: `${value}°`,
}));

const FLIGHT = 'Flight';
const CREW = { folded: 'Crew and power' };
const GUNS = { folded: 'Guns and ammunition' };

/** A value that a ruling can only clear. */
const clearing = (key: string, label: string, option: string): FieldSpec =>
  choice(['set', key], [{ value: null, label: option }], { label, folded: FLIGHT });

/** common.ruling. A ship is offered only the values that its kind has. */
export function rulingFields(context: FormContext<Battle>): FieldSpec[] {
  const { ship, battle } = context;
  if (!ship) return [];

  return [
    ship.kind === 'craft'
      ? choice(
          ['set', 'condition'],
          CONDITIONS.map((value) => ({ value, label: CONDITION_NAMES[value] })),
          { hint: CONDITION_NAMES[ship.condition] },
        )
      : setting(['hull'], 'Hull points', ship.hull.points, { max: ship.hull.max }),
    ...(ship.kind === 'squadron' ? [] : shieldFields(ship)),
    setting(['ion'], 'Dice of ion', ship.ion),
    ...(ship.kind === 'craft' ? systemFields(ship, context) : []),
    ...flightFields(ship),
    ...(has(battle, 'hyperspace') ? jumpFields(ship) : []),
    ...(ship.kind === 'capital' ? powerFields(ship) : []),
    ...crewFields(ship),
    ...(has(battle, 'characters') ? aboardRulingFields(ship) : []),
    ...gunFields(ship),
  ];
}

/** A craft's arcs hold no more than its pool. */
function shieldFields(ship: CapitalShip | Craft): FieldSpec[] {
  const spare = ship.kind === 'craft' ? ship.shieldPool - pipsOnArcs(ship.shields) : undefined;
  return ARCS.map((arc) => {
    const [path, label, now] = [['shields', arc], `${labelOf(arc)} shield`, ship.shields[arc]];
    return spare === undefined
      ? setting(path, label, now)
      : setting(path, `${label}, in pips`, now, { max: now + spare });
  });
}

const powerFields = ({ power }: CapitalShip): FieldSpec[] =>
  SYSTEMS.map((system) => {
    const limits = { min: LEAST_POWER, max: MOST_POWER[system] };
    return setting(['power', system], `Power to ${system}`, power[system], { ...CREW, ...limits });
  });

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
    setting(['shieldPool'], 'Shield pool, in pips', ship.shieldPool, { folded }),
    setting(['maneuverability'], 'Maneuverability', ship.maneuverability, { folded }),
    setting(['lostMoves'], 'Moves lost', ship.lostMoves, { folded, max: MOVES_TO_DESTROY }),
    ...(ship.weaponsOut.length > 0 ? [mendAll] : []),
    ...(allWork ? [] : putOut),
    choice(['set', 'frozen'], [NO], { folded }),
    setting(['fuse'], 'Rounds until it blows up', ship.fuse, { folded, clearable: true }),
  ];
}

function flightFields(ship: Ship): FieldSpec[] {
  const { kind, position, heading } = ship;
  const folded = FLIGHT;
  const grid = { origin: { x: 0, y: 0 }, decimals: 0 };
  return [
    field('point', ['set', 'position'], { folded, grid, clearable: true, now: position }),
    ...(kind === 'capital'
      ? [field('point', ['set', 'velocity'], { folded, now: ship.velocity })]
      : []),
    choice(['set', 'heading'], HEADINGS, { folded, now: heading, min: -Infinity }),
    clearing('evasion', 'Evasion', 'cleared'),
    ...(kind === 'capital' ? [choice(['set', 'disoriented'], [NO], { folded })] : []),
    choice(['set', 'withdrawn'], [YES, NO], { folded, sample: false }),
  ];
}

const jumpFields = ({ hyperdrive, plotted }: Ship): FieldSpec[] => [
  clearing('heldBy', 'Tractor beam', 'let go'),
  choice(['set', 'hyperdrive'], Hyperdrive.options, { hint: hyperdrive, folded: FLIGHT }),
  setting(['plotted'], 'Rounds of a jump plotted', plotted, { folded: FLIGHT, clearable: true }),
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

/** A weapon's guns on each of its bearings, and none on each plain bearing that a ruling could add. */
function gunFields(ship: Ship): FieldSpec[] {
  return ship.spec.weapons.flatMap(({ id, name }) => {
    const ammo = own(ship.ammo, id);
    const mounts = mountsOf(ship, id);
    const lacking = [...ARCS, 'turret'].filter(
      (one) => !mounts.some(({ bearing }) => bearing === one),
    );
    return [
      ...[...mounts, ...lacking.map((bearing) => ({ bearing, guns: 0 }))].map(({ bearing, guns }) =>
        setting(['guns', id, bearing], `${name}, ${bearing}`, guns, GUNS),
      ),
      ...(ammo === undefined ? [] : [setting(['ammo', id], `${name}, ammunition`, ammo, GUNS)]),
    ];
  });
}
