import { GAMES, type Games, LIMITS, loadGame, unwrap } from '@broadside/engine';
import { readBytes } from './read-bytes';
import { onFile } from './system-error';

let named: Games = [];

/** The games that this command knows: those named with --game, and the built-in ones. */
export const games = (): Games => [...named, ...GAMES];

/** Runs the files that a person named. Nothing else ever makes Broadside run code. */
export async function useGameFiles(paths: readonly string[]): Promise<void> {
  const loaded = [];
  for (const path of paths) {
    const bytes = await readBytes(path, LIMITS.typedText);
    // A byte-order mark is kept, so that the text has the hash of the file.
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    loaded.push(
      unwrap(await loadGame(await onFile('read', path, () => decoder.decode(bytes)), path)),
    );
  }
  named = loaded;
}
