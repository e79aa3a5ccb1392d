import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { booksOf, GAMES, sidesSeenBy } from '../src';
import { checkAllowed } from '../src/hosting/permissions';
import * as d6 from './d6-duel';
import { d10 as randomD10 } from './random/d10';
import { d6 as randomD6 } from './random/d6';
import { d6Aboard } from './random/d6-aboard';
import { d6SmallCraft } from './random/d6-small-craft';
import { Chance } from './random/game';
import { given } from './table';
import * as d10 from './vessels';

/**
 * Every rule is either cited, by an outcome or a refusal, in the battles that this file plays, or it
 * is arithmetic that no event cites, and then it has a worked example here.
 */

const IDS = booksOf(GAMES)
  .flatMap(({ texts }) => texts)
  .map(({ id }) => id);

/** The ids that the engine's source spells out, which are those that it can cite. */
function idsInSource() {
  const source = new URL('../src/', import.meta.url);
  const files = readdirSync(source, { recursive: true }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  const text = files.map((name) => readFileSync(new URL(name, source), 'utf8')).join('\n');
  return [...new Set(text.match(/(?<=')(?:common|d6|d10)\.[a-z-]+(?=')/g))];
}

/** Gives an order, and returns the rules that its outcomes or its refusal cite. */
function citedBy(table, order) {
  const change = table.decide({ kind: 'order', order });
  if (!change.ok) return change.problems.map(({ rule }) => rule);
  table.take(change);
  return change.value.events.map(({ data }) => data.rule);
}

function citedInRandomBattles(game) {
  return Array.from({ length: 20 }, (_, seed) => {
    const chance = new Chance((seed + 1) * 7919);
    const table = given(game.setup(chance));
    return Array.from({ length: 40 }, () =>
      citedBy(table, game.order(chance, table.timeline.fold.battle)),
    );
  }).flat(2);
}

/** Orders that random battles never, or too seldom, come to. */
const RARE = [
  [d6.duel, { do: 'undo' }],
  [d6.duel, { do: 'amend', seq: 0, drop: true, why: 'a slip' }],
  [d6.duel, { do: 'reverse', why: 'a slip' }],
  [d6.duel, { do: 'dispute', seq: 9, text: 'Really?' }],
  [d6.duel, { do: 'phrase', text: 'stir' }],
  [d6.duel, { do: 'end-battle' }],
  [d6.duel, { do: 'goals', set: { Rebel: 'defeat' } }],
  [d6.duel, d6.red('done')],
  [d6.duel, d6.red('withdraw', { surrendered: true })],
  [d6.duel, d6.fire({ force: true })],
  [d6.duel, d6.red('hazard', { damage: '4D' })],
  [d6.duel, d6.fire({ adjust: { difficulty: '+1D' } })],
  [d10.skirmish, d10.dogfight({ weapon: 'tube', module: 'engine' })],
  ...Object.values(d10.LOCATIONS).map((module) => [
    () => d10.skirmish({ weapons: [{ ...d10.GUN, damage: 50 }] }),
    d10.hitOn(module),
  ]),
];

/** Refusals of what is not an order of the game master's. */
const HOSTED = [
  () => d6.duel().decide({ kind: 'cut', link: '0'.repeat(64) }),
  () => checkAllowed(d6.duel().timeline, { role: 'watcher' }, d6.fire()),
];

const pool = (table, order, name) => table.when(order).pool(name);

/** For each rule that no event cites: what the engine works out, and what the rule says that it is. */
const WORKED = {
  'common.screen': () => [
    sidesSeenBy(d6.duel().timeline, { role: 'player', ships: ['blue'] }, { screen: true }),
    ['Empire'],
  ],
  'common.verdict': () => [d6.duel().when(d6.blue('withdraw')).state.verdict.winner, 'Rebel'],
  'd6.code': () => {
    const red = { crew: { gunnery: '4D+2' }, ...d6.armed({ fireControl: '1D+2' }) };
    const pools = [false, true].map((carryPips) =>
      pool(d6.duel({ red, carryPips }), d6.fire(), 'attack'),
    );
    return [pools, ['5D+4', '6D+1']];
  },
  'd6.difficulty': () => {
    const succeeds = (check) =>
      d6
        .duel()
        .when(d6.check({ difficulty: 12, rolls: { check } }))
        .outcome('check-resolved').success;
    return [
      [succeeds(11), succeeds(12)],
      [false, true],
    ];
  },
  // The officer's mechanical 4D takes the place of the crew's 3D, beside 2D of fire control.
  'd6.attributes': () => {
    const officers = [d6.officer({}, { station: 'guns', attributes: { mechanical: '4D' } })];
    return [pool(d6.duel({ red: { officers } }), d6.fire(), 'attack'), '6D'];
  },
  'd6.seating': () => {
    const officers = [d6.officer({ repair: '3D' }), d6.officer({ piloting: '3D' }, { id: 'bo' })];
    const { vex, bo } = d6.dogfight({ red: { officers } }).ship('red').officers;
    return [
      [vex.station, bo.station],
      ['engineer', 'pilot'],
    ];
  },
  // 5D, less 1D for the Light band and 2D of ion.
  'd6.penalties': () => [
    pool(d6.duel({ red: { start: { hull: 9, ion: 2 } } }), d6.fire(), 'attack'),
    '2D',
  ],
  'd6.hull-points': () => [
    d6.duel({ red: { hull: '3D', length: 350 } }).ship('red').hull.max,
    9 + 3,
  ],
  'd6.shield-points': () => [d6.duel({ red: { shields: '2D+1' } }).ship('red').shields.rear, 7],
  'd6.bands': () => [d6.duel().ship('red').bands, [4, 3, 3, 3]],
  // 4D of hull, and 4 points on the arc, which are 1D+1.
  'd6.shield-dice': () => [
    pool(d6.duel({ blue: { start: { shields: { front: 4 } } } }), d6.hit(10, 20), 'resistance'),
    '5D+1',
  ],
  // 5D, and 6D for a fighter's gun against a capital ship.
  'd6.scale': () => [pool(d6.duel({ red: d6.CRAFT }), d6.fire(), 'attack'), '11D'],
  // 10 for short range, and 15 for a Move of 5.
  'd6.missile': () => [
    d6
      .duel({ red: d6.armed({ kind: 'missile' }), blue: { move: 5 } })
      .when(d6.fire())
      .roll('attack').needs,
    25,
  ],
};

test('every rule that the source cites has a text', () => {
  expect(idsInSource().filter((id) => !IDS.includes(id))).toEqual([]);
});

test('every rule is really cited, unless it is only arithmetic', () => {
  const cited = new Set([
    ...[randomD6, d6SmallCraft, d6Aboard, randomD10].flatMap(citedInRandomBattles),
    ...RARE.flatMap(([start, order]) => citedBy(start(), order)),
    ...HOSTED.map((refused) => refused().problems[0].rule),
  ]);
  expect(IDS.filter((id) => !cited.has(id)).toSorted()).toEqual(Object.keys(WORKED).toSorted());
  expect(idsInSource().filter((id) => id in WORKED)).toEqual([]);
});

test.each(Object.keys(WORKED))('%s gives what the rule says', (id) => {
  const [worked, expected] = WORKED[id]();
  expect(worked).toEqual(expected);
});
