import {
  field,
  type FieldSpec,
  choice,
  type FormContext,
  type Forms,
  listFields,
  upTo,
  YES,
} from '../../../rules/field-spec';
import { mostThrust } from '../flying';
import { plus } from '../geometry';
import type { Battle, CapitalShip, Craft, Ship, Squadron } from '../sheet';
import { reachAt, reachOf, speedsOf } from '../speeds';
import { ARCS, DEPARTMENTS, SKILLS, SYSTEMS } from '../terms';
import {
  contestFields,
  craftRepairFields,
  hazardFields,
  injuryFields,
  isInjuryDue,
  stationFields,
  terrainFields,
  forcePointFields,
} from './aboard';
import { crewFields, officerFields } from './crew';
import { fireFields, tractorFields } from './fire';
import { HEADINGS, rulingFields } from './ruling';
import { exampleShip, LABELS, MAIN_OPTIONS } from './setup';
import { declareFields, jumpFields, releaseFields, shieldFields } from './small-craft';

const required = true;
const usual = { byShip: true, forcible: true };
const capital = { ...usual, offeredTo: ({ kind }: Ship) => kind === 'capital' };
const craft = { ...usual, offeredTo: ({ kind }: Ship) => kind === 'craft' };

const isCrewed = ({ spec }: Ship): boolean => spec.officers.length > 0;
const hasBeam = ({ spec }: Ship): boolean => spec.weapons.some(({ kind }) => kind === 'tractor');
const hasHyperdrive = ({ hyperdrive }: Ship): boolean => hyperdrive !== 'none';

function moveFields(context: FormContext<Battle>): FieldSpec[] {
  const { ship } = context;
  if (!ship) return [];
  const terrain = ship.kind === 'craft' ? terrainFields(context, ship) : [];
  const onMap = [
    ship.kind === 'capital' ? thrustField(ship) : destinationField(ship),
    choice('heading', HEADINGS, { hint: `${ship.heading}°` }),
  ];
  return [
    ...(ship.position || terrain.length === 0 ? onMap : []),
    ...terrain,
    ...officerFields(context),
  ];
}

/** With no thrust a ship ends where its velocity takes it, so thrust is measured from there. */
function thrustField(ship: CapitalShip): FieldSpec {
  if (!ship.position) return field('point', 'thrust');
  const reach = mostThrust(ship);
  const grid = { origin: plus(ship.position, ship.velocity), decimals: 0, reach };
  return field('point', 'thrust', { grid, hint: `at most ${reach}` });
}

function destinationField(ship: Craft | Squadron): FieldSpec {
  const reach = reachOf(ship);
  const speeds = speedsOf(ship).filter((speed) => reachAt(ship, speed) <= reach);
  const hint = speeds.map((speed) => `${speed} ${reachAt(ship, speed)}`).join(', ');
  const centre = ship.position ?? undefined;
  const grid = { origin: { x: 0, y: 0 }, decimals: 0, reach, centre };
  return field('point', 'to', { label: 'To', grid, hint: `up to: ${hint}` });
}

function shiftFields(context: FormContext<Battle>): FieldSpec[] {
  const { ship } = context;
  if (ship?.kind !== 'capital') return [];
  const arcs = ARCS.map((arc) => ({
    value: arc,
    label: arc,
    hint: `shield ${ship.shields[arc]}`,
  }));
  return [
    choice('from', arcs, { required }),
    choice('to', arcs, { required }),
    field('number', 'points', { required, suggest: [1] }),
    ...crewFields(context, 'shields'),
  ];
}

function repairFields(context: FormContext<Battle>): FieldSpec[] {
  if (context.ship?.kind === 'craft') return craftRepairFields(context, context.ship);
  return [
    choice('what', ['hull', 'ion', 'shields'], { required }),
    ...(context.order.what === 'shields' ? [choice('arc', ARCS, { required })] : []),
    ...crewFields(context, 'repair'),
  ];
}

function priorityFields({ order }: FormContext<Battle>): FieldSpec[] {
  const fieldsOf = (entry: readonly (string | number)[], index: number): FieldSpec[] => [
    choice(entry, DEPARTMENTS, { label: `Priority ${index + 1}` }),
  ];
  return listFields(['priorities'], order.priorities, fieldsOf, {
    most: 2 * DEPARTMENTS.length,
    required,
  });
}

/** The skills on the ship's sheet, which in a log of rules version 1 has no astrogation. */
const skillsOf = ({ ship }: FormContext<Battle>): string[] =>
  SKILLS.filter((skill) => !ship || skill in ship.crew);

export const FORMS: Forms<Battle> = {
  orders: {
    fire: { ...usual, attack: true, fields: fireFields },
    evade: {
      ...usual,
      fields: (context) => [
        choice('full', [YES], { label: 'In full, for its move' }),
        ...crewFields(context, 'evasion'),
      ],
    },
    move: { ...usual, fields: moveFields },
    declare: { ...craft, fields: declareFields },
    'set-shields': { ...craft, fields: shieldFields },
    tractor: { ...usual, offeredTo: hasBeam, fields: tractorFields },
    'break-free': { ...usual, offeredTo: ({ hold }) => hold !== null },
    release: { byShip: true, offeredTo: hasBeam, fields: releaseFields },
    plot: { byShip: true, offeredTo: hasHyperdrive },
    jump: { ...usual, offeredTo: hasHyperdrive, fields: jumpFields },
    'axis-roll': { ...capital, rare: true, fields: officerFields },
    'shift-shields': { ...capital, fields: shiftFields },
    power: {
      ...capital,
      fields: (context) => [
        choice('from', SYSTEMS, { required }),
        choice('to', SYSTEMS, { required }),
        choice('dice', upTo(4), { required, suggest: [1] }),
        ...crewFields(context, 'power'),
      ],
    },
    repair: { ...usual, offeredTo: ({ kind }) => kind !== 'squadron', fields: repairFields },
    'take-station': {
      ...usual,
      offeredTo: (ship) => isCrewed(ship) && ship.kind !== 'squadron',
      fields: stationFields,
    },
    'force-point': { byShip: true, offeredTo: isCrewed, fields: forcePointFields },
    injure: {
      byShip: true,
      rare: true,
      offeredTo: isCrewed,
      due: isInjuryDue,
      fields: injuryFields,
    },
    hazard: { byShip: true, rare: true, needsWhy: true, fields: hazardFields },
    contest: { byShip: true, rare: true, needsWhy: true, fields: contestFields },
    command: { ...capital, rare: true, fields: priorityFields },
    check: {
      byShip: true,
      rare: true,
      needsWhy: true,
      fields: (context) => [
        field('text', 'pool', { label: 'A pool in place of a skill', hint: '4D+1' }),
        ...(context.order.pool === undefined
          ? [choice('skill', skillsOf(context), { required })]
          : []),
        field('number', 'difficulty', { hint: 'none' }),
        ...crewFields(context, 'check'),
      ],
    },
    initiative: {},
    ruling: { byShip: true, rare: true, needsWhy: true, fields: rulingFields },
  },
  example: exampleShip,
  labels: LABELS,
  mainOptions: MAIN_OPTIONS,
  counting: {
    signed: ['power', 'position', 'velocity', 'heading'],
    inDice: ['ion', 'power'],
    together: ['shields'],
  },
};
