import { describe, expect, test } from 'vitest';
import { fixture, given, playFixture } from '../../test';
import { unwrap } from '../base/result';
import { shipForm } from '../forms/setup-forms';
import { formValuesOf } from '../forms/schema-fields';
import { readBattleFile } from '../load/battle-file';
import { formatLog } from '../log/write';
import { GAMES } from '../rule-sets';
import {
  arrivalsIn,
  copiesOf,
  findEntry,
  Hangar,
  keptInWords,
  reinforcements,
  mended,
  searchHangar,
} from '.';

function inMemory(text?: string) {
  const store = {
    name: 'the hangar',
    text,
    read: async () => store.text,
    update: async (change) => void (store.text = change(store.text)),
  };
  return { store, hangar: new Hangar(store, GAMES) };
}

const gull = (more = {}) => ({
  rules: 'd6-capital',
  kind: 'ship',
  note: 'built',
  definition: { id: 'gull', name: 'Gull', length: 100, hull: '3D', ...more },
});
const own = async (hangar) => (await hangar.list()).filter(({ stock }) => !stock);
const [D6] = GAMES;

test('two ships with one name are both kept, and the same ship only once', async () => {
  const { hangar } = inMemory();
  await hangar.keep([gull()]);
  const again = gull({
    id: 'gull-3',
    name: 'Gull 3',
    hull: '3d',
    side: 'Red',
    position: { x: 1, y: 1 },
  });
  expect(keptInWords(await hangar.keep([gull({ hull: '5D' }), again]))).toEqual([
    'Kept in the hangar: Gull.',
    'Another has the same name, so both are kept: Gull (gull-2).',
    'In the hangar already: Gull.',
  ]);
  expect((await own(hangar)).map(({ key, definition }) => [key, definition.hull])).toEqual([
    ['gull-2', '5D'],
    ['gull', '3D'],
  ]);
});

test('an export reads back whole, with the entries of a game that is not here', async () => {
  const [here, there] = [inMemory().hangar, inMemory().hangar];
  const vex = { ...gull(), kind: 'character', definition: { id: 'vex', name: 'Vex "‮"' } };
  await here.keep([
    gull(),
    gull({ hull: '5D' }),
    vex,
    { ...gull({ sails: 3 }), rules: 'galleons' },
  ]);
  const file = `\uFEFF${(await here.export()).replaceAll('\n', '\r\n')}`;
  await there.keep(arrivalsIn(file, GAMES).arrivals);
  await there.keep(arrivalsIn(file, GAMES).arrivals);
  expect(await own(there)).toHaveLength(4);
  expect(await own(there)).toEqual(await own(here));
});

test.each([
  ['{"hangar": 1, "entries": [', /cut short/],
  ['{"hangar": 2, "entries": []}', /later release/],
  ['{"hangar": 1, "entries": [{"key": "x"}]}', /entry 1 of this hangar is damaged/],
])('the unreadable hangar %s is never written over', async (text, cause) => {
  const { hangar, store } = inMemory(text);
  await expect(hangar.keep([gull()])).rejects.toThrow(cause);
  expect(store.text).toBe(text);
});

test('a hangar of format 1 opens whole, and is written again as it was', async () => {
  const text = fixture('frozen/hangar.json');
  const { hangar } = inMemory(text);
  const entries = await own(hangar);
  expect(entries.map(({ key }) => key)).toEqual(['tam-quell', 'jackal', 'magpie']);
  expect((await hangar.keep(entries)).map(({ how }) => how)).toEqual(['known', 'known', 'known']);
  expect(await hangar.export()).toBe(text);
});

test('a faulty ship is named, and none is kept', async () => {
  const { hangar } = inMemory();
  await expect(hangar.keep([gull(), gull({ name: 'Tern', hull: 'thick' })])).rejects.toThrow(
    /Tern: /,
  );
  expect(await own(hangar)).toEqual([]);
});

test('removing spares what another writer has since put under the same key', async () => {
  const { hangar } = inMemory();
  const [{ entry }] = await hangar.keep([gull()]);
  await hangar.remove([entry]);
  await hangar.keep([gull({ hull: '5D' })]);
  await hangar.remove([entry]);
  expect(await own(hangar)).toMatchObject([{ key: 'gull', definition: { hull: '5D' } }]);
});

test('survivors keep their people and their wounds, and are found by them', async () => {
  const { hangar } = inMemory();
  await hangar.keep(arrivalsIn(formatLog(playFixture('asteroid-run').events), GAMES).arrivals);
  const entries = await hangar.list();
  const { definition, note } = findEntry(entries, 'ilsa');
  expect(note).toBe('survived The Magpie runs the rocks');
  expect(definition.officers.map(({ id }) => id)).toEqual(['ilsa', 'dorn', 'pell', 'mott']);
  expect(definition.start.officers).toEqual({
    ilsa: { health: 'incapacitated' },
    pell: { forcePoints: 0 },
  });
  expect(searchHangar(entries, 'hound')).toEqual([]);
  expect(() => findEntry(entries, 'light fighter')).toThrow(/could be gnat, gnat-flight or midge/);

  const { start } = mended(D6, definition, ['hull']);
  expect([definition.start.condition, start.condition]).toEqual(['heavy', undefined]);
  expect(start.officers).toEqual(definition.start.officers);
});

test.each([
  ['Dart', 1, [], ['Dart']],
  ['Dart', 3, ['darter'], ['Dart 1', 'Dart 2', 'Dart 3']],
  ['Dart', 2, ['dart'], ['Dart 2', 'Dart 3']],
  ['Dart', 1, ['dart-1', 'dart-4'], ['Dart 5']],
  ['Dart 2', 1, ['dart-1', 'dart-2'], ['Dart 3']],
  ['Dart 2', 1, ['dart-1'], ['Dart 2']],
])('of %s, %i beside %j are %j', (name, count, taken, names) => {
  const id = (text) => text.toLowerCase().replace(' ', '-');
  expect(copiesOf({ id: id(name), name }, count, taken)).toEqual(
    names.map((one) => ({ id: id(one), name: one })),
  );
});

test('on a map, reinforcements come in a row beside the rearmost ship of their side', async () => {
  const at = (id, side, x, y) => ({ ...gull({ side }).definition, id, position: { x, y } });
  const ships = [at('foe', 'Blue', 0, 0), at('van', 'Red', 3, 4), at('rear', 'Red', 0, 16)];
  const battle = given({ rules: 'd6-capital', ships });
  const gnat = findEntry(await inMemory().hangar.list(), 'gnat');
  const orders = reinforcements(battle.timeline, gnat, { side: 'red', count: 2 });
  // An eighth of 16 apart, and away from the middle of the battle.
  expect(battle.when(...orders).timeline.fold.battle.ships.slice(3)).toMatchObject([
    { position: { x: -2, y: 16 } },
    { position: { x: -4, y: 16 } },
  ]);
});

test('reinforcements need a side of this battle, and room in it', async () => {
  const entries = await inMemory().hangar.list();
  const battle = given({ rules: 'd6-capital', ships: [gull({ side: 'Red' }).definition] });
  const call = (key, options) => reinforcements(battle.timeline, findEntry(entries, key), options);
  expect(() => call('gnat', {})).toThrow('say which side Gnat joins: Red or a new one');
  expect(() => call('gnat', { side: 'Red', count: 100 })).toThrow(/at most 100 ships/);
  expect(() => call('midge', { side: 'Red' })).toThrow(/is for d10-dogfight/);
  const { ships } = battle.when(...call('gnat', { side: 'red', count: 2 })).timeline.fold.battle;
  expect(ships.map(({ spec }) => `${spec.name}, ${spec.side}`)).toEqual([
    'Gull, Red',
    'Gnat 1, Red',
    'Gnat 2, Red',
  ]);
});

describe.each(GAMES)('the stock of $id', (rules) => {
  test('is a dozen ships that make a battle, and that a form leaves as they are', async () => {
    const { hangar } = inMemory();
    const stock = (await hangar.list()).filter((entry) => entry.rules === rules.id);
    const ships = stock.map(({ definition }) => definition);
    const file = unwrap(readBattleFile({ rules: rules.id, ships }));
    expect([file.ships.length, file.warnings]).toEqual([12, []]);

    const throughForms = file.ships.map((spec) => shipForm(rules, formValuesOf(rules.spec, spec)));
    const kept = await hangar.keep(
      throughForms.map(({ value }) => ({ ...stock[0], definition: value })),
    );
    expect(kept.map(({ entry }) => entry)).toEqual(stock);
  });
});
