import { Draft, finish, LogFeed, Timeline } from '@broadside/engine';
import { BATTLES, given, playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import '../rule-sets/views';
import { fire, warship } from '../../test/battles';
import { TimelineIndex } from './timeline-index';
import { momentAt } from './moment';
import { byHit } from './moves';

function indexOf(timeline) {
  const timelineIndex = new TimelineIndex(timeline);
  finish(timelineIndex.catchUp());
  return timelineIndex;
}

test.each(BATTLES)('%s, indexed as it grows an event at a time, is as if indexed whole', (name) => {
  const whole = indexOf(playFixture(name));
  const feed = new LogFeed({ timeline: new Timeline(whole.timeline.rules) });
  const growing = new TimelineIndex(feed.timeline);
  for (const event of whole.timeline.events) {
    feed.grow(new Draft(feed.timeline).extend([event]));
    finish(growing.catchUp());
  }
  const ids = ['', ...whole.timeline.fold.battle.ships.map(({ id }) => id)];
  const index = (of) => [of.steps, of.roundEnds, ids.map((id) => of.hitsOn(id))];
  expect(index(growing)).toEqual(index(whole));
});

test('the next hit on a ship passes over misses, other ships and what was undone', () => {
  const ships = ['a', 'b', 'c'].map((id) => warship(id, id));
  const hit = { result: { points: 1 }, guns: 1 };
  const { timeline } = given({ title: 'Hits', rules: 'd6-capital', ships }).when(
    fire('a', 'b', { ...hit, result: 'miss' }),
    fire('a', 'c', hit),
    fire('a', 'b', hit),
    { do: 'undo' },
    fire('c', 'b', hit),
  );
  const timelineIndex = indexOf(timeline);
  const start = momentAt(timelineIndex, 0);
  const steps = ['b', 'c', 'a', undefined].map(
    (id) => timelineIndex.stepAt(byHit(start, 1, id)).index,
  );
  expect(steps).toEqual([5, 2, 0, 2]);
});

test('a dodged attack is no hit, and a lock is none either', () => {
  // A cannon hit is step 1; the lock is 4, the dodged missile 5, and its second pass 7.
  expect(indexOf(playFixture('dogfight')).hitsOn('kite')).toEqual([1, 7]);
});
