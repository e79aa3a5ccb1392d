import { playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { viewOf } from '../rule-sets';
import { screenedView } from './screened-view';

test('a Force Point shows on the stage only to its own side', () => {
  const timeline = playFixture('asteroid-run');
  const spent = timeline.events.find(({ type }) => type === 'force-point-spent');
  const shownTo = (side) =>
    screenedView(viewOf(timeline.rules), timeline, [side])
      .cuesOf(spent, timeline.foldAt(spent.seq - 1).battle)
      .map(({ kind }) => kind);
  expect([shownTo('Smugglers'), shownTo('Patrol')]).toEqual([['glow', 'callout'], []]);
});
