import { expect, test } from 'vitest';
import { formatProblem, unwrap } from '../base/result';
import { parseYaml } from './yaml-text';

const warningsOf = (line) =>
  unwrap(parseYaml(`first: line\n${line}\n`)).warnings.map((warning) => formatProblem(warning));

test.each([
  ['text: Squadron #5 breaks off', '"#5 breaks off" as a comment'],
  ['name: #1 Squadron', '"#1 Squadron" as a comment'],
  ['name: TIE # 1', '"# 1" as a comment'],
  ['text: Red # 5 breaks off', '"# 5 breaks off" as a comment'],
  ['name: !Kung Spirit', '"!Kung" as a tag'],
  ['ship: {name: !Kung , hull: 4D}', '"!Kung" as a tag'],
  ['ships: !!omap [a: 1]', '"!!omap" as a tag'],
  ['ships: !!set {a}', '"!!set" as a tag'],
  ['name: &Sons Hauler', '"&Sons" as an anchor'],
  ['side: Null', 'Null as nothing'],
  ['length: 1.200', '1.200 is read as 1.2; if you meant thousands, write 1200'],
  ['length: 1.255', 'write 1255'],
  ['hp: 1.000', '1.000 is read as 1;'],
])('%s warns, with its line', (line, words) => {
  expect(warningsOf(line)).toEqual([expect.stringContaining(words)]);
  expect(warningsOf(line)[0]).toMatch(/^line 2: /);
});

test.each([
  'text: Squadron 5 # a remark',
  'hull: 4D #damaged',
  'range: short # 3 hexes',
  'text: "Squadron #5"',
  'text: C#5',
  '#a comment',
  'seed: !!str 007',
  'seed: 1.200',
  'x: 1.125',
  'length: 0.500',
  'a: [&code 4D, *code]',
  'a: &unused {b: c}',
])('%s gives no warning', (line) => expect(warningsOf(line)).toEqual([]));

test.each([
  'text: He said: run',
  'text: [Red] attacks',
  'text: "Red" attacks',
  'text: *sigh*',
  'text: @Ana fires',
])('%s is refused with advice to use quotes', (text) => {
  expect(parseYaml(text).problems[0].message).toContain('quotes');
});

test.each([`"${'\\q'.repeat(1_000_000)}"`, `[${'"" '.repeat(1_000_000)}]`])(
  'a million errors are refused at the first few: %#',
  (text) => expect(parseYaml(text).problems[0].message).toContain('not valid YAML'),
);
