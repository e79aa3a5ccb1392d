// For each game and kind of goal, a battle in which Red has that goal, and how often it is reached.
import { gun, LASERS, PILOT, smallCraft, vessel, warship } from './autopilot-baseline.js';

const red = (id, ship) => ({ ...ship, id, side: 'Red' });
const blue = (id, ship) => ({ ...ship, id, side: 'Blue' });

const at = (y, ship) => ({
  ...ship,
  position: { x: 0, y },
  weapons: ship.weapons.map((weapon) => ({ ...weapon, range: '1-3/12/25' })),
});

const fighter = smallCraft('3D');
const freighter = smallCraft('4D', {
  move: 4,
  copilot: true,
  crew: { piloting: '4D', gunnery: '3D', astrogation: '5D' },
  weapons: [{ ...LASERS, arcs: { turret: 1 }, damage: '3D', gunner: true }],
});
const BEAM = { id: 'beam', kind: 'tractor', arcs: { turret: 1 }, fireControl: '5D', damage: '2D' };
const cutter = warship(100, '2D', '4D', 4, [BEAM]);

const raider = vessel('small', 30, 0, [gun(12)], [PILOT]);
const lancer = vessel('small', 30, 0, [gun(30), { ...gun(8), id: 'stinger' }], [PILOT]);
const courier = { ...vessel('small', 24, 0, [gun(4)], [PILOT]), moduleHp: 15, modules: ['ftl'] };
const hulk = vessel('medium', 24, 0, [gun(3)], [PILOT]);

const d6 = (...ships) => ({ rules: 'd6-capital', options: { plotRounds: 2 }, ships });
const d10 = (...ships) => ({ rules: 'd10-dogfight', ships });
const goals = (Red, Blue, battle) => ({ ...battle, goals: { Red, Blue } });

export const MISSIONS = {
  D6: {
    escape: goals(
      { escape: ['prize'] },
      'defeat',
      d6(red('prize', freighter), blue('a', fighter), blue('b', fighter)),
    ),
    destroy: goals(
      { destroy: ['prize'] },
      { escape: ['prize'] },
      d6(
        red('a', fighter),
        red('b', fighter),
        red('c', fighter),
        blue('prize', freighter),
        blue('d', fighter),
        blue('e', fighter),
      ),
    ),
    capture: goals(
      { capture: ['prize'] },
      { escape: ['prize'] },
      d6(red('a', cutter), blue('prize', freighter)),
    ),
    protect: goals(
      { protect: ['prize'], rounds: 4 },
      { destroy: ['prize'] },
      d6(
        red('prize', at(0, { ...freighter, hyperdrive: false, maneuverability: '1D' })),
        red('a', at(10, fighter)),
        ...['b', 'c', 'd'].map((id) => blue(id, at(60, fighter))),
      ),
    ),
  },
  d10: {
    escape: goals({ escape: ['prize'] }, 'defeat', d10(red('prize', courier), blue('a', raider))),
    destroy: goals(
      { destroy: ['prize'] },
      { protect: ['prize'], rounds: 4 },
      d10(red('a', raider), red('b', raider), blue('prize', hulk), blue('c', raider)),
    ),
    capture: goals(
      { capture: ['prize'] },
      { protect: ['prize'], rounds: 20 },
      d10(red('a', lancer), blue('prize', { ...hulk, hp: 12 })),
    ),
    protect: goals(
      { protect: ['prize'], rounds: 6 },
      { destroy: ['prize'] },
      d10(red('prize', courier), red('a', raider), blue('b', { ...raider, hp: 90, moduleHp: 40 })),
    ),
  },
};

/** The share of runs that Red wins: as the autopilot plays it, and as one that only fights. */
export function sharesWon(engine, mission, runs) {
  const { playOut, positionAt, readBattleFile, startBattle, unwrap } = engine;
  const positionOf = (file) =>
    positionAt(unwrap(startBattle(unwrap(readBattleFile(file)), { seed: 'goals' })), 0, 'medium');
  const position = positionOf(mission);

  function shareWith(reds) {
    const captainOf = ({ spec }) => (spec.side === 'Red' ? reds : position.captain);
    const captain = {
      nextOrder: (battle, ship, ...rest) => captainOf(ship).nextOrder(battle, ship, ...rest),
      answer: position.captain.answer,
    };
    let won = 0;
    for (let seed = 0; seed < runs; seed++) {
      if (playOut({ ...position, captain }, { seed, rounds: 30 }).winner === 'Red') won++;
    }
    return won / runs;
  }
  const brawler = positionOf(goals('defeat', 'defeat', mission)).captain;
  return { seeking: shareWith(position.captain), fighting: shareWith(brawler) };
}
