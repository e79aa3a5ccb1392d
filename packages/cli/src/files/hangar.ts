import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attemptAsync, Hangar, type HangarStore, type Kept } from '@broadside/engine';
import { warn } from '../terminal/output';
import { dataFolder } from './data-folder';
import { makeFolder, replaceFile } from './durable';
import { games } from './games';
import { withLock } from './lock';
import { onFile } from './system-error';

export const hangarPath = (): string => join(dataFolder(), 'hangar.json');

function hangarFile(path: string): HangarStore {
  const text = (): string | undefined =>
    existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  return {
    name: path,
    read: () => onFile('read', path, text),
    update: (change) =>
      onFile('write', path, () => {
        makeFolder(dataFolder());
        return withLock(path, () => replaceFile(path, change(text())));
      }),
  };
}

export const openHangar = (): Hangar => new Hangar(hangarFile(hangarPath()), games());

/** Keeps things on the way to some other work, which a failure here must not stop. */
export async function keepInPassing(keep: (hangar: Hangar) => Promise<Kept[]>): Promise<Kept[]> {
  const kept = await attemptAsync(() => keep(openHangar()));
  if (kept.ok) return kept.value;
  for (const { message } of kept.problems) warn(`Nothing was kept in the hangar: ${message}`);
  return [];
}
