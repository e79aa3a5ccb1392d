import fc from 'fast-check';
import { expect, test } from 'vitest';
import { facesOf } from '../../test';
import { diceWithKey } from './draw';

test('faces are those of the specification, for any key, draw and die', () => {
  const [sides, dice] = [fc.integer({ min: 2, max: 256 }), fc.integer({ min: 1, max: 200 })];
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme', minLength: 1 }),
      fc.nat(),
      sides,
      dice,
      (key, draw, sides, dice) => {
        expect(diceWithKey(key)(draw, { sides, dice, modifier: 0, style: 'plain' })).toEqual(
          facesOf(key, draw, sides, dice),
        );
      },
    ),
    { seed: 2 },
  );
});

test.each(['wild', 'exploding'])('a %s pool takes further throws from the same stream', (style) => {
  let thrownAgain = 0;
  for (let draw = 0; draw < 60; draw++) {
    const stream = facesOf('key', draw, 6, 40);
    // A wild pool ends at the first face from the third on that is no 6; the other at its third such face.
    const stops = stream.flatMap((face, index) => (face === 6 ? [] : index));
    const last = style === 'wild' ? stops.find((index) => index >= 2) : stops[2];
    expect(diceWithKey('key')(draw, { sides: 6, dice: 3, modifier: 0, style })).toEqual(
      stream.slice(0, last + 1),
    );
    if (last > 2) thrownAgain++;
  }
  expect(thrownAgain).toBeGreaterThan(0);
});
