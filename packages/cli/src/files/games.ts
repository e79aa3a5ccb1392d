import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  GAMES,
  type Games,
  type History,
  LIMITS,
  loadGame,
  type RuleSet,
  unwrap,
} from '@broadside/engine';
import { dataFolder } from './data-folder';
import { savePrivately } from './durable';
import { readBytes } from './read-bytes';
import { onFile } from './system-error';

let named: Games = [];

/** The games that this command knows: those named with --game, and the built-in ones. */
export const games = (): Games => [...named, ...GAMES];

async function gameAt(path: string): Promise<RuleSet> {
  const bytes = await readBytes(path, LIMITS.typedText);
  // A byte-order mark is kept, so that the text has the hash of the file.
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  return unwrap(await loadGame(await onFile('read', path, () => decoder.decode(bytes)), path));
}

/** Runs the files that a person named. Nothing else ever makes Broadside run code, but for their kept copies. */
export async function useGameFiles(paths: readonly string[]): Promise<void> {
  const loaded = [];
  for (const path of paths) loaded.push(await gameAt(path));
  named = loaded;
}

const keptPath = (sha256: string): string => join(dataFolder(), 'games', `${sha256}.js`);

/** Keeps a copy of a game that was named, so that a battle hosted from the browser can go on without --game. */
export async function keepGame({ file }: RuleSet): Promise<void> {
  if (file) await savePrivately(keptPath(file.sha256), file.source);
}

/** Runs the kept copy of a battle's game, if that is missing and there is one. */
export async function useKeptGame({ rules, start }: History): Promise<void> {
  if (!rules.missing || !start.game) return;
  const path = keptPath(start.game.sha256);
  if (existsSync(path)) named = [...named, await gameAt(path)];
}
