import { sameJson } from '../../../base/hash';
import { own } from '../../../schema/input-hints';
import { crewLostAt, POINTS_A_FIGHTER } from '../hull';
import { AT_EASE, sheetOfOfficer } from '../officers';
import type { CapitalShip, Mount, Sheet, Ship } from '../sheet';
import type { Setting, Spec } from '../spec';
import { ARCS, each } from '../terms';
import { undamagedSheet } from './first-sheet';

/** What outlasts a battle: damage, lost guns and crew, spent ammunition, and the survivors' wounds and points. */

/** The keys of a `start` that each kind of repair between battles puts right. */
const MENDS: Record<string, readonly (keyof Setting)[]> = {
  shields: ['shields', 'shieldPool'],
  ion: ['ion'],
  ammo: ['ammo'],
  hull: ['hull', 'condition', 'maneuverability', 'lostMoves', 'weaponsOut', 'fuse', 'hyperdrive'],
};

/** A ship's definition for its next battle, with a `start` for whatever `restore` does not mend. */
export function carriedOver(fought: Ship, restore: readonly string[] = []): Spec {
  const ship = withoutTheDead(fought);
  const mended = restore.flatMap((what) => own(MENDS, what) ?? []);
  const start: Setting = {
    ...Object.fromEntries(
      Object.entries(damageTo(ship)).filter(([key]) => !mended.some((one) => one === key)),
    ),
    // Lost fighters do not come back: only the damaged one is mended.
    ...(ship.kind === 'squadron' &&
      restore.includes('hull') &&
      ship.fighters < ship.spec.count && { hull: POINTS_A_FIGHTER * ship.fighters }),
  };
  return {
    ...ship.spec,
    ...(ship.kind === 'capital' && survivingCrew(ship, start.hull ?? ship.hull.max)),
    start: Object.keys(start).length > 0 ? start : undefined,
  };
}

function withoutTheDead(ship: Ship): Ship {
  const officers = ship.spec.officers.filter(
    ({ id }) => sheetOfOfficer(ship, id).health !== 'killed',
  );
  const characterPoints = each(
    officers.map(({ id }) => id),
    (id) => own(ship.characterPoints, id) ?? 0,
  );
  return { ...ship, characterPoints, spec: { ...ship.spec, officers } } as Ship;
}

/** The characters' wounds and spent Force Points. They go back to the stations that their definition gives. */
function woundsAndPoints(ship: Ship): NonNullable<Setting['officers']> {
  return Object.fromEntries(
    ship.spec.officers.flatMap((officer) => {
      const { health, forcePoints } = sheetOfOfficer(ship, officer.id);
      const lasting = differing(
        { health, forcePoints },
        { health: AT_EASE.health, forcePoints: officer.forcePoints },
      );
      return Object.keys(lasting).length > 0 ? [[officer.id, lasting]] : [];
    }),
  );
}

/**
 * A `start` gives the crew loss of its own hull. Where repairs have raised the hull since the loss,
 * the crew is made smaller instead, so that no one comes back.
 */
function survivingCrew(ship: CapitalShip, points: number): { crewSize?: number } {
  const { crewSize } = ship.spec;
  if (crewSize === undefined) return {};
  const arriving = { bands: ship.bands, hull: { points, max: ship.hull.max } };
  const leftAtStart = Math.max(1, crewSize - crewLostAt(arriving, crewSize));
  const survivors = crewSize - (ship.crewLost ?? 0);
  return { crewSize: Math.max(1, Math.round((crewSize * survivors) / leftAtStart)) };
}

/** How a ship differs from a new one, as a `start`. */
function damageTo(ship: Ship): Setting {
  const fresh = undamagedSheet(ship.spec);
  return {
    ...differing(lastingValues(ship), lastingValues(fresh)),
    ...nonEmpty('crew', differing(ship.crew, ship.spec.crew)),
    ...nonEmpty('guns', differing(gunCounts(ship), gunCounts(fresh))),
    ...nonEmpty('ammo', differing(ship.ammo, fresh.ammo)),
    ...nonEmpty('officers', woundsAndPoints(ship)),
  };
}

function lastingValues(sheet: Sheet): Setting {
  const { ion, characterPoints, hyperdrive } = sheet;
  const common = { ion, characterPoints, hyperdrive };
  if (sheet.kind === 'squadron') return { hull: sheet.hull.points, ...common };
  const shields = each(ARCS, (arc) => sheet.shields[arc]);
  if (sheet.kind === 'capital') return { hull: sheet.hull.points, shields, ...common };
  const { condition, shieldPool, maneuverability, lostMoves, weaponsOut, fuse } = sheet;
  return {
    condition,
    shields,
    shieldPool,
    maneuverability,
    lostMoves,
    weaponsOut,
    fuse,
    ...common,
  };
}

const gunCounts = ({ guns }: Sheet): Record<string, Record<string, number>> =>
  each(Object.keys(guns), (id) => countsByBearing(own(guns, id) ?? []));

const countsByBearing = (mounts: readonly Mount[]): Record<string, number> =>
  Object.fromEntries(mounts.map(({ bearing, guns }) => [bearing, guns]));

const differing = <R extends Readonly<Record<string, unknown>>>(now: R, fresh: R): R =>
  Object.fromEntries(
    Object.entries(now).filter(([key, value]) => !sameJson(value, own(fresh, key))),
  ) as R;

const nonEmpty = <K extends keyof Setting>(key: K, value: Setting[K] & object): Setting =>
  Object.keys(value).length > 0 ? { [key]: value } : {};
