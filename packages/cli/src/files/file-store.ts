import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, realpathSync, truncateSync } from 'node:fs';
import { setInterval } from 'node:timers/promises';
import {
  arrivalsOf,
  endedSince,
  survivorsHaul,
  type Change,
  LIMITS,
  type LogStore,
  type Receipt,
  type Tail,
  tailOf,
} from '@broadside/engine';
import { defer } from 'rxjs';
import { Failure } from '../terminal/failure';
import { warn } from '../terminal/output';
import { appendSynced, createFile } from './durable';
import { keepInPassing } from './hangar';
import { withLock } from './lock';
import { readBytes } from './read-bytes';
import { onFile } from './system-error';

/** How often the file is checked for what other programs have added. */
const POLL_MS = 200;

/** New lines are at the end, so a search reads this many bytes there before it reads more. */
const FIRST_READ = 16_384;

/** The end of a file, from at or before some event's hash. */
interface FileEnd {
  readonly bytes: Buffer;
  readonly size: number;
  readonly tail: Tail;
}

/** A log on disk that this process and others append to. */
export class FileStore implements LogStore {
  readonly changed$ = defer(() => setInterval(POLL_MS, undefined, { ref: false }));

  constructor(readonly path: string) {}

  async read(after?: Receipt): Promise<Tail> {
    if (!after) return tailOf((await readBytes(this.path, LIMITS.logText)).toString());
    return onFile('read', this.path, () => this.#readBackTo(after).tail);
  }

  async append(head: Receipt, { lines, after }: Change): Promise<'stored' | 'stale'> {
    // A symbolic link to the log shares the log's own lock.
    const outcome = await onFile('write', this.path, () =>
      withLock(realpathSync(this.path), () => this.#appendAfter(head, lines)),
    );
    if (outcome === 'stored' && endedSince(after, head))
      await keepInPassing((hangar) => hangar.keep(arrivalsOf(survivorsHaul(after))));
    return outcome;
  }

  #appendAfter(head: Receipt, lines: string): 'stored' | 'stale' {
    const { bytes, size, tail } = this.#readBackTo(head);
    const torn = isTorn(tail.lines);
    if (tail.reset || (tail.lines.trim() !== '' && !torn)) return 'stale';

    const unendedLine = bytes.subarray(bytes.findLastIndex(isLineEnd) + 1);
    const kept = torn ? size - unendedLine.length : size;
    const added = Buffer.from(torn || unendedLine.length === 0 ? lines : `\n${lines}`);
    if (kept + added.length > LIMITS.logText)
      throw new Failure(`cannot write ${this.path}: a log holds at most ${LIMITS.logText} bytes`);

    if (torn) this.#setAside(unendedLine, kept);
    try {
      appendSynced(this.path, added);
    } catch (error) {
      // On a full disk, take back whatever part was written: no one has been shown it.
      truncateSync(this.path, kept);
      throw error;
    }
    return 'stored';
  }

  /** Reads more and more of the file's end, until that holds the event or is the whole file. */
  #readBackTo(event: Receipt): FileEnd {
    const descriptor = openSync(this.path, 'r');
    try {
      const { size } = fstatSync(descriptor);
      for (let wanted = FIRST_READ; ; wanted *= 16) {
        const buffer = Buffer.allocUnsafe(Math.min(wanted, size));
        const read = readSync(descriptor, buffer, { position: size - buffer.length });
        const bytes = buffer.subarray(0, read);
        const tail = tailOf(bytes.toString(), event);
        if (!tail.reset || wanted >= size) return { bytes, size, tail };
      }
    } finally {
      closeSync(descriptor);
    }
  }

  #setAside(tornLine: Buffer, from: number): void {
    const aside = `${this.path}.torn-${randomUUID().slice(0, 8)}`;
    createFile(aside, tornLine);
    truncateSync(this.path, from);
    warn(
      `${this.path}: its last line was torn off in mid-write and never shown; it is saved in ${aside}`,
    );
  }
}

const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;

/** Whether some text is only the beginning of a line: it has no line end, and is not yet JSON. */
function isTorn(text: string): boolean {
  const line = text.trimStart();
  if (line === '' || /[\r\n]/.test(line)) return false;
  try {
    JSON.parse(line);
    return false;
  } catch {
    return true;
  }
}
