import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  audit,
  EXPORT_FORMATS,
  explain,
  exportBattle,
  formatCode,
  formatLog,
  decide,
  GAMES,
  importShips,
  luck,
  odds,
  openText,
  parseBattleFile,
  parseCode,
  parseYaml,
  readBattleFile,
  readLog,
  runBattle,
  sheetsOf,
  stateAt,
  reportOf,
  tellPassage,
  unwrap,
  verdictOf,
} from '../src';
import { parsePayload } from '../src/links/payload';
import { asText, fixture, parseShortForm, playFixture, rehashed } from '.';
import { cases, EFFORT } from './effort';
import { editedText, editedValue, WORDS } from './random/edits';
import { randomBattle } from './random/battle';
import { d10 } from './random/d10';
import { d6 } from './random/d6';

// Whatever comes in, the answer is a result or a clear error.

/** Runs a reader on each input, and checks that the inputs reached both of its answers. */
function fuzz(inputs, runs, read) {
  const answers = new Set();
  const property = fc.property(inputs, (input) => void answers.add(clear(read(input)).ok));
  fc.assert(property, cases(runs));
  expect([...answers].sort()).toEqual([false, true]);
}

function clear(result) {
  if (!result.ok) expect(result.problems).not.toEqual([]);
  for (const { message } of result.problems ?? []) {
    expect(message).toMatch(/^.{8,1000}$/s);
    expect(message).not.toMatch(/\[object |Cannot read prop|is not a function|call stack/);
  }
  return result;
}

/** All that anyone can do with a log that opens. */
function look(reading) {
  if (!reading.ok) return reading;
  const log = reading.value;
  const { timeline } = log;
  for (const head of timeline.heads) {
    tellPassage(timeline, head);
    sheetsOf(timeline.rules, timeline.foldAt(timeline.endOf(head)).battle);
  }
  for (const { seq } of timeline.events) {
    stateAt(timeline, seq);
    explain(timeline, seq);
  }
  verdictOf(audit(log));
  luck([timeline]);
  reportOf([timeline]);
  for (const format of EXPORT_FORMATS) clear(exportBattle(log, format, { viewer: '' }));
  clear(decide(timeline, { kind: 'order', order: 'end-round' }));
  return log.damage ? { ok: false, problems: [log.damage] } : reading;
}

function play(file) {
  const played = file.ok ? runBattle(file.value, { seed: 'fuzz', skipRefused: true }) : file;
  if (played.ok)
    expect(audit(unwrap(readLog(formatLog(played.value.timeline.events)))).faults).toEqual([]);
  return played;
}

const ANY_TEXT = fc.string({ unit: 'binary' });
const from = (samples, edit) => fc.oneof(...samples.map((sample) => edit(sample)));

describe('battle files', () => {
  const texts = ['fleet-action', 'dogfight', 'blockade-run'].map((name) =>
    fixture(`battles/${name}.yaml`),
  );

  test('with slips in the text', () => {
    fuzz(fc.oneof(ANY_TEXT, from(texts, editedText)), 100, (text) => play(parseBattleFile(text)));
  });

  test('with any value anywhere; and what plays audits clean', () => {
    const values = texts.map((text) => unwrap(parseYaml(text)).value);
    fuzz(from(values, editedValue), 60, (value) => play(readBattleFile(value)));
  });
});

test('die codes; and what is read can be written and read again', () => {
  const texts = fc.oneof(ANY_TEXT, fc.string({ unit: fc.constantFrom(...'0169dD+-− ') }));
  fuzz(texts, 2000, (text) => {
    const code = parseCode(text);
    if (code.ok) expect(parseCode(formatCode(code.value))).toEqual(code);
    return code;
  });
  fuzz(texts, 300, (text) => odds(text, { atLeast: 10 }));
});

test('stat blocks; and what is imported is taken by a battle', () => {
  const texts = ['wiki', 'pdf', 'run-on', 'freighter'].map((name) =>
    fixture(`stat-blocks/${name}.txt`),
  );
  fuzz(fc.oneof(ANY_TEXT, from([...texts, texts.join('\n')], editedText)), 200, (text) => {
    const imported = importShips(text, GAMES);
    if (imported.ok) unwrap(readBattleFile({ rules: 'd6-capital', ships: imported.value.ships }));
    return imported;
  });
});

describe('other ships and characters; and what is imported is taken by a battle', () => {
  function taken(text) {
    const imported = importShips(text, GAMES);
    if (!imported.ok) return imported;
    const { rules, ships, characters } = imported.value;
    const crewed = { id: 'crewed', length: 100, hull: '2D', officers: characters };
    unwrap(
      readBattleFile({
        rules: rules.id,
        ships: characters.length > 0 ? [...ships, crewed] : ships,
      }),
    );
    return imported;
  }

  test.each(['crew.txt', 'player-sheet.txt', 'vessels.md', 'compendium.db'])(
    'slips in %s',
    (name) => {
      fuzz(fc.oneof(ANY_TEXT, editedText(fixture(`imports/${name}`))), 150, taken);
    },
  );

  test('any value anywhere in a Foundry actor', () => {
    const actors = fixture('imports/compendium.db')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    fuzz(from(actors, editedValue), 200, (actor) => taken(JSON.stringify(actor) ?? ''));
  });
});

describe('logs and links', () => {
  const timelines = [d6, d10].flatMap((game) =>
    Array.from(
      { length: 3 + EFFORT },
      (_, seed) => randomBattle(game, 7919 * (seed + 1), { orders: 12 }).timeline,
    ),
  );
  const links = timelines.map((timeline) => unwrap(exportBattle({ timeline }, 'link')).text.trim());

  test('a log with slips in the text', () => {
    const texts = timelines.map(({ events }) => formatLog(events));
    fuzz(fc.oneof(ANY_TEXT, from(texts, editedText)), 30, (text) => look(openText(text)));
  });

  test('a log with changed values and recomputed hashes', () => {
    const forged = from(timelines, ({ events }) => editedValue(events, { alike: true }));
    fuzz(forged, 50, (events) => look(readLog(asText(rehashed(events)))));
  });

  test('a link with slips in the text', () => {
    fuzz(from(links, editedText), 150, openText);
  });

  test('a link with changed values inside', () => {
    const payloads = links.map((link) => parsePayload('b2', link.split('b2.')[1]));
    const edited = fc.oneof(
      from(payloads, editedValue),
      from(payloads, (payload) => editedValue(payload, { alike: true })),
    );
    fuzz(edited, 60, (payload) =>
      look(openText(`#b1.${deflateRawSync(JSON.stringify(payload)).toString('base64url')}`)),
    );
  });
});

test.each(['fleet-action', 'dogfight'])('the short form, in %s', (name) => {
  const timeline = playFixture(name);
  const { ships } = timeline.fold.battle;
  const ids = ships.flatMap(({ id, spec }) => [id, ...spec.weapons.map(({ id }) => id)]);
  const orders = [...timeline.rules.orders].map(([name, { schema }]) => [
    name,
    Object.keys(schema.shape),
  ]);
  const lines = fc.constantFrom(...orders, ['amend', ['seq', 'set']]).chain(([order, keys]) => {
    const value = fc.oneof(
      fc.constantFrom(...ids, ...keys, 'short', 'left', '2', '3,-4', '+1D'),
      WORDS,
    );
    const word = fc.oneof(
      value,
      fc.tuple(fc.constantFrom(...keys), value).map((pair) => pair.join('=')),
    );
    return fc.tuple(
      fc.constantFrom('', ...ships.map(({ id }) => id)),
      fc.constant(order),
      fc.array(word, { maxLength: 4 }),
    );
  });
  fuzz(
    fc.oneof(
      ANY_TEXT,
      lines.map((words) => words.flat().join(' ')),
    ),
    300,
    (line) => {
      const order = parseShortForm(timeline, line);
      return order.ok ? decide(timeline, { kind: 'order', order: order.value }) : order;
    },
  );
});
