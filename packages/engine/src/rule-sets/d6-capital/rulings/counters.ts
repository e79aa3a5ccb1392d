import type { Path } from '../../../base/result';
import type { Counter } from '../../../rules/field-spec';
import { mountsOf } from '../guns';
import { crewSkill } from '../pools';
import { LEAST_POWER, MOST_POWER } from '../power-limits';
import type { CapitalShip, Craft, Ship } from '../sheet';
import { ARCS, MOVES_TO_DESTROY, type Point, SKILLS, SYSTEMS } from '../terms';
import { pipsOnArcs } from '../craft';

/** Every number that a ruling can set on a ship, as it is now and with its limits. `add` starts from these. */
export function countersOf(ship: Ship): Counter[] {
  const { position, plotted } = ship;
  return [
    ...(ship.kind === 'craft'
      ? craftCounters(ship)
      : [{ path: ['hull'], now: ship.hull.points, max: ship.hull.max }]),
    ...(ship.kind === 'capital' ? capitalCounters(ship) : []),
    { path: ['ion'], now: ship.ion },
    ...byKey(['ammo'], ship.ammo),
    ...byKey(['characterPoints'], ship.characterPoints),
    ...Object.entries(ship.officers).map(([id, { forcePoints }]) => ({
      path: ['officers', id, 'forcePoints'],
      now: forcePoints,
    })),
    ...(plotted === null ? [] : [{ path: ['plotted'], now: plotted }]),
    ...(position ? coordinates('position', position) : []),
    { path: ['heading'], now: ship.heading, min: -Infinity },
    ...SKILLS.filter((skill) => skill in ship.crew).map((skill) => ({
      path: ['crew', skill],
      now: crewSkill(ship, skill),
    })),
    ...ship.spec.weapons.flatMap(({ id }) =>
      gunsByBearing(ship, id).map(([bearing, now]) => ({ path: ['guns', id, bearing], now })),
    ),
  ];
}

/** A weapon's guns on each of its bearings, and 0 on each plain bearing that a ruling could add. */
export function gunsByBearing(ship: Ship, weapon: string): [bearing: string, guns: number][] {
  const mounts = mountsOf(ship, weapon);
  const lacking = [...ARCS, 'turret'].filter(
    (one) => !mounts.some(({ bearing }) => bearing === one),
  );
  return [
    ...mounts.map(({ bearing, guns }): [string, number] => [bearing, guns]),
    ...lacking.map((bearing): [string, number] => [bearing, 0]),
  ];
}

const byKey = (path: Path, counts: Readonly<Record<string, number>>): Counter[] =>
  Object.entries(counts).map(([key, now]) => ({ path: [...path, key], now }));

const coordinates = (key: string, point: Point): Counter[] =>
  byKey([key], point).map((counter) => ({ ...counter, min: -Infinity }));

const capitalCounters = ({ shields, power, velocity }: CapitalShip): Counter[] => [
  ...ARCS.map((arc) => ({ path: ['shields', arc], now: shields[arc] })),
  ...SYSTEMS.map((system) => ({
    path: ['power', system],
    now: power[system],
    min: LEAST_POWER,
    max: MOST_POWER[system],
  })),
  ...coordinates('velocity', velocity),
];

function craftCounters(ship: Craft): Counter[] {
  const { shields, shieldPool, fuse } = ship;
  const spare = shieldPool - pipsOnArcs(shields);
  return [
    ...ARCS.map((arc) => ({
      path: ['shields', arc],
      now: shields[arc],
      max: shields[arc] + spare,
    })),
    { path: ['shieldPool'], now: shieldPool },
    { path: ['maneuverability'], now: ship.maneuverability },
    { path: ['lostMoves'], now: ship.lostMoves, max: MOVES_TO_DESTROY },
    ...(fuse === null ? [] : [{ path: ['fuse'], now: fuse }]),
  ];
}
