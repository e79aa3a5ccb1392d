import { sheetOfOfficer } from '../officers';
import { isFrozen, isSpinning } from '../readiness';
import type { CapitalShip, Craft, OfficerSheet, Ship } from '../sheet';
import { ARCS, CONDITIONS, each, SYSTEMS } from '../terms';

/** A ship as `state --json` prints it, which is the same under every version of the rules. */
export function stateOf(ship: Ship): object {
  return {
    kind: ship.kind,
    scale: ship.spec.scale,
    ...(ship.kind !== 'craft' && { hull: { points: ship.hull.points, max: ship.hull.max } }),
    ...(ship.kind !== 'squadron' && { shields: each(ARCS, (arc) => ship.shields[arc]) }),
    ...(ship.kind === 'capital' && capitalState(ship)),
    ...(ship.kind === 'craft' && craftState(ship)),
    ...(ship.kind === 'squadron' && { fighters: ship.fighters }),
    ion: ship.ion,
    characterPoints: ship.characterPoints,
    officers: each(Object.keys(ship.officers), (id) => officerState(sheetOfOfficer(ship, id))),
    position: ship.position,
    heading: ship.heading,
    evasion: ship.evasion,
    hyperdrive: ship.hyperdrive,
    plotted: ship.plotted,
    jumped: ship.jumped,
    heldBy: ship.hold?.by ?? null,
    ammo: ship.ammo,
    crew: { ...ship.spec.crew, ...ship.crew },
    guns: ship.guns,
  };
}

const officerState = ({
  station,
  health,
  stunnedUntil,
  forcePoints,
  doubled,
}: OfficerSheet): object => ({
  station,
  health,
  stunned: stunnedUntil !== null,
  forcePoints,
  doubled,
});

const capitalState = (ship: CapitalShip): object => ({
  penalty: ship.penalty,
  bands: ship.bands,
  crewLost: ship.crewLost,
  inverted: ship.inverted,
  disoriented: ship.disorientedUntil !== null,
  power: each(SYSTEMS, (system) => ship.power[system]),
  priorities: ship.priorities,
  repairProgress: ship.progress,
  velocity: ship.velocity,
});

const craftState = (ship: Craft): object => ({
  condition: ship.condition,
  shieldPool: ship.shieldPool,
  maneuverability: ship.maneuverability,
  lostMoves: ship.lostMoves,
  weaponsOut: ship.weaponsOut,
  frozen: isFrozen(ship),
  fuse: ship.fuse,
  stations: ship.stations,
  slip: ship.slip,
  spinning: isSpinning(ship),
});

/** The share of its hull points that is left; for a craft, a quarter less for each step of its condition. */
export function healthOf(ship: Ship): number {
  if (ship.kind !== 'craft') return ship.hull.points / ship.hull.max;
  return 1 - CONDITIONS.indexOf(ship.condition) / (CONDITIONS.length - 1);
}
