import { expect, test } from 'vitest';
import { stateAt } from '../src';
import { playFixture } from '.';

const timeline = playFixture('line-of-battle');
const events = (type) => timeline.events.filter((event) => event.type === type);
const shipsAt = ({ seq }) => stateAt(timeline, seq).ships;
const [first, second, third] = events('round-ended').map(shipsAt);

test('the engine rolls every die, and every order says who gave it', () => {
  expect(new Set(events('dice-rolled').map(({ data }) => data.source))).toEqual(
    new Set(['engine']),
  );
  expect(events('order-given').filter(({ by }) => !by)).toEqual([]);
});

test('the fleets close from long range to medium', () => {
  const gap = ({ inexorable, daybreak }) => inexorable.position.y - daybreak.position.y;
  expect([shipsAt({ seq: 0 }), first, second, third].map(gap)).toEqual([52, 39, 30, 26]);
  const shots = events('attack-resolved').filter(({ data }) => data.ship === 'daybreak');
  expect(shots.slice(0, 2).map(({ data }) => data.roll.range)).toEqual(['long', 'medium']);
});

test('they turn from bow to bow into line', () => {
  const headings = (ships) => Object.values(ships).map(({ heading }) => heading);
  expect(headings(first)).toEqual([180, 180, 0, 0]);
  expect(headings(second)).toEqual([90, 90, 90, 90]);
});

test('the Daybreak rolls, and the next broadside meets her fresh right shield', () => {
  const [roll] = events('ship-rolled');
  const hits = events('damage-taken').filter(({ data }) => data.ship === 'daybreak');
  expect(shipsAt(roll).daybreak).toMatchObject({ inverted: true, shields: { left: 0, right: 7 } });
  expect(hits.findLast(({ seq }) => seq < roll.seq).data.arc).toBe('left');
  expect(hits.find(({ seq }) => seq > roll.seq).data).toMatchObject({ arc: 'right', offHull: 0 });
});
