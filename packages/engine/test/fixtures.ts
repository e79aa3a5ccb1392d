import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseBattleFile, runBattle, unwrap } from '../src';

export const fixturePath = (path: string) =>
  fileURLToPath(new URL(`../../../fixtures/${path}`, import.meta.url));
export const fixture = (path: string) => readFileSync(fixturePath(path), 'utf8');

/** The name of each battle file in fixtures/battles. */
export const BATTLES = readdirSync(fixturePath('battles'))
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => name.replace('.yaml', ''));

/** Plays a battle file's text, and gives its timeline. */
export function playText(text: string, seed?: string) {
  const file = unwrap(parseBattleFile(text));
  return unwrap(runBattle(file, { seed: seed ?? file.seed ?? 'test' })).timeline;
}

export const playFixture = (name: string, seed?: string) =>
  playText(fixture(`battles/${name}.yaml`), seed);
