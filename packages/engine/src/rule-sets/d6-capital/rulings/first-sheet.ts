import { sum } from '../../../dice/pool';
import { patched } from '../../../rules/battle';
import { checkStations, firstOfficers } from '../aboard';
import { pipsOnArcs } from '../craft';
import { derive } from '../derive';
import { bandsOf, POINTS_A_FIGHTER, startingShield } from '../hull';
import { JOBS, type Sheet, type Ship } from '../sheet';
import type { Spec } from '../spec';
import { IDLE, stationsOf } from '../stations';
import { ARCS, DEPARTMENTS, each, SYSTEMS } from '../terms';
import { changeFor } from './change';

/** A ship's sheet as it arrives. It refuses a `start` that cannot be. */
export function sheetOf(spec: Spec): Sheet {
  const sheet = undamagedSheet(spec);
  const ship = { ...sheet, id: spec.id, spec } as Ship;
  checkStations(ship, (index) => ['officers', index, 'station']);
  // Ion that a ship arrives with dates from an earlier round.
  const change = { ...changeFor(ship, spec.start ?? {}), freshIon: 0 };
  return patched(sheet, derive(ship, change, 0));
}

/** The sheet that a definition gives, without its `start`. */
export function undamagedSheet(spec: Spec): Sheet {
  const common = {
    status: 'active',
    destroyedIn: null,
    ion: 0,
    freshIon: 0,
    crew: spec.crew,
    characterPoints: Object.fromEntries(
      spec.officers.map(({ id, characterPoints }) => [id, characterPoints]),
    ),
    guns: Object.fromEntries(
      spec.weapons.map(({ id, arcs }) => [id, arcs.map((mount) => ({ ...mount, fired: 0 }))]),
    ),
    ammo: Object.fromEntries(
      spec.weapons.flatMap(({ id, ammo }) => (ammo === undefined ? [] : [[id, ammo]])),
    ),
    position: spec.position ?? null,
    heading: spec.heading,
    evasion: null,
    used: [],
    hyperdrive: spec.hyperdrive ? 'working' : 'none',
    plotted: null,
    jumped: false,
    hold: null,
    officers: firstOfficers(spec),
  } as const;

  if ('count' in spec) {
    const points = POINTS_A_FIGHTER * spec.count;
    return { kind: 'squadron', ...common, hull: { points, max: points }, fighters: spec.count };
  }
  const shields = each(ARCS, (arc) => startingShield(spec, arc));
  if (spec.scale === 'starfighter') {
    return {
      kind: 'craft',
      ...common,
      condition: 'sound',
      shields,
      shieldPool: pipsOnArcs(shields),
      maneuverability: spec.maneuverability,
      lostMoves: 0,
      weaponsOut: [],
      frozenUntil: null,
      fuse: null,
      stations: each(stationsOf(spec), () => IDLE),
      slip: 0,
      nextSlip: 0,
      spinningUntil: null,
    };
  }
  const bands = bandsOf(spec);
  return {
    kind: 'capital',
    ...common,
    hull: { points: sum(bands), max: sum(bands) },
    bands,
    penalty: 0,
    crewLost: spec.crewSize === undefined ? null : 0,
    shields,
    inverted: false,
    disorientedUntil: null,
    power: each(SYSTEMS, () => 0),
    priorities: DEPARTMENTS,
    velocity: spec.velocity,
    repairs: 0,
    progress: each(JOBS, () => 0),
  };
}
