import { expect } from 'vitest';
import { autoPlay, decide, finish, nextCommand, runStudy, unwrap } from '../../src';
import { given } from '../table';

export const reportOf = (study) => finish(runStudy(unwrap(study)));

/** A d10 vessel that any hit puts out of the fight, and that has nothing to do but dogfight. */
export const glass = (id, piloting, more = {}) => ({
  id,
  size: 'small',
  hp: 1,
  locations: { '2-12': 'hull' },
  weapons: [{ id: 'gun', damage: 20, range: 10 }],
  crew: [{ id: 'pilot', piloting, effort: 0 }],
  ...more,
});

export const glassDuel = (a = {}, b = {}) =>
  given({ rules: 'd10-dogfight', ships: [glass('a', 2, a), glass('b', 0, b)] });

export const problemOf = (result) => result.problems?.map(({ message }) => message).join('\n');

/** Records all that the autopilot would do, and gives its orders but `done`. It throws if one is refused. */
export function auto(table, options = {}) {
  const from = table.timeline.length;
  const play = unwrap(autoPlay(table.timeline, options));
  for (let command; (command = nextCommand(table.timeline, play.policy));)
    table.take(decide(table.timeline, command));
  const given = table.timeline.events.slice(from).filter(({ type }) => type === 'order-given');
  expect(given.every(({ by }) => by === 'autopilot')).toBe(true);
  return given.map(({ data }) => data.order).filter((order) => order.do !== 'done');
}
