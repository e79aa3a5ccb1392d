import { expect, test } from 'vitest';
import { fixture, playFixture, playText } from '..';
import { parseBattleFile, simulationOf, startBattle, stateAt, unwrap } from '../../src';
import { given } from '../table';
import { reportOf } from './battles';

/** Battles whose chances a game master can check by eye. */

const simulated = (timeline, options) => reportOf(simulationOf(timeline, { runs: 60, ...options }));
const startOf = (name) =>
  unwrap(startBattle(unwrap(parseBattleFile(fixture(`battles/${name}.yaml`))), { seed: 'test' }));

/** A side's chance before and after the first order that has such an event. */
function around(timeline, side, isIt, runs) {
  const order = timeline.headOf(timeline.events.find(isIt).seq);
  return [order - 1, timeline.endOf(order)].map(
    (at) => simulated(timeline, { at, runs }).sides[side].chance,
  );
}

test('the blockade run is a contest, which the beam nearly wins and the jump decides', () => {
  const { sides, ships } = simulated(startOf('blockade-run'), { runs: 100 });
  expect(sides.Rebel.chance).toBeGreaterThan(0.5);
  expect(sides.Empire.chance).toBeGreaterThan(0.05);
  expect(ships.heron.escapes).toBe(sides.Rebel.chance);

  const timeline = playFixture('blockade-run');
  const [free, held] = around(timeline, 'Rebel', ({ data }) => data.held, 60);
  expect(held).toBeLessThan(free - 0.2);
  expect(around(timeline, 'Rebel', ({ data }) => data.result === 'jumped', 20)[1]).toBe(1);
});

test('an unarmed freighter is chased: it is fired on, and sometimes gets away', () => {
  const craft = { scale: 'starfighter', hull: '4D' };
  const guns = { id: 'guns', arcs: { front: 1 }, fireControl: '2D', damage: '5D' };
  const { timeline } = given({
    rules: 'd6-capital',
    ships: [
      { ...craft, id: 'hunter', move: 8, crew: { gunnery: '5D' }, weapons: [guns] },
      { ...craft, id: 'mule', move: 4, crew: { astrogation: '6D' } },
    ],
  });
  const { ships, rounds } = simulated(timeline, { runs: 100 });
  expect(ships.mule.escapes).toBeGreaterThan(0.05);
  expect(ships.mule.fates.destroyed).toBeGreaterThan(0.05);
  expect(rounds.median).toBeGreaterThan(1);
});

test('the ambush is decided, and shots from astern do not leave its winner helpless', () => {
  const timeline = playFixture('ambush');
  const firstRoundEnd = timeline.events.find(({ type }) => type === 'round-ended').seq;
  for (const at of [0, firstRoundEnd]) {
    const { sides, undecided } = simulated(timeline, { at, runs: 21 });
    expect(undecided).toBeLessThan(0.05 * 21);
    expect(sides.Empire.chance).toBeGreaterThan(0.8);
  }
});

test('in the line of battle, the Empire loses by losing the Talon', () => {
  const shot = '{do: fire, ship: daybreak, weapon: turbolasers, target: talon, by: Ben}';
  const [before] = fixture('battles/line-of-battle.yaml').split(shot);
  const [sunk, spared] = [shot, shot.replace('by: Ben', 'result: miss')].map((order) =>
    playText(`${before}${order}\n`),
  );
  expect(stateAt(sunk).ships.talon.status).toBe('destroyed');
  const chanceIn = (timeline) => simulated(timeline, { runs: 100 }).sides.Empire.chance;
  expect(chanceIn(sunk)).toBeLessThan(chanceIn(spared));
});

test('two corvettes of the usual kind settle their fight', () => {
  const corvette = {
    ...{ length: 150, hull: '4D', shields: '2D', maneuverability: '2D' },
    crew: { piloting: '3D+2', gunnery: '4D+1' },
    weapons: [
      { id: 'guns', arcs: { front: 3, left: 1, right: 1 }, fireControl: '3D', damage: '4D+2' },
    ],
  };
  const ships = ['a', 'b'].map((id) => ({ ...corvette, id }));
  const { undecided } = simulated(given({ rules: 'd6-capital', ships }).timeline, { runs: 40 });
  expect(undecided).toBeLessThan(0.05 * 40);
});

test('the convoy’s ships are told by what became of each', () => {
  const { ships } = simulated(startOf('convoy'), { runs: 20 });
  expect(ships.marigold.fates.escaped).toBeGreaterThan(0.8);
  expect(ships.warden.fates.fighting).toBeGreaterThan(0.5);
});

test('the first example is close, and turns on the hit that cripples the Lantern', () => {
  const timeline = playFixture('last-run');
  const { chance } = simulated(timeline, { at: 0, runs: 40 }).sides.Rebel;
  expect(Math.abs(chance - 0.5)).toBeLessThan(0.3);
  const [before, after] = around(timeline, 'Rebel', ({ data }) => data.result === 'heavy', 40);
  expect(after).toBeLessThan(before - 0.1);
});
