import { expect, test } from 'vitest';
import { BOOK_ROLLS, DUEL, duel, playFixture, shot } from '..';
import { formatHeadline, headlineOf, GAMES, shortName } from '../../src';
import { CRAFT, squadron } from '../d6-duel';

const namesOf = (...specs) => {
  const ships = specs.map((spec, index) => ({
    spec: { id: `ship-${index + 1}`, ...(typeof spec === 'string' ? { name: spec } : spec) },
  }));
  return ships.map((ship) => shortName(ship, { ships }));
};

test.each([
  ['Mon Calamari Cruiser Home One', 'Home One'],
  ['Corellian Corvette Tantive IV', 'Tantive IV'],
  ['Imperial Star Destroyer Death’s Head', 'Death’s Head'],
  ['Lancer Frigate Pride of the Senate', 'Pride of the Senate'],
  ['Kaloth Battlecruiser Vengeance II', 'Vengeance II'],
  ['ISD Avenger', 'Avenger'],
  ['YT-1300 “Millennium Falcon”', 'Millennium Falcon'],
  ['Liberty (MC80)', 'Liberty'],
  ['Mon Calamari Cruiser', 'Cruiser'],
  ['Imperial Star Destroyer', 'Star Destroyer'],
  ['TIE Fighter 2', 'TIE Fighter 2'],
  ['Ship of Fools', 'Ship of Fools'],
  ['Unexpected Consequence of the Long Winter', 'Unexpected Consequence'],
])('%s is called %s', (name, short) => expect(namesOf(name)).toEqual([short]));

test('ships that would share a short name are told apart, and a given one wins', () => {
  expect(namesOf('Cruiser Hope', 'Escort Frigate Hope')).toEqual(['Cruiser Hope', 'Frigate Hope']);
  expect(namesOf('TIE Fighter', 'TIE Fighter')).toEqual(['TIE Fighter 1', 'TIE Fighter 2']);
  expect(namesOf('Cruiser Hope', { name: 'Barge', shortName: 'Hope' })).toEqual([
    'Cruiser Hope',
    'Hope',
  ]);
  expect(namesOf({ name: 'A', shortName: 'X' }, { name: 'B', shortName: 'X' })).toEqual([
    'X (ship-1)',
    'X (ship-2)',
  ]);
});

const latest = ({ timeline }, audience = {}) => headlineOf(timeline, timeline.length - 1, audience);

// The corvette has 6 shield points an arc and 13 hull points.
test.each([
  [{ rolls: BOOK_ROLLS }, 'hit', 'Cruiser hits Corvette: 2 points, front shield at 4'],
  [{ result: { points: 6 } }, 'hit', 'Cruiser hits Corvette: 6 points, front shield down'],
  [{ result: { points: 19 } }, 'kill', 'Cruiser hits Corvette: 19 points, destroyed'],
  [{ result: 'miss' }, 'miss', 'Cruiser misses Corvette'],
  [
    { rolls: { ...BOOK_ROLLS, damage: { total: 19 } } },
    'plain',
    'Cruiser hits Corvette: no damage',
  ],
])('a shot with %j is a %s: %s', (changes, tone, line) => {
  const headline = latest(duel().when(shot(changes)));
  expect([headline.tone, formatHeadline(headline)]).toEqual([tone, line]);
});

test('a headline gives nothing away before the dice are thrown', () => {
  expect(latest(duel().when(shot({ rolls: BOOK_ROLLS })), { to: 2 })).toEqual({
    text: 'Cruiser fires at Corvette',
    result: '',
    tone: 'plain',
  });
});

test.each(['ambush', 'convoy', 'blockade-run'])(
  'every step of the %s has a line of its own',
  (name) => {
    const timeline = playFixture(name);
    const lines = timeline.heads.map((seq) => formatHeadline(headlineOf(timeline, seq)));
    expect(lines.filter((line) => !/^\p{Lu}/u.test(line) || /undefined/.test(line))).toEqual([]);
  },
);

test.each(GAMES)('$id has a headline for every order, and discloses only what it has', (rules) => {
  const { disclosure } = rules.narration;
  const orders = [...rules.orders.keys()];
  expect(orders.filter((name) => !rules.orders.get(name).headline)).toEqual([]);
  expect(
    disclosure.open.filter((name) => !rules.orders.has(name) && !rules.outcomes.has(name)),
  ).toEqual([]);
});

// A fighter has 3 hull points. A margin of 9 is heavy damage, and an effect of 6 costs Moves.
test.each([
  [squadron(12), { result: { points: 7 } }, '7 points, 2 fighters lost, 10 left'],
  [squadron(12), { result: { points: 1 } }, '1 point, a fighter damaged'],
  [CRAFT, { result: { margin: 9 }, rolls: { effect: [6] } }, 'heavy damage, drives hit'],
  [CRAFT, { result: { margin: 16 } }, 'destroyed'],
])('a hit on %j with %j reads “%s”', (kind, changes, result) => {
  const small = { id: 'corvette', side: 'Empire', hull: '2D', ...kind };
  expect(latest(duel({ ships: [DUEL.ships[0], small] }).when(shot(changes))).result).toBe(result);
});

test('a headline names the character at the station, but not to another side', () => {
  const timeline = playFixture('asteroid-run');
  const lines = (audience) => timeline.heads.map((seq) => headlineOf(timeline, seq, audience).text);
  expect(lines({})).toEqual(
    expect.arrayContaining([
      'Dorn starts to plot a jump',
      'Magpie slips with Ilsa at the controls',
      'Hound hits Magpie',
      'Pell hits Hound',
      'Mott mends Magpie’s maneuverability',
      'Dorn brings Magpie through',
    ]),
  );
  expect(lines({ side: 'Patrol' })).toContain('Magpie hits Hound');
});
