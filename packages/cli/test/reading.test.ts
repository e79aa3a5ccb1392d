import { existsSync, readFileSync } from 'node:fs';
import { exportBattle, readLog, unwrap } from '@broadside/engine';
import { asText, duel, fixture, fixturePath, playFixture, shot } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { workplace } from './terminal';

const BOOK = fixturePath('battles/cruiser-and-corvette.yaml');
const { events, receipt } = playFixture('cruiser-and-corvette');
const DAMAGE = events.find(({ data }) => data.name === 'damage').seq;

function withBook() {
  const place = workplace();
  place.write('book.jsonl', asText(events));
  return place;
}

test('run gives the same bytes for the same seed, and replaces a file only with --force', async () => {
  const { ok, run, read } = workplace();
  const ambush = fixturePath('battles/ambush.yaml');
  expect(await ok('run', ambush, '-o', 'a')).toMatch(/Receipt: \d+:[0-9a-f]{32}\n$/);
  await ok('run', ambush, '-o', 'b', '--seed', '007', '--skip-refused');
  expect(JSON.parse(read('b').split('\n')[0]).data.dice).toEqual({ seed: '007' });

  expect(await run('run', ambush, '-o', 'b')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('add --force'),
  });
  await ok('run', ambush, '-o', 'b', '--force');
  expect(read('b')).toBe(read('a'));
  expect((await run('export', 'a', '--format', 'text', '-o', 'a', '--force')).err).toContain(
    'the file that is being read',
  );
});

test('a refused order stops run with its line, and nothing is written', async () => {
  const { run, write, path } = workplace();
  const text = fixture('battles/cruiser-and-corvette.yaml').replace(
    '[5, 4, 6, 3, 4, 6, 4]',
    '[5, 4, 6, 3, 4]',
  );
  write('ambush.yaml', text);
  const line = text.split('\n').findIndex((one) => one.includes('[5, 4, 6, 3, 4]')) + 1;
  expect(await run('run', 'ambush.yaml', '-o', 'log')).toEqual({
    status: 2,
    out: '',
    err: `ambush.yaml:${line}: the damage roll is 6D+1, so it needs 6 faces, or more if the last is a 6; found 5\n`,
  });
  expect(existsSync(path('log'))).toBe(false);
});

test('replay reads like an account, with no colour in a pipe', async () => {
  const story = await withBook().ok('replay', 'book.jsonl', '--from', 1, '--to', DAMAGE + 3);
  expect(story).toContain(
    'Mon Calamari Cruiser fires 12 Turbolaser Batteries at Corellian Corvette.',
  );
  expect(story).toContain(
    'Damage 6D+1: 33 (wild 6, 4) against 6D: 19. 2 points: front shield 6 → 4.',
  );
  expect(story).not.toContain('Round 2');
  expect(story).not.toContain('\u001b');
});

test('state shows the sheets at any event, for people and for programs', async () => {
  const { ok, json } = withBook();
  expect(await json('state', 'book.jsonl')).toMatchObject(
    JSON.parse(fixture('battles/cruiser-and-corvette.state.json')),
  );
  expect(await json('state', 'book.jsonl', '--at', DAMAGE)).toMatchObject({
    seq: DAMAGE,
    pending: { name: 'resistance' },
  });
  expect(await ok('state', 'book.jsonl')).toContain('8 of 13, heavy damage');
});

test.each([
  ['export', '-f', 'discord'],
  ['export', '-f', 'png', '-o', 'card.png'],
  ['report', '--runs', '0'],
  ['order', 'end-round'],
  ['auto'],
  ['play'],
  ['host', '--bind', '127.0.0.1'],
])('%s refuses a log that was edited by hand', async (command, ...rest) => {
  const { run, write } = withBook();
  write('forged.jsonl', asText(events).replace('"total":33', '"total":34'));
  expect(await run(command, 'forged.jsonl', ...rest)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringMatching(`event ${DAMAGE} was changed[^]*--at\\s+${DAMAGE - 1}`),
  });
});

test('audit and diff exit with 1 on a fault, while a reader warns and reads on', async () => {
  const { run, json, write } = withBook();
  write('forged.jsonl', asText(events).replace('"total":33', '"total":34'));
  write('cut.jsonl', asText(events.slice(0, -2)));
  expect(await json('audit', 'book.jsonl', '--receipt', receipt)).toMatchObject({
    ok: true,
    events: events.length,
    receipt,
    faults: [],
  });
  expect(await run('audit', 'forged.jsonl')).toMatchObject({
    status: 1,
    out: expect.stringContaining('total is recorded as 34, but the rules give 33'),
  });
  expect(await run('audit', 'cut.jsonl', '--receipt', receipt)).toMatchObject({
    status: 1,
    out: expect.stringContaining('it was cut'),
  });
  expect(await run('state', 'forged.jsonl')).toMatchObject({
    status: 0,
    err: expect.stringContaining(`event ${DAMAGE} was changed`),
  });
  expect(await run('diff', 'cut.jsonl', 'book.jsonl')).toMatchObject({
    status: 0,
    out: 'book.jsonl continues cut.jsonl, with 2 more events.\n',
  });
  expect(await run('diff', 'book.jsonl', 'forged.jsonl')).toMatchObject({
    status: 1,
    out: expect.stringContaining(`They part at event ${DAMAGE}.`),
  });
});

test('a damaged log is shown up to the damage, which an audit calls a fault even at event 0', async () => {
  const { run, json, write } = workplace();
  write('damaged.jsonl', `${asText(events.slice(0, 9))}oops\n${asText(events.slice(9))}`);
  write('first.jsonl', asText(events).replace('"hull":"6D"', '"hull":6'));
  expect(await run('replay', 'damaged.jsonl')).toMatchObject({
    out: expect.stringContaining('6 → 4'),
    err: expect.stringContaining('damaged.jsonl:10: the log is damaged'),
  });
  expect((await json('audit', 'first.jsonl')).faults).toMatchObject([{ seq: 0, check: 'schema' }]);
});

test('an exported page and a link serve wherever a log is only read', async () => {
  const { ok } = withBook();
  await ok('export', 'book.jsonl', '--format', 'html', '-o', 'book.html');
  await ok(
    'export',
    'book.html',
    '--format',
    'link',
    '--base',
    'https://example.org/',
    '-o',
    'book.txt',
  );
  expect(await ok('diff', 'book.txt', 'book.jsonl')).toContain('the same log');
});

test('the page for a 500-event battle is at most 500 kB, from the library too', async () => {
  const { ok, write } = workplace();
  const log = fixture('frozen/format-1/d6-capital.battle.jsonl').split('\n', 500).join('\n');
  write('log', log);
  const viewer = readFileSync(new URL('../../../dist/site/broadside.js', import.meta.url), 'utf8');
  const { text } = unwrap(exportBattle(unwrap(readLog(log)), 'html', { viewer }));
  for (const page of [await ok('export', 'log', '--format', 'html'), text])
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(500_000);
});

test('explain, odds, luck, rules and schema answer', async () => {
  const { ok, json } = withBook();
  const { probability } = await json('odds', '6D+1', '--at-least', 33);
  expect((await json('explain', 'book.jsonl', DAMAGE)).rolls[0].orBetter).toBe(probability);
  expect(await ok('explain', 'book.jsonl', DAMAGE)).toMatch(
    /5 4 6 3 4, wild 6 4[^]*Damage \(d6\.damage\)[^]*source page/,
  );
  expect((await json('odds', 'd10', '--beats', 'd10')).probability).toBeCloseTo(0.45, 12);
  expect(await ok('luck', 'book.jsonl')).toMatch(
    /^(Nobody|.*) ran hot[^]*Empire .*: too few rolls to test/,
  );
  expect(await ok('rules', 'D10.Dodge')).toContain('(d10.dodge) [source]');
  expect(Object.keys(JSON.parse(await ok('schema')).$defs)).toEqual(
    expect.arrayContaining(['battleFile', 'event']),
  );
});

test('import reads standard input, warns on standard error, and gives ships that run accepts', async () => {
  const { pipe, write, ok } = workplace();
  const block =
    'Craft: Tern-class Picket Scale: Capital Length: 1.2 km Space: 5 Hull: 4D Shields: 1D';
  const { out, err } = await pipe(block, 'import');
  write('fleet.yaml', `rules: d6-capital\nships:\n${out}`);
  expect(out).toContain('length: 1200');
  expect(err).toContain('maneuverability');
  expect(await ok('run', 'fleet.yaml', '-o', 'log')).toContain('Wrote 1 event');
});

test('no one’s text reaches a terminal as an escape sequence or a line of its own', async () => {
  const { run, write } = workplace();
  const nasty = '\u001b]0;x\u0007\u009b2J';
  write(
    'log',
    asText(
      duel({ title: nasty }).when(shot({ by: nasty, why: `${nasty}\nReceipt: 0` })).timeline.events,
    ),
  );
  for (const args of [
    ['replay', 'log'],
    ['state', 'log', '--json'],
    ['explain', 'log', 3],
    ['luck', 'log'],
    ['state', nasty],
    [nasty],
  ]) {
    const { out, err } = await run(...args);
    expect(out + err).toMatch(/\\u009b2J/);
    expect(out + err).not.toMatch(/[^\P{Cc}\n]|^Receipt: 0/mu);
  }
});

test.each([
  [['state', 'missing'], 'cannot read missing: there is no such file'],
  [['state', '.'], 'this is a folder'],
  [['state', BOOK], 'not a battle log'],
  [['state', 'book.jsonl', '--at', 999], 'there is no event 999'],
  [['state', 'book.jsonl', '--at', 'x'], 'whole number'],
  [['run', 'book.jsonl', '-o', 'x'], 'this command takes a battle file'],
  [['run', 'latin.yaml', '-o', 'x'], 'save it as UTF-8'],
  [['run', BOOK], '--output'],
  [['odds', '6D'], '--at-least N or --beats POOL'],
  [['audit', 'book.jsonl', '--receipt', '4:abc'], 'a receipt is'],
])('%j exits with 2 and a sentence', async (args, message) => {
  const { run, write } = withBook();
  write('latin.yaml', Buffer.from('title: Señal', 'latin1'));
  const { status, out, err } = await run(...args);
  expect({ status, out, err }).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
  expect(err).not.toMatch(/^\s+at /m);
});
