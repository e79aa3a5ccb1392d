import { createReadStream, statSync } from 'node:fs';
import { Failure } from '../terminal/failure';
import { onFile } from './system-error';

/** A file's bytes, or standard input's for `-`. It stops at `limit`, so that an endless pipe does too. */
export function readBytes(path: string, limit: number): Promise<Buffer> {
  const tooLarge = new Failure(`${path}: this is larger than the limit of ${limit} bytes`);
  return onFile('read', path, async () => {
    if (/^https?:\/\//i.test(path))
      throw new Failure(
        'this address is no seat’s link, which ends in #seat= and a token. Ask for the whole link, and put it in quotes. For a battle’s link, save it in a file and name that',
      );
    if (path !== '-' && statSync(path).size > limit) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-'
      ? process.stdin
      : createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > limit) throw tooLarge;
    }
    return Buffer.concat(chunks);
  });
}
