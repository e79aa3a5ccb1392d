import { expect, test } from 'vitest';
import { given } from '../../test';
import { pendingAt } from '../driver/pending';
import { answerOdds } from './answer-odds';

function oddsNow({ timeline }) {
  const pending = pendingAt(timeline);
  return answerOdds(timeline, pending, pending.offer ?? pending);
}
const near = (of, ...chances) => ({
  of,
  chances: chances.map((chance) => expect.closeTo(chance, 9)),
});

const vessel = (id, side) => ({
  ...{ id, side, size: 'small', hp: 50, speed: 2, locations: { '2-12': 'hull' } },
  weapons: [{ id: 'gun', damage: 1, range: 100 }],
  crew: [{ id: 'pilot', piloting: 1, effort: 2 }],
});
const d10Shot = () =>
  given({ rules: 'd10-dogfight', ships: [vessel('hawk', 'Rebel'), vessel('kite', 'Empire')] })
    .asks({
      do: 'long-range',
      ship: 'hawk',
      weapon: 'gun',
      target: 'kite',
      distance: 1,
      effort: { attack: 0 },
    })
    .answers({ total: 11 });

test('a dodge of d10+3 must beat 11, so it saves 2 times in 10, and each point of effort once more', () => {
  const table = d10Shot();
  expect(oddsNow(table)).toEqual(near('to be hit', 0.8, 1));
  expect(oddsNow(table.answers('dodge'))).toEqual(near('to be hit', 0.8, 0.7, 0.6));
});

const warship = (id, side) => ({
  ...{ id, side, length: 600, hull: '4D', crew: { piloting: '1D' } },
  weapons: [{ id: 'gun', arcs: { turret: 1 }, damage: '1D' }],
  officers: [{ id: 'vex', skills: { gunnery: '2D' }, characterPoints: 2 }],
});
const d6 = (options = {}) =>
  given({
    rules: 'd6-capital',
    options,
    ships: [warship('hawk', 'Rebel'), warship('kite', 'Empire')],
  });
const FIRE = { do: 'fire', ship: 'hawk', weapon: 'gun', target: 'kite', range: 'short' };

test('7 against 10 needs 3 more: 4 faces of one Character Point, and all but two 1s of two', () => {
  const table = d6()
    .asks({ ...FIRE, evade: false })
    .answers({ total: 7 });
  expect(oddsNow(table)).toEqual(near('to hit', 0, 4 / 6, 35 / 36));
});

test('points on a roll that is no attack are for its own success', () => {
  const check = { do: 'check', ship: 'hawk', skill: 'gunnery', difficulty: 9, why: 'a test' };
  expect(oddsNow(d6().asks(check).answers({ total: 7 }))).toEqual(near('to succeed', 0, 5 / 6, 1));
});

test('a question that moves no known chance has no odds', () => {
  const table = d6({ wildOne: 'ask' })
    .asks({ ...FIRE, evade: false })
    .answers({ faces: [4, 1] });
  expect(pendingAt(table.timeline).name).toBe('wildOne');
  expect(oddsNow(table)).toBeUndefined();
});
