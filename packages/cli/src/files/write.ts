import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { holdsLog, LIMITS } from '@broadside/engine';
import { Failure } from '../terminal/failure';
import { print, warn } from '../terminal/output';
import { createFile, replaceFile } from './durable';
import { withLock } from './lock';
import { onFile } from './system-error';

export interface Output {
  readonly output: string;
  readonly force?: boolean | undefined;
}

/** Refuses an output that cannot be written or would replace something, before any work is done for it. */
export async function checkOutput(
  { output, force }: Partial<Output>,
  input: string,
): Promise<void> {
  if (output === undefined) return;
  await onFile('write', output, () => {
    const no = (why: string): Failure => new Failure(`cannot write ${output}: ${why}`);
    if (/(^|[/\\])$/.test(output)) throw no('it needs the name of a file');
    const existing = statSync(output, { throwIfNoEntry: false });
    const folder = dirname(existing ? realpathSync(output) : output);
    if (!existing || existing.isFile()) accessSync(`${folder}${sep}`, constants.W_OK);
    if (!existing) return;
    const source = statSync(input, { throwIfNoEntry: false });
    if (!existing.isFile()) throw no('it is not a file');
    if (source?.ino === existing.ino && source.dev === existing.dev)
      throw no('it is the file that is being read');
    if (!force) throw no('it already exists; add --force to replace it');
  });
}

/** Writes a command's output to a file. */
export function writeOutput(
  { output, force }: Output,
  content: string | Uint8Array,
): Promise<void> {
  return onFile('write', output, async () => {
    if (!force || !statSync(output, { throwIfNoEntry: false })?.isFile())
      return createFile(output, content);
    await withLock(realpathSync(output), () => {
      backUpIfRecordedLive(output);
      replaceFile(output, content);
    });
  });
}

/** Writes a command's output to the file that `-o` names, or else to standard output. */
export async function deliver(
  { output, force }: Partial<Output>,
  content: string | Uint8Array,
): Promise<void> {
  if (output === undefined) return void process.stdout.write(content);
  await writeOutput({ output, force }, content);
  print(`Wrote ${output}.`);
}

/** Any other output can be made again, but a battle that was recorded live is nowhere else. */
function backUpIfRecordedLive(path: string): void {
  if (statSync(path).size > LIMITS.logText) return;
  const bytes = readFileSync(path);
  const text = bytes.toString();
  // Only events that were recorded live have a time.
  if (!holdsLog(text) || !/"at"\s*:\s*"\d{4}-/.test(text)) return;
  let count = 1;
  while (existsSync(`${path}.backup-${count}`)) count++;
  createFile(`${path}.backup-${count}`, bytes);
  warn(`${path} was recorded live, so a copy of it is kept in ${path}.backup-${count}`);
}
