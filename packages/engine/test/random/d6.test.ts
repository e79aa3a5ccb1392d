import { expect, test } from 'vitest';
import { GAMES, stateAt, versionsUpTo } from '../../src';
import { given, ordering } from '../table';
import { d6 } from './d6';
import { d6Aboard } from './d6-aboard';
import { d6SmallCraft } from './d6-small-craft';
import { Chance } from './game';

const [VERSION_1, VERSION_2, VERSION_3] = versionsUpTo(GAMES[0]);

/** The names of all the orders' fields, options, keys of ships and events in so many random battles. */
function usedBy(game, battles) {
  const seen = new Set();
  const note = (prefix, value = {}) =>
    Object.keys(value).forEach((key) => seen.add(`${prefix}.${key}`));
  for (let seed = 1; seed <= battles; seed++) {
    const chance = new Chance(seed * 7919);
    const setup = game.setup(chance);
    note('options', setup.options);
    setup.ships.forEach((ship) => note('ship', ship));
    const table = given(setup);
    for (let turn = 0; turn < 50; turn++) {
      const order = game.order(chance, table.timeline.fold.battle);
      const change = ordering(table.timeline, order);
      if (!change.ok) continue;
      table.take(change);
      note(order.do, order);
      note('set', order.set);
      for (const { type } of change.value.events) seen.add(type);
    }
  }
  return seen;
}

const keys = (prefix, { shape }) => Object.keys(shape).map((key) => `${prefix}.${key}`);
const namesIn = (rules) => [
  ...[...rules.orders].flatMap(([name, { schema }]) => keys(name, schema)),
  ...keys('options', rules.options),
  ...(rules.spec.options ?? [rules.spec]).flatMap((kind) => keys('ship', kind)),
  ...keys('set', rules.orders.get('ruling').schema.shape.set),
  ...rules.outcomes.keys(),
];

// The property tests add the log's own orders themselves, and initiative only ever refuses points.
const ELSEWHERE =
  /^(note|done|turn-ended|goals|end-battle|battle-ended|initiative.characterPoints|ship.shortName)|(?<!^fire)\.(adjust|force|why)$/;

test('random D6 battles use every order, field, option and outcome of version 1', () => {
  const seen = usedBy(d6, 40);
  expect(namesIn(VERSION_1).filter((name) => !seen.has(name) && !ELSEWHERE.test(name))).toEqual([]);
});

test('random battles with small craft use all that version 2 adds', () => {
  const seen = usedBy(d6SmallCraft, 50);
  const old = namesIn(VERSION_1);
  // Every order in which a crew rolls reads these two fields with the same code.
  const added = namesIn(VERSION_2).filter(
    (name) => !old.includes(name) && !/\.(officer|characterPoints)$/.test(name),
  );
  expect(added).toEqual(expect.arrayContaining(['move.to', 'set.fuse', 'craft-hit']));
  expect(added.filter((name) => !seen.has(name) && !ELSEWHERE.test(name))).toEqual([]);
});

test('random battles with characters use all that version 3 adds', () => {
  const seen = usedBy(d6Aboard, 40);
  const old = namesIn(VERSION_2);
  const added = namesIn(VERSION_3).filter(
    (name) => !old.includes(name) && !/\.characterPoints$/.test(name),
  );
  expect(added).toEqual(
    expect.arrayContaining(['move.terrain', 'set.officers', 'officer-injured']),
  );
  expect(added.filter((name) => !seen.has(name) && !ELSEWHERE.test(name))).toEqual([]);
});

/** Version 3 adds to a check of piloting, and seats the characters of a craft that has several. */
const playsTheSame = ({ do: name, skill }) =>
  name !== 'join' && !(name === 'check' && skill === 'piloting');
const unseated = (ship) => ({
  ...ship,
  officers: ship.officers.map((one) => ({ ...one, station: null })),
});

test.each([
  [1, d6],
  [2, d6SmallCraft],
])('a battle of version %i passes through the same states under the next', (version, game) => {
  for (let seed = 1; seed <= 15; seed++) {
    const chance = new Chance(seed * 104_729);
    const setup = game.setup(chance);
    const ships = version === 2 ? setup.ships.map(unseated) : setup.ships;
    const tables = [given(setup), given({ ...setup, ships, rulesVersion: version + 1 })];
    expect(tables.map(({ timeline }) => timeline.start.rulesVersion)).toEqual([
      version,
      version + 1,
    ]);
    for (let turn = 0; turn < 40; turn++) {
      const order = game.order(chance, tables[0].timeline.fold.battle);
      if (version === 2 && !playsTheSame(order)) continue;
      const changes = tables.map(({ timeline }) => ordering(timeline, order));
      expect(changes[1].ok, JSON.stringify(order)).toBe(changes[0].ok);
      if (changes[0].ok) tables.forEach((table, index) => table.take(changes[index]));
      expect(stateAt(tables[1].timeline)).toEqual(stateAt(tables[0].timeline));
    }
  }
});
