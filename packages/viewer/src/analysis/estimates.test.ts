import { finish, reviewOf, runStudy, unwrap } from '@broadside/engine';
import { given } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { fire, warship } from '../../test/battles';
import { reviewing } from './estimates';

const options = { budget: 0.02 };

test('a review that remembers its runs gives the engine’s own figures as the battle and its goals change', () => {
  const ships = [warship('anvil', 'North'), warship('hammer', 'South')];
  const table = given({ title: 'Twins', rules: 'd6-capital', ships });
  for (const order of [
    { do: 'note', text: 'They circle' },
    fire('anvil', 'hammer'),
    { do: 'goals', set: { South: { protect: ['hammer'], rounds: 2 } } },
  ]) {
    const { timeline } = table.when(order);
    expect(finish(reviewing(timeline, options)).report).toEqual(
      finish(runStudy(unwrap(reviewOf(timeline, options)))),
    );
  }
});
