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

export const MARKUP = '<img src=x onerror="window.ran=1"><b>&amp;</b>';

/** A duel with people's names, an undo, an amendment, disputes and a ruling, all full of markup. */
export function quarrel() {
  const ships = [
    warship('anvil', `North ${MARKUP}`, { name: `Anvil ${MARKUP}` }),
    warship('hammer', 'South'),
  ];
  const table = given({ title: `Quarrel ${MARKUP}`, rules: 'd6-capital', ships });
  const give = (order: object) => {
    const seq = table.timeline.length;
    table.when(order);
    return seq;
  };
  const rolls = { attack: 40, damage: 34, resistance: 12 };
  const note = give({ do: 'note', text: `A note ${MARKUP}`, by: `Ana ${MARKUP}` });
  const undone = give(fire('hammer', 'anvil', { by: 'Ben' }));
  const undo = give({ do: 'undo' });
  const amended = give(
    fire('anvil', 'hammer', { rolls, adjust: { attack: { amount: '+1', why: MARKUP } } }),
  );
  const amendment = give({ do: 'amend', seq: amended, set: { range: 'medium' }, why: MARKUP });
  const [attack, damage] = table.latest
    .filter(({ type }) => type === 'dice-rolled')
    .map(({ seq }) => seq);
  const settled = give({ do: 'dispute', seq: damage, text: `A cocked die ${MARKUP}`, by: 'Ben' });
  give({ do: 'resolve', dispute: settled, verdict: 'stands', why: 'It lay flat' });
  const open = give({ do: 'dispute', seq: attack, text: 'Too many dice', by: 'Ben' });
  give({ do: 'ruling', ship: 'hammer', set: { hull: 0 }, why: `A mine ${MARKUP}` });
  give({ do: 'end-battle', winner: `North ${MARKUP}` });
  const { timeline } = table;
  return {
    timeline,
    log: formatLog(timeline.events),
    note,
    undone,
    undo,
    amended,
    amendment,
    attack,
    damage,
    open,
  };
}
