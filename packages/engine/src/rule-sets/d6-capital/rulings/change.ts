import { refuse } from '../../../base/result';
import { listed } from '../../../base/words';
import { named } from '../../../rules/battle';
import { checkStations } from '../aboard';
import { formatPips, pipsOnArcs, putOut, resizePool } from '../craft';
import { mountsOf } from '../guns';
import { ionAt } from '../ion';
import { changeOfficers, officerNamed, sheetOfOfficer } from '../officers';
import { checkPowerLimits } from '../power-limits';
import type { CapitalShip, Craft, Mount, Now, Ship, Squadron } from '../sheet';
import { type Setting, SETTINGS, type Weapon } from '../spec';
import { each, KIND_NAMES } from '../terms';

const RULE = 'common.ruling';

/** The change that a ruling's `set` or a ship's `start` makes. It refuses one that cannot be. */
export function changeFor(ship: Ship, set: Setting): Now {
  const keys = Object.keys(SETTINGS[ship.kind].shape);
  const stray = Object.keys(set).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    refuse(
      RULE,
      `${ship.spec.name} is ${KIND_NAMES[ship.kind]}, which has no "${stray}"; set ${listed(keys, 'or')}`,
    );
  }
  return {
    ...(ship.kind === 'craft' ? craftChange(ship, set) : hullChange(ship, set)),
    ...(ship.kind === 'capital' && capitalChange(ship, set)),
    ...commonChange(ship, set),
    ...(set.officers && officersChange(ship, set.officers)),
  };
}

function officersChange(ship: Ship, settings: NonNullable<Setting['officers']>): Now {
  const change = changeOfficers(
    ship,
    Object.entries(settings).map(([id, { stunned, ...stated }]) => {
      const had = sheetOfOfficer(ship, officerNamed(ship, id).id);
      const { station = had.station, health = had.health, forcePoints = had.forcePoints } = stated;
      return [
        id,
        { station, health, forcePoints, ...(stunned === false && { stunnedUntil: null }) },
      ];
    }),
  );
  checkStations({ ...ship, officers: { ...ship.officers, ...change.officers } });
  return change;
}

/** These keys of a setting, where it has them, which go on the sheet just as they are. */
function asStated(set: Setting, ...keys: (keyof Setting & keyof Now)[]): Now {
  return Object.fromEntries(
    keys.flatMap((key) => (set[key] === undefined ? [] : [[key, set[key]]])),
  );
}

function hullChange(ship: CapitalShip | Squadron, { hull: points }: Setting): Now {
  if (points === undefined) return {};
  const { max } = ship.hull;
  if (points > max) refuse(RULE, `${ship.spec.name} has at most ${max} hull points, not ${points}`);
  return { hull: { points, max } };
}

function capitalChange(ship: CapitalShip, set: Setting): Now {
  const power = set.power && { ...ship.power, ...set.power };
  if (power) checkPowerLimits(ship, power);
  return {
    ...asStated(set, 'velocity'),
    ...(set.shields && { shields: { ...ship.shields, ...set.shields } }),
    ...(power && { power }),
    ...(set.disoriented === false && { disorientedUntil: null }),
  };
}

function craftChange(ship: Craft, set: Setting): Now {
  const { shieldPool, weaponsOut } = set;
  const shields = set.shields && { ...ship.shields, ...set.shields };
  const pool = shieldPool ?? ship.shieldPool;
  if (shields && pipsOnArcs(shields) > pool) {
    refuse(
      RULE,
      `${ship.spec.name} has a shield pool of ${pool} pips (${formatPips(pool)}), and this puts ${pipsOnArcs(shields)} on its arcs`,
    );
  }
  for (const id of weaponsOut ?? []) weaponNamed(ship, id);
  return {
    ...asStated(set, 'condition', 'maneuverability', 'lostMoves', 'fuse'),
    ...(shieldPool !== undefined && resizePool(ship, shieldPool)),
    ...(shields && { shields }),
    ...(weaponsOut && putOut(ship, weaponsOut)),
    ...(set.frozen === false && { frozenUntil: null }),
    ...(set.slip === 0 && { slip: 0, nextSlip: 0 }),
    ...(set.spinning === false && { spinningUntil: null }),
  };
}

function commonChange(ship: Ship, set: Setting): Now {
  const { ion, crew, guns, withdrawn } = set;
  const { name } = ship.spec;
  for (const id of Object.keys(set.characterPoints ?? {})) officerNamed(ship, id);
  for (const id of Object.keys(set.ammo ?? {})) {
    const weapon = weaponNamed(ship, id);
    if (weapon.ammo === undefined)
      refuse(RULE, `${name} does not count ammunition for its ${weapon.name}`);
  }
  const returns = withdrawn === false && ship.status === 'withdrawn';
  return {
    ...(returns && ship.jumped && { jumped: false }),
    ...(returns && ship.plotted !== null && { plotted: null }),
    ...asStated(set, 'position', 'heading', 'evasion', 'characterPoints', 'ammo'),
    ...asStated(set, 'hyperdrive', 'plotted'),
    ...(ion !== undefined && ionAt(ship, ion)),
    ...(crew && { crew: { ...ship.crew, ...crew } }),
    ...(guns && { guns: each(Object.keys(guns), (id) => remounted(ship, id, guns[id] ?? {})) }),
    ...(set.heldBy === null && { hold: null }),
    ...(withdrawn !== undefined && { status: withdrawn ? 'withdrawn' : 'active' }),
  };
}

const weaponNamed = ({ spec }: Ship, id: string): Weapon =>
  named(spec.weapons, id, `${spec.name} has no weapon`);

/** A weapon's mounts with these counts of guns. A bearing that it lacked is added, and fired guns stay fired. */
function remounted(ship: Ship, weapon: string, counts: Readonly<Record<string, number>>): Mount[] {
  const mounts = mountsOf(ship, weaponNamed(ship, weapon).id);
  const added = Object.keys(counts)
    .filter((bearing) => !mounts.some((mount) => mount.bearing === bearing))
    .toSorted()
    .map((bearing) => ({ bearing, guns: 0, fired: 0 }));
  return [...mounts, ...added].map((mount) => ({
    ...mount,
    guns: counts[mount.bearing] ?? mount.guns,
  }));
}
