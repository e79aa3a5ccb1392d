import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { Failure } from '../terminal/failure';
import { onFile } from './system-error';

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
}

export interface Output {
  readonly output: string;
  readonly force?: boolean | undefined;
}

/** Refuses an output that would replace something, before any work is done for it. */
export function checkOutput({ output, force }: Output, input: string): Promise<void> {
  return onFile('write', output, () => {
    const existing = statSync(output, { throwIfNoEntry: false });
    if (!existing) return;
    const source = statSync(input, { throwIfNoEntry: false });
    const no = (why: string): Failure => new Failure(`cannot write ${output}: ${why}`);
    if (!existing.isFile()) throw no('it is not a file');
    if (source?.ino === existing.ino && source.dev === existing.dev)
      throw no('it is the file that is being read');
    if (!force) throw no('it already exists; add --force to replace it');
  });
}

/** Writes a command's output. What it replaces stays as it was until the new file is whole. */
export function writeOutput({ output, force }: Output, text: string): Promise<void> {
  return onFile('write', output, () => {
    if (!force || !statSync(output, { throwIfNoEntry: false })?.isFile())
      return createFile(output, text);
    const target = realpathSync(output);
    const draft = `${target}.${randomUUID()}.tmp`;
    createFile(draft, text);
    renameSync(draft, target);
  });
}
