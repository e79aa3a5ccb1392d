import { describe, expect, test } from 'vitest';
import { asText, BOOK_ROLLS, duel, END_ROUND, rehashed, shot } from '../../test';
import { unwrap } from '../base/result';
import { readLog } from './read';
import { formatLog } from '../log/write';

const { events } = duel({ title: 'Señal ☄ 🚀' }).when(
  shot({ rolls: BOOK_ROLLS, by: 'Ana' }),
  END_ROUND,
  shot(),
).timeline;
const text = formatLog(events);
const lines = text.trimEnd().split('\n');
const withLine = (index, line) => `${lines.with(index, line).join('\n')}\n`;
const edited = (seq, edit) => {
  const copy = structuredClone(events);
  edit(copy[seq]);
  return asText(rehashed(copy));
};

test('each hash is the SHA-256 of the one before and the canonical event', () => {
  expect(events.map(({ hash }) => hash)).toEqual(rehashed(events).map(({ hash }) => hash));
});

test('events are read-only all the way down', () => {
  const [start, , , attack] = unwrap(readLog(text)).timeline.events;
  expect(() => (start.data.ships[0].weapons[0].damage = '9D')).toThrow(TypeError);
  expect(() => attack.data.parts.push({})).toThrow(TypeError);
  expect(() => (events[1].seq = 7)).toThrow(TypeError);
});

test('faces are stored in their roll and nowhere else', () => {
  expect(text.match(/5,4,6,3,4,6,4/g)).toHaveLength(1);
});

const reversed = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test.each([
  ['Windows line ends', text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', text.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${text}`],
  ['blank lines', `\n${text.replaceAll('\n', '\n \n')}`],
  ['no final line feed', text.trimEnd()],
  [
    'other spacing',
    events.map((event) => JSON.stringify(event, null, 1).replaceAll('\n', '')).join('\n'),
  ],
  ['keys in another order', events.map((event) => JSON.stringify(event, reversed)).join('\n')],
  ['escaped letters', text.replace('ñ', '\\u00f1')],
])('a copy with %s is the same log', (_name, copy) => {
  const log = unwrap(readLog(copy));
  expect(log.timeline.alteredAt).toBeUndefined();
  expect(log.damage).toBeUndefined();
  expect(formatLog(log.timeline.events)).toBe(text);
});

test('a wrong hash is no damage: the log is read on', () => {
  const log = unwrap(readLog(text.replace('"Ana"', '"Ben"')));
  expect([log.timeline.alteredAt, log.damage, log.timeline.length]).toEqual([
    1,
    undefined,
    events.length,
  ]);
});

describe('damage ends the reading, and names its line', () => {
  test.each([
    ['a line that is not JSON', withLine(3, '<<<<<<< HEAD'), 'schema', 'not JSON'],
    [
      'an unknown key',
      edited(3, (event) => (event.data.luck = 1)),
      'schema',
      'data: unknown key "luck"',
    ],
    [
      'a missing default',
      edited(3, (event) => delete event.data.modifier),
      'schema',
      'data.modifier',
    ],
    [
      'an unknown type',
      edited(3, (event) => (event.type = 'dice-eaten')),
      'schema',
      '"dice-eaten" is not a type of event',
    ],
    ['a roll without its cause', edited(3, (event) => delete event.cause), 'schema', 'cause'],
    [
      'half a Unicode character',
      edited(3, (event) => (event.by = '\ud800')),
      'schema',
      'half of a Unicode character',
    ],
    ['a gap in seq', edited(3, (event) => (event.seq = 4)), 'chain', 'event 3 is due here'],
    [
      'an outcome for no ship',
      withLine(
        3,
        JSON.stringify({ ...events[2], seq: 3, data: { ...events[2].data, ship: 'constructor' } }),
      ),
      'rules',
      'no ship "constructor"',
    ],
  ])('%s', (_name, copy, check, message) => {
    const { timeline, damage } = unwrap(readLog(copy));
    expect(timeline.length).toBe(3);
    expect(damage).toEqual({
      line: 4,
      seq: 3,
      check,
      torn: false,
      message: expect.stringContaining(message),
    });
  });

  test('an order with more events than any rule gives', () => {
    const endless = Array.from({ length: 1001 }, (_, index) => ({ ...events[2], seq: index + 2 }));
    const { damage } = unwrap(readLog(asText([events[0], events[1], ...endless])));
    expect(damage).toMatchObject({ seq: 1002, message: 'an order has at most 1000 events' });
  });

  test('only a cut last line without its line feed is torn', () => {
    expect(unwrap(readLog(text.slice(0, -30))).damage).toMatchObject({
      line: lines.length,
      torn: true,
    });
    expect(unwrap(readLog(`${text.slice(0, -30)}\n`)).damage).toMatchObject({
      line: lines.length,
      torn: false,
    });
  });
});

test.each([
  ['an empty file', ' \n', 'empty'],
  ['a battle file', 'title: Ambush\n', 'not a battle log'],
  [
    'a newer format',
    edited(0, ({ data }) => (data.format = 4)),
    'format 4, which this release does not know',
  ],
  [
    'newer rules',
    edited(0, ({ data }) => (data.rulesVersion = 99)),
    'rulesVersion 99, which this release does not know',
  ],
  ['an unknown game', edited(0, ({ data }) => (data.rules = 'chess')), 'the rule set "chess"'],
])('%s is refused in words', (_name, copy, message) => {
  expect(readLog(copy).problems[0].message).toContain(message);
});
