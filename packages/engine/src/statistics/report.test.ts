import { expect, test } from 'vitest';
import { skirmish } from '../../test/vessels';
import { BOOK_ROLLS, DUEL, duel, END_ROUND, playFixture, shot } from '../../test';
import { unwrap } from '../base/result';
import { fork } from '../commands/fork';
import { formatReport } from '../export/report';
import { reportOf, withTurningPoints } from './report';

const reply = (changes) => shot({ ship: 'corvette', target: 'cruiser', by: 'Ben', ...changes });

/** Ana does 2 points and then 17, which is all that the corvette has left. Ben misses once. */
const won = (changes = {}) =>
  duel(changes).when(
    shot({ by: 'Ana', rolls: { ...BOOK_ROLLS, attack: 10 } }),
    reply({ result: 'miss' }),
    END_ROUND,
    shot({ by: 'Ana', result: { points: 9 } }),
    'undo',
    shot({ by: 'ana', result: { points: 17 } }),
    END_ROUND,
    { do: 'end-battle', winner: 'rebel' },
  );

test('a report counts the orders that stand, by ship and by person', () => {
  const victor = { attacks: 2, hits: 2, dealt: 19, taken: 0, kills: 1, spent: 0 };
  const loser = { attacks: 1, hits: 0, dealt: 0, taken: 19, kills: 0, spent: 0 };
  expect(reportOf([won().timeline])).toMatchObject({
    battles: [{ winner: 'Rebel', rounds: 2 }],
    ships: [
      { id: 'cruiser', ...victor },
      { id: 'corvette', status: 'destroyed', ...loser },
    ],
    people: [
      { name: 'Ana', ...victor },
      { name: 'Ben', ...loser },
    ],
    biggestHit: { damage: 17, round: 2 },
    bestRoll: { purpose: 'damage', total: 33, by: 'Ana' },
    // Nine ones.
    worstRoll: { purpose: 'attack', total: 10, chance: expect.closeTo(6 ** -9, 12) },
  });
});

test('the worst roll is given by the total that counted, and points spent are added up', () => {
  const officers = [{ id: 'vex', skills: { gunnery: '5D' }, characterPoints: 5, player: 'Cy' }];
  const ships = [{ ...DUEL.ships[0], officers }, DUEL.ships[1]];
  const { timeline } = duel({ ships, options: { wildOne: 'drop' } }).when({
    ...{ do: 'check', ship: 'cruiser', officer: 'vex', pool: '4D+2', why: 'the wrecks' },
    ...{ characterPoints: { check: 2 }, rolls: { check: [6, 3, 2, 1], 'check-points': [5, 5] } },
  });
  expect(reportOf([timeline])).toMatchObject({
    worstRoll: { total: 7, pool: '4D+2' },
    people: [{ name: 'Cy', spent: 2 }],
  });
});

test('in d10 each pass of a missile is an attack, and a try for a lock is none', () => {
  // In the convoy, Shrike takes a lock, hits with its missile, and hits once more with its gun.
  const { ships } = reportOf([playFixture('convoy')]);
  expect(ships.find(({ id }) => id === 'shrike')).toMatchObject({ attacks: 2, hits: 2 });
  const total = (key) => ships.reduce((sum, ship) => sum + ship[key], 0);
  expect(total('dealt')).toBe(total('taken'));
});

test('a campaign adds up its battles, and counts a copy or a what-if’s past only once', () => {
  const [first, second] = [won().timeline, won({ title: 'Rematch' }).timeline];
  const whatIf = unwrap(fork(first, first.heads[2], { seed: 'x' }));
  const report = reportOf([first, second, first, whatIf]);
  expect(report.battles.map(({ whatIf }) => whatIf)).toEqual([false, false, true]);
  expect(report.people[0]).toMatchObject({ name: 'Ana', dealt: 38, kills: 2 });
  expect(formatReport(report)).toContain('3 battles: Rebel won 2.');
});

test('one game’s damage is not added to another’s', () => {
  expect(() => reportOf([won().timeline, skirmish().timeline])).toThrow('cannot be added up');
});

test('the post has the result, the turning points, the tallies and last the receipt', () => {
  const { timeline } = won();
  const turningPoints = [
    { seq: 1, side: 'Rebel', question: 'Rebel wins', change: 0.23, from: '50%', to: '73%' },
  ];
  const text = formatReport(withTurningPoints(reportOf([timeline]), timeline, { turningPoints }));
  for (const part of [
    'Victory to Rebel in round 2.',
    'Cruiser hits Corvette: 2 points, front shield at 4. Rebel wins: from 50% to 73%.',
    'Ana: 2 of 2 hit, dealt 19, took 0, 1 kill',
    'Best roll: 33 on 6D+1',
  ])
    expect(text).toContain(part);
  expect(text.endsWith(`Receipt: ${timeline.receipt}\n`)).toBe(true);
});

test.each([10, 200])('for Discord, 100 ships with names of %i marks fit in one post', (length) => {
  const name = (index) => `${index}`.padEnd(length, '*');
  const ships = Array.from({ length: 100 }, (_, index) => ({
    ...DUEL.ships[0],
    ...{ id: `s${index}`, shortName: name(index), side: name(index) },
  }));
  const { timeline } = duel({ ships, title: name(0) }).when(
    shot({ ship: 's99', target: 's98', by: name(1) }),
  );
  const post = formatReport(reportOf([timeline]), 'discord');
  expect(post.length).toBeLessThanOrEqual(2000);
  expect(post).toContain(timeline.receipt);
});
