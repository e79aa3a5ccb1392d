import { expect, test } from 'vitest';
import { armed, at, duel, fire, red, ruling } from '../../../test/d6-duel';

const HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315];
const ATTITUDES = HEADINGS.flatMap((heading) => [
  [heading, false],
  [heading, true],
]);
const MIRRORED = { front: 'front', rear: 'rear', left: 'right', right: 'left' };

/** The whole-number point nearest to a compass bearing, on a square of this size. */
function toward(degrees, size) {
  const [x, y] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180));
  const scale = size / Math.max(Math.abs(x), Math.abs(y));
  return { x: Math.round(x * scale) + 0, y: Math.round(y * scale) + 0 };
}

/** Red at (7, -4), turned and rolled, and a way to put Blue at an offset from it. */
function stationed(heading, inverted, range = '3-15/35/75') {
  const ship = at(7, -4, {
    heading,
    zeroG: true,
    bands: [99, 99, 99, 99],
    ...armed({ arcs: { turret: 99 }, range }),
  });
  const table = duel({ red: ship, blue: ship });
  if (inverted) table.when(red('axis-roll'));
  return ({ x, y }) => table.when(ruling({ position: { x: 7 + x, y: -4 + y } }, 'blue'));
}

const BORDERS = [
  ...[
    [0, 'front'],
    [44, 'front'],
    [45, 'front'],
    [46, 'right'],
    [90, 'right'],
    [134, 'right'],
  ],
  ...[
    [135, 'rear'],
    [136, 'rear'],
    [180, 'rear'],
    [224, 'rear'],
    [225, 'rear'],
    [226, 'left'],
  ],
  ...[
    [270, 'left'],
    [314, 'left'],
    [315, 'front'],
    [316, 'front'],
  ],
];

test.each(ATTITUDES)(
  'd6.geometry: on and beside each border of each arc, heading %i, inverted %s',
  (heading, inverted) => {
    const place = stationed(heading, inverted);
    for (const [degrees, upright] of BORDERS) {
      const table = place(toward(heading + degrees, 40));
      const guns = table.when(fire({ guns: 1, result: 'miss' })).outcome('guns-fired').from;
      const shield = table
        .when(fire({ ship: 'blue', target: 'red', guns: 1, result: 'miss' }))
        .outcome('attack-resolved').arc;
      const arc = inverted ? MIRRORED[upright] : upright;
      expect({ degrees, guns, shield }).toEqual({ degrees, guns: arc, shield: arc });
    }
    const table = place({ x: 0, y: 0 }).when(fire({ guns: 1, result: 'miss' }));
    expect([table.outcome('guns-fired').from, table.outcome('attack-resolved').arc]).toEqual([
      'front',
      'front',
    ]);
  },
);

// Each limit is met exactly, along an axis or a 3-4-5 triangle, and missed by the least step.
const DISTANCES = [
  ...[
    [2, 2, 'point-blank'],
    [0, 3, 'short'],
    [9, 12, 'short'],
    [1, 15, 'medium'],
  ],
  ...[
    [21, 28, 'medium'],
    [1, 35, 'long'],
    [45, 60, 'long'],
    [1, 75, undefined],
  ],
];

test.each(ATTITUDES)(
  'd6.geometry: on and past each limit of 3-15/35/75, heading %i, inverted %s',
  (heading, inverted) => {
    const place = stationed(heading, inverted);
    const shot = fire({
      guns: 1,
      range: undefined,
      rolls: { attack: 40, damage: 4, resistance: 9 },
    });
    for (const [a, b, range] of DISTANCES) {
      const table = place(inverted ? { x: -b, y: a } : { x: a, y: -b });
      if (range) expect(table.when(shot).outcome('attack-resolved').roll.range).toBe(range);
      else expect(table.refusal(shot)).toMatch(/Blue is 75.1 away, .* is 75$/);
    }
  },
);

test('d6.geometry: what an order states is taken, whatever the positions', () => {
  const table = stationed(
    0,
    false,
  )({ x: 500, y: 0 }).when(fire({ from: 'rear', arc: 'front', range: 'point-blank' }));
  expect(table.outcome('guns-fired').from).toBe('rear');
  expect(table.outcome('attack-resolved')).toMatchObject({
    arc: 'front',
    roll: { range: 'point-blank' },
  });
});

test('d6.geometry: a weapon needs range bands only when the range comes from positions', () => {
  const table = duel({ red: at(0, 0, armed({ range: undefined })), blue: at(0, 9) });
  expect(table.refusal(fire({ range: undefined }))).toMatch(/no range bands/);
  expect(table.refusal(fire())).toBe('accepted');
});
