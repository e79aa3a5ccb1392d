import { playFixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { cuesOf } from './cues';

test('the stage shows what happens to the people of the asteroid run, and to their ship', () => {
  const timeline = playFixture('asteroid-run');
  const shown = timeline.events
    .slice(1)
    .flatMap((event) => cuesOf(event, timeline.foldAt(event.seq - 1).battle))
    .map((cue) => `${cue.ship}: ${cue.text ?? cue.kind}`);
  expect(shown).toEqual(
    expect.arrayContaining([
      ...['magpie: rocks', 'magpie: Slips', 'hound: Wins the contest', 'magpie: Ilsa is wounded'],
      ...['magpie: glow', 'magpie: Pell: Force Point', 'magpie: Dorn takes the controls'],
      ...['magpie: Maneuverability mended', 'jackal: Collides'],
    ]),
  );
});
