import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../terminal/failure';
import { warn } from '../terminal/output';
import { codeOf } from './system-error';

/**
 * These are the system's own locks, so each is freed when its process ends, however that happens.
 * None is freed after a time, because a stalled writer may wake up and write.
 */

const SAY_AFTER_MS = 1000;
const GIVE_UP_AFTER_MS = 60_000;

interface SystemLocks {
  tryLock(descriptor: number, options?: { shared: boolean }): boolean;
}

/** It comes compiled, so it is installed and not bundled. It is held at 1.5, since 1.6 crashes Node 20. */
const system = (): SystemLocks =>
  createRequire(import.meta.url)('fs-native-extensions') as SystemLocks;

export type Release = () => void;

/** The hidden file beside `path` that is locked for some purpose. */
export const lockFileOf = (path: string, purpose: 'lock' | 'host'): string =>
  join(dirname(path), `.${basename(path)}.${purpose}`);

/** Takes a lock, unless another holds it for longer than `patienceMs`. */
export async function lock(file: string, patienceMs: number): Promise<Release | undefined> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const descriptor = openLockFile(file);
    let held = false;
    try {
      // The last holder may have removed the file since it was opened, and a lock on that stops nobody.
      if (system().tryLock(descriptor) && fstatSync(descriptor).ino === inodeAt(file)) {
        ftruncateSync(descriptor);
        writeSync(descriptor, `process ${process.pid}`);
        held = true;
        return () => unlock(file, descriptor);
      }
    } finally {
      if (!held) closeSync(descriptor);
    }
    if (performance.now() >= deadline) return undefined;
    await sleep(5 + Math.random() * 40);
  }
}

/** Does some work while no other Broadside writes to the file, and says whom it waits for. */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const file = lockFileOf(path, 'lock');
  let release = await lock(file, SAY_AFTER_MS);
  if (!release) warn(`Waiting for ${holderOf(file)}, which has locked ${path} to write to it.`);
  release ??= await lock(file, GIVE_UP_AFTER_MS);
  if (!release) {
    throw new Failure(
      `cannot write ${path}: ${holderOf(file)} has had it locked for a minute. Let that go on, or end it`,
    );
  }
  try {
    return work();
  } finally {
    release();
  }
}

export function isLocked(file: string): boolean {
  if (!existsSync(file)) return false;
  const descriptor = openSync(file, 'r');
  try {
    return !system().tryLock(descriptor, { shared: true });
  } finally {
    closeSync(descriptor);
  }
}

/** Who has a lock, in words. Windows lets nobody else read a locked file. */
export function holderOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return 'another program';
  }
}

const inodeAt = (file: string): number | undefined =>
  statSync(file, { throwIfNoEntry: false })?.ino;

function unlock(file: string, descriptor: number): void {
  // On Windows, nobody could open the file while its removal was pending.
  if (process.platform !== 'win32') rmSync(file, { force: true });
  closeSync(descriptor);
}

function openLockFile(file: string): number {
  try {
    return openSync(file, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW);
  } catch (error) {
    if (!['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '')) throw error;
    throw new Failure(
      `cannot write in ${dirname(file)}: the folder is read-only, or permission is denied`,
    );
  }
}
