import { describe, expect, test } from 'vitest';
import { simulationOf } from '../../src';
import { given } from '../table';
import { reportOf } from './battles';
import { skirmish, SKIRMISH_GAMES } from './skirmishes';

const RUNS = 40;
const SEEDS = [1, 2, 3, 4, 5, 6];

const chanceOfRed = ({ timeline }) =>
  reportOf(simulationOf(timeline, { runs: RUNS, rounds: 20 })).sides.Red.chance;
const ruling = (ship, set) => ({ do: 'ruling', ship, set, why: 'a mine' });

/** Three standard errors of the difference between two estimates, at their widest. */
const MARGIN = 3 * Math.sqrt(0.5 / RUNS);
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

describe.each(Object.entries(SKIRMISH_GAMES))(
  'in random %s battles, a side’s chance',
  (_, game) => {
    const battles = SEEDS.map((seed) => skirmish(game, seed));
    let chances;

    /** What a change does to Red's chance in each battle. */
    function gains(change) {
      chances ??= battles.map(({ file }) => chanceOfRed(given(file)));
      return battles.map((battle, index) => chanceOfRed(change(battle)) - chances[index]);
    }

    const enemyLoses = (what) => (battle) => {
      const enemy = battle.file.ships.at(-1);
      return given(battle.file).when(ruling(enemy.id, game[what](enemy)));
    };

    test.each([
      ['it gains a ship', ({ file, spare }) => given({ ...file, ships: [...file.ships, spare] })],
      ['an enemy loses hull', enemyLoses('hull')],
      ['an enemy loses shields', enemyLoses('shields')],
      ['an enemy loses guns', enemyLoses('guns')],
    ])('does not fall when %s', (_name, change) => {
      const gained = gains(change);
      expect(Math.min(...gained)).toBeGreaterThan(-MARGIN);
      expect(mean(gained)).toBeGreaterThan(0);
    });

    test('stays when the sides are listed the other way round', () => {
      const gained = gains(({ file }) => given({ ...file, ships: file.ships.toReversed() }));
      expect(Math.max(...gained.map(Math.abs))).toBeLessThan(MARGIN);
      expect(Math.abs(mean(gained))).toBeLessThan(MARGIN / Math.sqrt(SEEDS.length));
    });

    test('moves after a miss by no more than that shot could have done', () => {
      const missed = ({ file }) =>
        given(file).when({ ...game.shot, ship: 'red-1', target: 'blue-0', result: 'miss' });
      const byMiss = gains(missed);
      const byKill = gains((battle) =>
        missed(battle).when(ruling('blue-0', game.wreck(battle.file.ships[2]))),
      );
      byMiss.forEach((gain, index) => {
        expect(gain).toBeLessThan(MARGIN);
        expect(-gain).toBeLessThan(byKill[index] - gain + MARGIN);
      });
      expect(mean(byMiss)).toBeLessThan(MARGIN / Math.sqrt(SEEDS.length));
    });

    test('is 0 or 1 once there is a verdict', () => {
      for (const { file } of battles) {
        const wrecking = (side) =>
          file.ships
            .filter((ship) => ship.side === side)
            .map((ship) => ruling(ship.id, game.wreck(ship)));
        expect(chanceOfRed(given(file).when(...wrecking('Blue')))).toBe(1);
        expect(chanceOfRed(given(file).when(...wrecking('Red')))).toBe(0);
      }
    });
  },
);
