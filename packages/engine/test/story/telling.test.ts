import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { BOOK_ROLLS, DUEL, duel, END_ROUND, given, playText, shot } from '..';
import {
  explain,
  exportBattle,
  headlineOf,
  openText,
  sheetLines,
  reportOf,
  unwrap,
} from '../../src';

const textOf = ({ timeline }, format = 'text') => unwrap(exportBattle({ timeline }, format)).text;
const rowsOf = (table) => [...csvParse(textOf(table, 'csv').slice(1))];

test('a battle that ends straight after a round is told as ending in that round', () => {
  const table = duel().when(shot(), END_ROUND, { do: 'note', text: 'Dusk' }, { do: 'end-battle' });
  expect(textOf(table)).toContain('Ended in round 1');
  expect(textOf(table)).not.toContain('Round 2');
  expect([reportOf([table.timeline]).battles[0].rounds, table.state.round]).toEqual([1, 2]);
  expect(textOf(duel().when(END_ROUND, shot(), { do: 'end-battle' }))).toContain(
    'Ended in round 2',
  );
});

test('a dispute is told with its reason, and as corrected only if something corrected it', () => {
  const table = duel().when(shot());
  const dispute = (text) => {
    table.when({ do: 'dispute', seq: 1, text, why: 'I measured it', by: 'Ana' });
    return { do: 'resolve', dispute: table.timeline.length - 1, verdict: 'corrected', why: 'Fair' };
  };
  const empty = dispute('Too far');
  expect(table.story).toBe('Ana disputes event 1: “Too far”. Why: Ana says “I measured it”.');
  expect(table.when(empty).story).toContain('no amendment or ruling changed it');
  expect(table.story).not.toContain('corrected');

  const mended = dispute('Still too far');
  const ruling = table.timeline.length;
  table.when({ do: 'ruling', ship: 'corvette', set: { hull: 13 }, why: 'A miss' }, mended);
  expect(table.story).toContain(`it has been corrected, at event ${ruling}`);
  dispute('And another thing');
  expect(
    textOf(table)
      .split('\nDisputes\n')[1]
      .match(/Resolved|Still open/g),
  ).toEqual(['Resolved', 'Resolved', 'Still open']);
});

test.each(['drop', 'ask'])(
  'with wildOne: %s, the CSV and explain give the total that counted',
  (wildOne) => {
    const check = { faces: [6, 3, 2, 1], ...(wildOne === 'ask' && { wildOne: 'drop' }) };
    const table = duel({ options: { wildOne } }).when({
      ...{ do: 'check', ship: 'cruiser', pool: '4D+2', difficulty: 12, why: 'the wrecks' },
      rolls: { check },
    });
    expect(rowsOf(table)).toMatchObject([
      { total: '7', dropped: '[1 6]', needs: '12', result: 'failure' },
    ]);
    expect(explain(table.timeline, 2).rolls).toMatchObject([{ total: 14, counted: 7 }]);
  },
);

test('the CSV has each shot’s target, result and damage', () => {
  const table = duel().when(shot({ rolls: BOOK_ROLLS }), END_ROUND);
  table.when(shot({ range: 'long', rolls: { attack: 19 } }));
  expect(rowsOf(table).filter(({ roll }) => roll === 'attack')).toMatchObject([
    { target: 'Corvette', result: 'hit', damage: '2' },
    { target: 'Corvette', result: 'miss', damage: '0' },
  ]);
});

test('a ship whose id is a roll’s name does not roll initiative when it attacks', () => {
  const table = given({ ...DUEL, ships: [{ ...DUEL.ships[0], id: 'attack' }, DUEL.ships[1]] });
  table.when({ do: 'initiative' }, shot({ ship: 'attack', rolls: BOOK_ROLLS }));
  expect(rowsOf(table).map(({ roll }) => roll)).toEqual([
    ...['initiative', 'initiative'],
    ...['attack', 'damage', 'resistance'],
  ]);
  expect(explain(table.timeline, 1).attack).toBeNull();
});

test('a roll names its officer, and says that the engine rolled it', () => {
  const officers = [{ id: 'vx', name: 'Captain Vex', skills: { gunnery: '7D' } }];
  const table = given({ ...DUEL, ships: [{ ...DUEL.ships[0], officers }, DUEL.ships[1]] });
  const text = textOf(table.when(shot({ officer: 'vx' })));
  expect(text).toMatch(/gunnery \(Captain Vex\).*, rolled by the engine/);
  expect(text).not.toMatch(/vx|draw/);
});

test('the state gives the range between ships that have positions', () => {
  const [cruiser, corvette] = DUEL.ships;
  const weapons = [{ ...cruiser.weapons[0], range: '3-15/35/75' }];
  const ships = [
    { ...cruiser, weapons, position: { x: 0, y: 0 } },
    { ...corvette, position: { x: 12, y: 16 } },
  ];
  const ranges = (table) =>
    sheetLines(table.timeline, 0).filter(({ label }) => label === 'Ranges:');
  expect(ranges(duel({ ships })).map(({ text }) => text)).toEqual([
    'Corvette at 20 units (medium)',
    'Cruiser at 20 units',
  ]);
  expect(ranges(duel())).toEqual([]);
});

test('a roll that was amended 5,000 times is still explained', () => {
  const table = duel().when({ do: 'check', ship: 'cruiser', pool: '1D', why: 'luck' });
  for (let count = 0; count < 5000; count++)
    table.when({
      do: 'amend',
      seq: table.timeline.heads.at(-1),
      set: { why: `${count}` },
      why: 'x',
    });
  const [roll] = explain(table.timeline, table.timeline.heads.at(-1)).rolls;
  expect(roll).toMatchObject({ source: 'kept', standing: 'verified' });
}, 120_000);

test('an amendment with more dice, and its reversal, are told, linked and exported', () => {
  const table = duel({ diceFrom: 'typed' }).when(shot({ rolls: BOOK_ROLLS }));
  const amendment = table.timeline.length;
  table.when({
    ...{ do: 'amend', seq: 1, set: { adjust: { damage: '+2D' } }, why: 'A weak spot' },
    more: [{ seq: 1, roll: 'damage', faces: [3, 2] }],
  });
  expect(textOf(table)).toContain(
    'More dice were thrown at the table for the damage roll of order 1.',
  );
  expect(textOf(table)).toMatch(/= 38, kept from event \d+, with 2 more typed in/);
  expect(playText(textOf(table, 'yaml')).fold.battle).toEqual(table.timeline.fold.battle);

  const reversal = table.timeline.length;
  table.when({ do: 'reverse', why: 'No such spot' });
  expect(headlineOf(table.timeline, reversal).text).toBe(`Amendment ${amendment} is reversed`);
  expect(textOf(table)).toContain(`(reversed at ${reversal})`);
  expect(explain(table.timeline, reversal).rule.id).toBe('common.reverse');
  expect(unwrap(openText(textOf(table, 'link'))).timeline.events).toEqual(table.timeline.events);
  expect(playText(textOf(table, 'yaml')).fold.battle).toEqual(table.timeline.fold.battle);
});
