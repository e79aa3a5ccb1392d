import { formatLog } from '@broadside/engine';
import { given, playFixture } from '@broadside/engine/testing';

/** Battles for the viewer's tests, beyond the fixtures. */

export const logOf = (name: string) => formatLog(playFixture(name).events);

export const warship = (id: string, side: string, more = {}) => ({
  id,
  side,
  length: 300,
  hull: '4D',
  shields: '2D',
  crew: { gunnery: '6D' },
  weapons: [{ id: 'guns', arcs: { turret: 12 }, fireControl: '2D', damage: '5D' }],
  ...more,
});

export const fire = (ship: string, target: string, more = {}) => ({
  do: 'fire',
  ship,
  weapon: 'guns',
  target,
  range: 'short',
  ...more,
});

const NAMES =
  `Ardent Basilisk Corsair Dauntless Ember Fulmar Gannet Harrier Intrepid Javelin Kestrel
  Lodestar Meridian Nimbus Osprey Petrel Quasar Resolute Sirocco Tempest Umbra Vigil Warden Zenith`
    .toLowerCase()
    .split(/\s+/);

/** Twelve ships a side, each firing once at its opposite number. */
export function armada({ positioned = false } = {}) {
  const ships = NAMES.map((id, index) =>
    warship(id, index < 12 ? 'North' : 'South', {
      name: id[0].toUpperCase() + id.slice(1),
      length: 100 + 130 * ((index * 5) % 12),
      ...(positioned && {
        position: { x: 9 * (index % 6), y: [36, 27, 9, 0][Math.floor(index / 6)] },
        heading: index < 12 ? 180 : 0,
      }),
    }),
  );
  const orders = NAMES.map((id, index) => fire(id, NAMES[(index + 13) % 24]));
  return given({ title: 'Twelve a side', rules: 'd6-capital', ships }).when(...orders);
}

/** Two ships that trade shots, and are mended by ruling, until the log has this many events. */
export function longBattle(events: number) {
  const ships = [warship('anvil', 'North'), warship('hammer', 'South')];
  const hulls = ships.map((ship) => ({ ...ship, bands: [20, 20, 20, 20] }));
  const table = given({ title: 'A long war', rules: 'd6-capital', ships: hulls });
  for (let round = 1; table.timeline.length < events; round++) {
    table.when(fire('anvil', 'hammer'), fire('hammer', 'anvil'), { do: 'end-round' });
    const worn = ships.filter(({ id }) =>
      table.timeline.fold.battle.ships.some((ship) => ship.id === id && ship.hull.points < 45),
    );
    for (const { id } of worn)
      table.when({ do: 'ruling', ship: id, set: { hull: 80, shields: 6 }, why: 'a refit' });
  }
  return table;
}
