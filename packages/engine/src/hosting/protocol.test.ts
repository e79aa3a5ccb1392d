import { expect, test } from 'vitest';
import { attempt } from '../base/result';
import { isLink, momentIn, partsOfLink } from '../links/address';
import { parseSeatLink } from './host-connection';
import { bodyOf, TABLE_ROUTES } from './protocol';

const refusalOf = (route, body) => attempt(() => bodyOf(route, body)).problems?.[0].message ?? '';

test('a body with no order is told so', () => {
  expect(refusalOf('order', { after: 0 })).toBe('order: this is missing');
});

test('no wrong body is refused in the words of the validator', () => {
  const values = [
    undefined,
    null,
    -1,
    0.5,
    1e99,
    '',
    '!',
    true,
    [],
    [[]],
    { ['k'.repeat(99)]: 1 },
    { a: [{}] },
  ];
  const keys = ['order', 'answer', 'link', 'ship', 'choices', 'rolls', 'uncutAfter', 'after'];
  const bodies = values.flatMap((value) => [
    value,
    ...keys.flatMap((key) => [{ [key]: value }, { after: 0, [key]: value }]),
  ]);
  const messages = TABLE_ROUTES.flatMap((route) => bodies.map((body) => refusalOf(route, body)));
  expect(
    messages.filter((message) => /Invalid|nonoptional|undefined|Too (big|small)/.test(message)),
  ).toEqual([]);
});

test('a link whose # a chat has turned into %23 is read the same', () => {
  expect(parseSeatLink('http://table.example/%23seat%3Dab12')).toEqual({
    base: 'http://table.example/',
    token: 'ab12',
  });
  const link = 'https://viewer.example/%23b2.abc%26at%3D7';
  expect([isLink(link), partsOfLink(link), momentIn(link)]).toEqual([
    true,
    { version: 'b2', packed: 'abc' },
    7,
  ]);
});
