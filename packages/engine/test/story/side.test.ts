import { describe, expect, test } from 'vitest';
import { Draft } from '../../src/log/draft';
import { BOOK_ROLLS, duel, shot } from '..';
import { exportBattle, formatHeadline, headlineOf, tellPassage, Timeline, unwrap } from '../../src';
import { longRange, skirmish } from '../vessels';
import { randomBattle } from '../random/battle';
import { d10 } from '../random/d10';
import { d6 } from '../random/d6';
import { d6Aboard } from '../random/d6-aboard';
import { d6SmallCraft } from '../random/d6-small-craft';

const toldTo = (timeline, side) =>
  [
    unwrap(exportBattle({ timeline }, 'text', { side })).text,
    unwrap(exportBattle({ timeline }, 'csv', { side })).text,
    ...timeline.heads.map((seq) => formatHeadline(headlineOf(timeline, seq, { side }))),
  ].join('\n');

/** The same value with every number changed. */
function shifted(value) {
  if (typeof value === 'number') return value + 1;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(shifted);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shifted(inner)]));
}

// What a player across the table cannot see, written out here apart from the engine's own lists.
const SEEN_ON_A_SHEET = ['status', 'position', 'heading', 'inverted', 'lock'];
const SECRET_FIELDS = {
  'dice-rolled': ['dice', 'modifier', 'parts', 'faces', 'total'],
  'wild-one-settled': ['total'],
  'character-points-spent': ['points', 'total'],
  'effort-spent': ['points'],
  'damage-taken': ['offShield', 'offHull'],
  'shield-hit': ['damage', 'absorbed'],
  'armour-hit': ['damage', 'through'],
  'module-hit': ['damage'],
  'hull-hit': ['damage'],
  'shield-recharged': ['points'],
  'penalty-changed': ['penalty'],
  'check-resolved': ['difficulty'],
  'repair-made': ['mended'],
  'crew-lost': ['lost', 'inAll'],
  'system-damaged': ['effect'],
  'jump-resolved': ['difficulty'],
};

/** The same log, with other values for all that `side` should not learn. */
function withOtherSecrets(timeline, side) {
  const hide = (sheet) => ({
    ...shifted(sheet),
    ...Object.fromEntries(Object.entries(sheet).filter(([key]) => SEEN_ON_A_SHEET.includes(key))),
  });
  const altered = new Draft(new Timeline(timeline.rules)).extend(
    timeline.events.map((event) => {
      const { ships } = timeline.foldAt(event.seq).battle;
      const data = { ...event.data };
      const isForeign = (id) => ships.some((ship) => ship.id === id && ship.spec.side !== side);
      if (event.seq === 0)
        data.sheets = data.sheets.map((sheet, i) => (isForeign(ships[i].id) ? hide(sheet) : sheet));
      if (isForeign(data.ship)) {
        if (data.now) data.now = hide(data.now);
        for (const key of SECRET_FIELDS[event.type] ?? []) data[key] = shifted(data[key]);
      }
      return { ...event, data };
    }),
  );
  return Timeline.of(altered);
}

describe.each([
  ['D6', d6],
  ['D6 with small craft', d6SmallCraft],
  ['D6 with characters', d6Aboard],
  ['d10', d10],
])('%s', (_name, game) => {
  test('what a side is told does not depend on the other sides’ dice, spending or sheets', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const { timeline } = randomBattle(game, seed, { orders: 40 });
      const { side } = timeline.start.ships[seed % 2];
      const altered = withOtherSecrets(timeline, side);
      expect(toldTo(altered, side), `seed ${seed}`).toBe(toldTo(timeline, side));
      expect(toldTo(timeline, side)).not.toMatch(/undefined|NaN/);
    }
  });
});

test.each(['drop', 'ask'])(
  'with wildOne: %s, a side hears only the total that counted',
  (wildOne) => {
    // 4, 4, 4, 4, 5 and a wild 1 make 22, which is 16 without the 1 and the 5.
    const resistance = { faces: [4, 4, 4, 4, 5, 1], ...(wildOne === 'ask' && { wildOne: 'drop' }) };
    const { timeline } = duel({ options: { wildOne } }).when(
      shot({
        rolls: { attack: [3, 3, 3, 3, 3, 3, 3, 3, 3], damage: BOOK_ROLLS.damage, resistance },
      }),
    );
    const { text } = unwrap(exportBattle({ timeline }, 'text', { side: 'Rebel' }));
    expect(text).toContain('against 16. 3 points.');
    expect(text.replace(/Receipt.*/, '')).not.toMatch(/\b22\b|wild 1|dropped/);
  },
);

test('a side is not told how much effort another put into a roll', () => {
  const timelines = Array.from({ length: 6 }, (_, seed) => randomBattle(d10, seed + 1).timeline);
  const spenders = timelines.flatMap((timeline) =>
    timeline.events
      .filter(({ type }) => type === 'effort-spent')
      .map(({ seq, data }) => ({ timeline, seq, ship: data.ship })),
  );
  expect(spenders.length).toBeGreaterThan(0);
  for (const { timeline, seq, ship } of spenders) {
    const { ships } = timeline.foldAt(seq).battle;
    const own = ships.find(({ id }) => id === ship).spec.side;
    for (const side of new Set(ships.map(({ spec }) => spec.side))) {
      const { sentences } = tellPassage(timeline, seq, { side });
      expect(sentences.some((sentence) => sentence.seq === seq)).toBe(side === own);
    }
  }
});

describe('what is written about another side’s ship', () => {
  const why = 'its reactor is failing';
  const ruling = { do: 'ruling', ship: 'corvette', set: { hull: 1 }, why };
  const check = { do: 'check', ship: 'corvette', skill: 'repair', why };

  test.each([
    ['a ruling', [ruling]],
    ['a check', [check]],
    ['a shot', [shot({ ship: 'corvette', target: 'cruiser', why })]],
    [
      'an undo',
      [
        { ...check, why: '-' },
        { do: 'undo', why },
      ],
    ],
    [
      'an amendment',
      [
        { ...check, why: '-' },
        { do: 'amend', seq: 1, drop: true, why },
      ],
    ],
    [
      'a dispute',
      [
        { ...ruling, why: '-' },
        { do: 'dispute', seq: 2, text: why, why },
      ],
    ],
    [
      'a resolution',
      [
        { do: 'ruling', ship: 'corvette', set: { heading: 90 }, why: '-' },
        { do: 'dispute', seq: 1, text: '-' },
        { do: 'resolve', dispute: 3, verdict: 'stands', why },
      ],
    ],
  ])('with %s is told only to that side', (_what, orders) => {
    const { timeline } = duel().when(...orders);
    expect(toldTo(timeline, 'Rebel')).not.toContain('reactor');
    expect(toldTo(timeline, 'Empire')).toContain(why);
  });
});

const exported = ({ timeline }, side) =>
  ['text', 'csv'].map((format) =>
    unwrap(exportBattle({ timeline }, format, { side })).text.replace(/Receipt.*/, ''),
  );

test('no number tells a side how many events another’s order took', () => {
  // A wild 1 adds a choice and an outcome to the corvette's check, which comes to 10 either way.
  const [plain, wild] = [
    [4, 4, 2],
    [4, 5, 1],
  ].map((check) =>
    duel({ options: { wildOne: 'ask' } }).when(
      { do: 'check', ship: 'corvette', pool: '3D', why: '-', rolls: { check } },
      shot(),
      'undo',
    ),
  );
  expect(wild.timeline.length).toBe(plain.timeline.length + 2);
  expect(exported(wild, 'Rebel')).toEqual(exported(plain, 'Rebel'));
  expect(exported(plain, 'Rebel')[0]).toContain('#3 Order #2 is undone.');
});

test('no difficulty tells a side how well its target flies', () => {
  // The DCs are 5 + 1 + 2 and the target's speed, and the attack of 1 + 2 misses both.
  const [slow, fast] = [1, 4].map((speed) =>
    skirmish({ side: 'Blue' }, { side: 'Red', speed }).when(longRange({ rolls: { attack: 1 } })),
  );
  expect(exported(fast, 'Blue')).toEqual(exported(slow, 'Blue'));
  expect(exported(fast, 'Red')[0]).toContain('against DC 12');
});
