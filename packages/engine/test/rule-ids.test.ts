import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_TEXTS } from '../src';

const source = new URL('../src/', import.meta.url);
const files = readdirSync(source, { recursive: true }).filter((name) => name.endsWith('.ts'));
const textOf = (names) =>
  names.map((name) => readFileSync(new URL(name, source), 'utf8')).join('\n');
const ids = RULE_TEXTS.map(({ id }) => id);

test('every rule has a test whose title names it', () => {
  const titles = textOf(files.filter((name) => name.endsWith('.test.ts')))
    .match(/(?:test|describe|\))\(\s*['"`](?:common|d6|d10)\.[^\n]*/g)
    .join();
  expect(ids.filter((id) => !new RegExp(`${id}(?![\\w-])`).test(titles))).toEqual([]);
});

test('every rule that the code cites has a text', () => {
  const cited = textOf(files.filter((name) => !name.endsWith('.test.ts'))).match(
    /(?<=')(?:common|d6|d10)\.[a-z-]+(?=')/g,
  );
  expect([...new Set(cited)].filter((id) => !ids.includes(id))).toEqual([]);
});
