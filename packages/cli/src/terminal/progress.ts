import { finish, type Progress } from '@broadside/engine';

/** Work that is done sooner than this never shows its progress. */
const PATIENCE_MS = 500;

/** Finishes some work, and on a terminal shows how far it has got once it turns out to be slow. */
export function withProgress<T>(doing: string, work: Progress<T>): T {
  const started = performance.now();
  let shown = -1;
  const result = finish(work, (share) => {
    const percent = Math.floor(100 * share);
    if (!process.stderr.isTTY || percent === shown || performance.now() - started < PATIENCE_MS)
      return;
    shown = percent;
    process.stderr.write(`\r${doing}… ${percent}%`);
  });
  if (shown >= 0) process.stderr.write('\r\u001b[K');
  return result;
}
