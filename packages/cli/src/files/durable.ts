import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, onFile } from './system-error';

/** Writing that is on the disk when it returns, so that what is shown next cannot be lost. */

function writeAndClose(descriptor: number, content: string | Uint8Array): void {
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export const appendSynced = (path: string, content: Uint8Array): void =>
  writeAndClose(openSync(path, 'a'), content);

/** Creates a file that must not exist yet, whole and on the disk, or not at all. */
export function createFile(path: string, content: string | Uint8Array, mode = 0o666): void {
  const descriptor = openSync(path, 'wx', mode);
  try {
    writeAndClose(descriptor, content);
  } catch (error) {
    rmSync(path);
    throw error;
  }
  syncFolder(dirname(path));
}

/** Writes a file in one step: whatever it replaces stays as it was until the new one is whole. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${randomUUID()}.tmp`;
  createFile(draft, content, mode ?? statSync(target, { throwIfNoEntry: false })?.mode);
  renameSync(draft, target);
  syncFolder(dirname(target));
}

/** Saves a file that only this user may read, and makes its folder if need be. */
export function savePrivately(path: string, content: string): Promise<void> {
  return onFile('write', path, () => {
    makeFolder(dirname(path));
    replaceFile(path, content, 0o600);
  });
}

/** Makes a folder that only this user may read, unless it is there. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path, { recursive: true, mode: 0o700 });
  syncFolder(dirname(path));
}

/** A new file's name survives a power cut only once its folder is synced, which Windows does itself. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some network drives sync files and not folders.
    if (!['EINVAL', 'ENOTSUP', 'ENOSYS', 'EBADF'].includes(codeOf(error) ?? '')) throw error;
  } finally {
    closeSync(descriptor);
  }
}
