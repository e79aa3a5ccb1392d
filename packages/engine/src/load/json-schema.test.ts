import { Ajv2020 } from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BATTLES, DUEL, fixture, playFixture } from '../../test';
import { jsonSchema } from './json-schema';

const accepts = new Ajv2020({ strict: false, validateFormats: false }).compile(
  JSON.parse(JSON.stringify(jsonSchema())),
);

test.each(BATTLES)('%s and its events fit the schema', (name) => {
  expect(accepts(parse(fixture(`battles/${name}.yaml`), { merge: true }))).toBe(true);
  expect(playFixture(name).events.filter((event) => !accepts(event))).toEqual([]);
});

test('the schema refuses what Broadside would', () => {
  const [ship] = DUEL.ships;
  expect(accepts(DUEL)).toBe(true);
  expect(accepts({ ...DUEL, ships: [{ ...ship, hul: '4D' }] })).toBe(false);
  expect(accepts({ ...DUEL, ships: [{ ...ship, hull: undefined }] })).toBe(false);
  expect(accepts({ ...DUEL, orders: [{ do: 'fire' }] })).toBe(false);
  expect(accepts({ ...playFixture('ambush').last, hash: 'x' })).toBe(false);
});

test('it takes a reserve, and the order that brings one in', () => {
  const [first, second] = DUEL.ships;
  const ships = [first, { ...second, reserve: true }];
  expect(accepts({ ...DUEL, ships, orders: [{ do: 'join', ship: second.id }] })).toBe(true);
  expect(accepts({ ...DUEL, ships: [{ ...first, reserve: 'later' }] })).toBe(false);
});
